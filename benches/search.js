import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { plainBfs } from "./baselines.js";
import { median } from "./bench.js";

const ROUNDS = 5;
const reference = JSON.parse(readFileSync(new URL("../tests/fixtures/reference.json", import.meta.url), "utf8"));

/** One press of Run on a new page, so the worker is cold. The figures are checked where they are known. */
function search(bench, n, strategy) {
  return bench.withApp(`#/search?n=${n}&strategy=${strategy}`, {}, async (app, page) => {
    await bench.watchWorkerMemory(page);
    await page.evaluate(() => window.timeUntil(() => window.pressButton("Run"), () => window.stat("elapsed-ms") > 0 && window.isReady()));
    const megabytes = await bench.largestWorkerMegabytes(page);
    const known = reference.search.find(({ link }) => link === `#/search?n=${n}&strategy=${strategy}&moves=safer&run=1`);
    for (const name of known ? ["cost", "generated", "expanded", "max-fringe"] : []) assert.equal(await app.value(name), known[name], name);
    const verdict = await page.locator(".verdict").textContent();
    if (known) {
      await app.press("Go to end");
      await page.locator(`[data-queens="${known.queens}"]`).waitFor();
    }
    return { ms: await app.value("elapsed-ms"), generated: await app.value("generated"), megabytes, verdict };
  });
}

export default async function stateSearch(bench) {
  const rates = { baseline: [], bfs: [], ids: [] };
  for (let round = 0; round < ROUNDS; round++) {
    const { ms, result } = await bench.timeBaseline(plainBfs, 7, 6);
    rates.baseline.push(result / ms / 1000);
    for (const strategy of ["bfs", "ids"]) {
      const found = await search(bench, 7, strategy);
      rates[strategy].push(found.generated / found.ms / 1000);
    }
  }
  bench.note("plainBfs, N=7", median(rates.baseline), "M/s");
  for (const [strategy, target] of [["bfs", 20], ["ids", 100]]) {
    bench.note(`${strategy}, N=7, nodes generated`, median(rates[strategy]), "M/s");
    bench.atLeast("  as a ratio", median(rates[strategy]) / median(rates.baseline), target, "×");
  }

  for (const [n, strategy, verdict, limit] of [
    [8, "bfs", /Solved/, 256],
    [8, "ids", /Solved/, 256],
    [8, "astar", /Solved/, 256],
    [13, "astar", /Solved/, 768],
    [12, "bfs", /Memory limit/, 768],
    [16, "astar", /Solved|Memory limit/, 768],
  ]) {
    const found = await search(bench, n, strategy);
    assert.match(found.verdict, verdict);
    bench.note(`${strategy}, N=${n}: ${found.verdict}, ${found.generated.toLocaleString("en")} generated`, found.ms, "ms");
    bench.atMost("  wasm memory of its worker", found.megabytes, limit, "MB");
  }
}
