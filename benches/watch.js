import assert from "node:assert/strict";
import { plainBacktracking } from "./baselines.js";
import { FRAME_MS, median } from "./bench.js";

const ROUNDS = 5;
const STEPS_OF_12 = 21_078_124;

/** From the link changing to the last step being seekable, with the worker not yet started. */
function byLink(bench, algo) {
  const index = ([link, steps]) => window.timeUntil(() => (location.hash = link), () => window.stat("total-steps") === steps);
  return bench.withApp("", {}, (_, page) => page.evaluate(index, [`#/watch?n=12&algo=${algo}`, String(STEPS_OF_12)]));
}

/** From leaving the field for N. The worker starts while the number is typed. */
function byField(bench, algo) {
  return bench.withApp(`#/watch?algo=${algo}`, {}, async (_, page) => {
    await page.getByRole("spinbutton", { name: "N", exact: true }).selectText();
    await page.keyboard.type("12", { delay: 200 });
    assert.equal(await page.evaluate(() => document.querySelector("[data-board]").dataset.n), "8");
    const index = (steps) => window.timeUntil(() => document.activeElement.blur(), () => window.stat("total-steps") === steps);
    return page.evaluate(index, String(STEPS_OF_12));
  });
}

async function indexing(bench) {
  const ways = [["typed", byField], ["by a link", byLink]];
  const cases = ways.flatMap(([way, time]) => ["backtracking", "branch-and-bound"].map((algo) => ({ way, time, algo, times: [] })));
  const baselines = [];
  for (let round = 0; round < ROUNDS; round++) {
    const { ms, result } = await bench.timeBaseline(plainBacktracking, 12, 10);
    assert.equal(result, 14_200);
    baselines.push(ms);
    for (const { time, algo, times } of cases) times.push(await time(bench, algo));
  }
  bench.note("plainBacktracking, N=12", median(baselines), "ms");
  for (const { way, algo, times } of cases) {
    bench.note(`N=12 seekable, ${way}, ${algo}`, median(times), "ms");
    bench.atMost("  as a ratio", median(times) / median(baselines), 1.2, "×");
  }
}

/** The times of three visits to each of 100 positions. */
function seekTimes(page) {
  return page.evaluate(async () => {
    const timeline = document.querySelector("[aria-label=Timeline]");
    const times = Array.from({ length: 100 }, () => []);
    for (let jump = 0; jump < 300; jump++) {
      const position = String(Math.floor(((((jump % 100) + 1) * 0.618_033_988_7) % 1) * timeline.max));
      const tree = document.querySelector(".tree svg").innerHTML;
      times[jump % 100].push(await window.timeToLayout(() => window.slide("Timeline", position)));
      if (window.stat("step") !== position) throw new Error("The seek was not shown");
      if (document.querySelector(".tree svg").innerHTML === tree) throw new Error("The tree was not redrawn");
    }
    return times;
  });
}

/** A size, a solver, and any target for its memory. */
const TRACES = [
  [12, "backtracking", 32],
  [14, "backtracking", 64],
  [14, "branch-and-bound", 64],
  [26, "backtracking"],
  [12, "mrv"],
  [12, "bitwise"],
  [6, "brute-force"],
  [12, "backjumping", 32],
  [14, "backjumping", 64],
  [12, "arc-consistency", 32],
  [14, "arc-consistency", 64],
  [14, "arc-consistency-mrv&values=least-constraining", 64],
];

async function seeksAndMemory(bench) {
  for (const [n, algo, megabytes] of TRACES) {
    await bench.withApp(`#/watch?n=${n}&algo=${algo}&step=end`, {}, async (_, page) => {
      const visits = await seekTimes(page);
      for (const [measure, what] of [["computed", `seek computed, N=${n}, ${algo}`], ["laidOut", "the same with style and layout"]]) {
        const times = visits.map((three) => median(three.map((visit) => visit[measure])));
        bench.note(`${what}: median`, median(times), "ms");
        bench.atMost("  slowest of 100 positions", Math.max(...times), FRAME_MS, "ms");
        bench.note("  slowest first visit, with that part of the tree unread", Math.max(...visits.map(([first]) => first[measure])), "ms");
      }
      const memory = (await bench.wasmMegabytes(page)).total;
      if (megabytes) bench.atMost("  wasm memory, page and worker", memory, megabytes, "MB");
      else bench.note("  wasm memory, page and worker", memory, "MB");
    });
  }
}

async function playback(bench) {
  await bench.withApp("", {}, async (_, page) => {
    const playToSolution = () => window.timeUntil(() => document.querySelector(".play").click(), () => window.stat("solutions") === "1");
    bench.atMost("with nothing set, Play to the first solution", (await page.evaluate(playToSolution)) / 1000, 45, "s");
  });
  for (const [when, step] of [["early", 0], ["late", 21_000_000]]) {
    await bench.withApp(`#/watch?n=12&step=${step}`, { interval_us: 10_000 }, async (app, page) => {
      await app.press("Play");
      const rate = await page.evaluate(async () => {
        const [start, first] = [performance.now(), window.stat("step")];
        await new Promise((resolve) => setTimeout(resolve, 5_000));
        return (1000 * (window.stat("step") - first)) / (performance.now() - start);
      });
      bench.atLeast(`at 10 ms a step, ${when} in N=12`, rate, 95, "steps/s");
    });
  }
  await bench.withApp("#/watch?n=12", { interval_us: 1 }, async (_, page) => {
    const playAll = (steps) => window.timeUntil(() => document.querySelector(".play").click(), () => window.stat("step") === steps);
    bench.atMost("all of N=12 at top speed", (await page.evaluate(playAll, String(STEPS_OF_12))) / 1000, 60, "s");
  });
}

/** Every size in turn, with the heatmap and sound on: play at top speed, then go to the end. */
async function longTasks(bench) {
  await bench.withApp("", { interval_us: 1, heatmap: true }, async (app, page) => {
    for (let n = 1; n <= 26; n++) {
      // Not by role: Playwright's search of the page would count as the page's own work.
      await page.evaluate((size) => window.slide("Board size", size), n);
      await app.frames(2);
      await page.keyboard.press("Space");
      await app.frames(20);
      assert.ok((await page.evaluate(() => window.stat("step"))) > 0);
      await page.keyboard.press("End");
      await app.frames(10);
    }
    await bench.noLongTasks("at N=1 to 26", page);
  });
}

export default async function watch(bench) {
  await indexing(bench);
  await seeksAndMemory(bench);
  await playback(bench);
  await longTasks(bench);
}
