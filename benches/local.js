import assert from "node:assert/strict";
import { shuffle } from "./baselines.js";
import { median } from "./bench.js";

const ROUNDS = 7;

/** One press of Run on a new page, so the worker is cold. */
function solve(bench, n, seed, after = () => {}) {
  return bench.withApp(`#/local?n=${n}&seed=${seed}`, {}, async (app, page) => {
    await bench.watchWorkerMemory(page);
    const wallMs = await page.evaluate(() => window.timeUntil(() => window.pressButton("Run"), () => document.querySelector(".picture svg")));
    assert.match(await app.narration.textContent(), /Solved and verified/);
    const megabytes = (await bench.largestWorkerMegabytes(page)) + (await page.evaluate(() => window.wasm.memory.buffer.byteLength)) / 1e6;
    await after(page);
    return { ms: await app.value("elapsed-ms"), moves: await app.value("moves"), wallMs, megabytes };
  });
}

export default async function local(bench) {
  const [baselines, runs] = [[], []];
  for (let seed = 1; seed <= ROUNDS; seed++) {
    baselines.push((await bench.timeBaseline(shuffle, 1_000_000, 1_000_000)).ms);
    runs.push(await solve(bench, 1_000_000, seed));
  }
  const middle = (name) => median(runs.map((run) => run[name]));
  bench.note("shuffle, a million", median(baselines), "ms");
  bench.note(`a million queens solved, in ${middle("moves")} repair moves`, middle("ms"), "ms");
  bench.atMost("  as a ratio", middle("ms") / median(baselines), 4, "×");
  bench.note("  from the press until it is verified and drawn", middle("wallMs"), "ms");
  bench.atMost("  wasm memory, page and worker", Math.max(...runs.map((run) => run.megabytes)), 64, "MB");

  const largest = await solve(bench, 10_000_000, 1, (page) => bench.noLongTasks("during ten million queens", page));
  bench.note(`ten million queens solved, in ${largest.moves} repair moves`, largest.ms, "ms");
  bench.note("  from the press until it is verified and drawn", largest.wallMs, "ms");
  bench.atMost("  wasm memory, page and worker", largest.megabytes, 400, "MB");
}
