import assert from "node:assert/strict";
import { textbookBitmask } from "./baselines.js";
import { median } from "./bench.js";

const ROUNDS = 3;

/** Presses Run, checks the total against the published one, and gives the page's own time. */
export async function pressRun(app) {
  // As a person would, this lets the page finish drawing what came before.
  await app.page.waitForTimeout(300);
  await app.page.evaluate(() => window.timeUntil(() => window.pressButton("Run"), () => window.isReady()));
  assert.match(await app.narration.textContent(), /equals the published total/);
  return app.value("elapsed-ms");
}

async function sixteen(bench) {
  const times = { baseline: [], cold: [], second: [], warm: [] };
  for (let round = 0; round < ROUNDS; round++) {
    const { ms, result } = await bench.timeBaseline(textbookBitmask, 16, 12);
    assert.equal(result, 14_772_512);
    times.baseline.push(ms);
    await bench.withApp("#/benchmark?n=16&workers=1", {}, async (app) => {
      times.cold.push(await pressRun(app));
      times.second.push(await pressRun(app));
      for (let run = 0; run < 7; run++) times.warm.push(await pressRun(app));
    });
  }
  const baseline = median(times.baseline);
  bench.note("textbookBitmask, N=16", baseline, "ms");
  for (const [name, what] of [["cold", "first run"], ["second", "second run"], ["warm", "later runs"]]) {
    bench.note(`N=16, one worker, ${what}`, median(times[name]), "ms");
    bench.atLeast("  as a ratio", baseline / median(times[name]), name === "cold" ? 200 : 250, "×");
  }
}

/** Two whole counts that share nothing but the machine, whose cores may not be independent. */
function twoPagesAtOnce(bench) {
  const link = "#/benchmark?n=18&workers=1";
  const both = (first) => bench.withApp(link, {}, (second) => Promise.all([first, second].map(pressRun)));
  return bench.withApp(link, {}, both).then(([first, second]) => (first + second) / 2);
}

async function eighteen(bench) {
  await bench.withApp("#/learn", {}, async (app, page) => {
    // Benchmark starts its workers when it opens.
    await bench.watchWorkerMemory(page);
    await app.follow("#/benchmark?n=18");
    const times = { 1: [], 2: [], apart: [] };
    for (let round = 0; round < 5; round++) {
      for (const workers of [1, 2]) {
        await app.inOptions(async () => {
          await page.getByRole("spinbutton", { name: "Workers" }).fill(String(workers));
          await page.keyboard.press("Enter");
        });
        times[workers].push(await pressRun(app));
      }
      times.apart.push(await twoPagesAtOnce(bench));
    }
    bench.note("N=18, one worker", median(times[1]), "ms");
    bench.note("N=18, two workers", median(times[2]), "ms");
    bench.atLeast("  speed-up", median(times[1]) / median(times[2]), 1.8, "×");
    bench.note("  this machine's limit, by two pages counting at once", (2 * median(times[1])) / median(times.apart), "×");
    bench.atMost("  wasm memory of a worker", await bench.largestWorkerMegabytes(page), 128, "MB");
  });
}

export default async function count(bench) {
  await sixteen(bench);
  await eighteen(bench);
}
