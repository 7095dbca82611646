import assert from "node:assert/strict";
import { plainClimb, shuffle } from "./baselines.js";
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

/** Climbs differ in length, so the two are compared by their time for each evaluation. */
async function climb(bench) {
  const RUNS = 1_000;
  const plain = [];
  for (let round = 0; round < 3; round++) plain.push(await bench.timeBaseline(plainClimb, 64, 32));
  await bench.withApp(`#/local?panel=experiment&algos=hill-climbing&from=64&to=64&runs=${RUNS}`, {}, async (app, page) => {
    const ms = await page.evaluate(() => window.timeUntil(() => window.pressButton("Run experiment"), () => document.querySelector("[data-stage=finished]")));
    const [heading, line] = (await app.download("CSV")).bytes.toString().split("\n").map((row) => row.split(","));
    const evaluations = RUNS * Number(line[heading.indexOf("mean-evaluations")]);
    bench.note("plainClimb, N = 64", median(plain.map((run) => run.ms)), "ms");
    bench.note("a steepest climb at N = 64, in an experiment with a cold worker", ms / RUNS, "ms");
    bench.atLeast("  times as fast", median(plain.map((run) => run.ms / run.result)) / (ms / evaluations), 300, "×");
  });
  await bench.withApp("#/local?panel=experiment&from=4&to=40&runs=100&plot=time", {}, async (app, page) => {
    await app.press("Run experiment");
    await page.waitForTimeout(4_000);
    await bench.noLongTasks("in four seconds of an experiment of 185 rows", page);
  });
}

export default async function local(bench) {
  await climb(bench);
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
