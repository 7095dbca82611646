// Long spells of playback and of random use, after which a page must hold no more than it did early on.
import assert from "node:assert/strict";
import { comeToRest, useAtRandom } from "../tests/site/support/abuse.js";
import { median } from "./bench.js";

const ROUNDS = 40;
const ACTIONS = 750;
const STARTS = ["#/watch", "#/sandbox", "#/solutions", "#/search", "#/local", "#/benchmark", "#/check?example=log"];

/** The most that a late reading may be, as a multiple of an early one. */
const FLAT = 1.1;

/** Runs in the page. Wasm memory never shrinks, so this fills it, and takes off what there was room for. */
function megabytesInUse() {
  const { memory, __wbindgen_malloc: take, __wbindgen_free: giveBack } = window.wasm;
  // The allocator adds four bytes to each.
  const [size, block, taken] = [memory.buffer.byteLength, 252, []];
  while (memory.buffer.byteLength === size) taken.push(take(block, 1));
  for (const address of taken) giveBack(address, block, 1);
  return (size - taken.length * (block + 4)) / 1e6;
}

async function measure(app, devtools) {
  await comeToRest(app, "#/watch?step=2976");
  await app.frames(10);
  await devtools.send("HeapProfiler.collectGarbage");
  const { metrics } = await devtools.send("Performance.getMetrics");
  const metric = (wanted) => metrics.find(({ name }) => name === wanted).value;
  return {
    "elements in the page": await app.page.locator("*").count(),
    "DOM nodes, detached ones included": metric("Nodes"),
    "event listeners": metric("JSEventListeners"),
    "JavaScript heap, MB": metric("JSHeapUsedSize") / 1e6,
    "wasm memory in use, MB": await app.page.evaluate(megabytesInUse),
  };
}

/** The same steps each time, since the search tree keeps up to 4,000 pages of what it has read. */
function longPlayback(bench) {
  return bench.withApp("#/watch?n=9", { interval_us: 10_000 }, async (app, page) => {
    const megabytesAfter = async (plays) => {
      for (let play = 0; play < plays; play++) {
        await app.press("Reset", "Play");
        await page.waitForFunction(() => window.stat("step") > 3_000, null, { polling: 100, timeout: 0 });
      }
      return (await page.evaluate(() => window.wasm.memory.buffer.byteLength)) / 1e6;
    };
    const early = await megabytesAfter(2);
    bench.note("wasm memory after playing 3,000 steps twice, at 10 ms", early, "MB");
    bench.atMost("  after eight times", await megabytesAfter(6), FLAT * early, "MB");
  });
}

function randomUse(bench) {
  return bench.withApp("", {}, async (app, page) => {
    const [errors, readings] = [[], []];
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable");
    for (let round = 0; round < ROUNDS; round++) {
      await page.evaluate((start) => (location.hash = start), STARTS[round % STARTS.length]);
      await page.evaluate(useAtRandom, [round + 1, ACTIONS]);
      assert.deepEqual(errors, []);
      readings.push(await measure(app, devtools));
    }
    bench.note("random actions, with no error", ROUNDS * ACTIONS, "");
    // The first quarter is left out, since it loads the parts and compiles their code.
    const quarter = (which, name) => median(readings.slice((which * ROUNDS) / 4, ((which + 1) * ROUNDS) / 4).map((reading) => reading[name]));
    for (const name of Object.keys(readings[0])) {
      bench.note(`${name}: second quarter`, quarter(1, name), "");
      bench.atMost("  last quarter", quarter(3, name), FLAT * quarter(1, name), "");
    }
    // It is set by the longest run that happened to be indexed, so it may rise with no leak.
    bench.atMost("wasm memory of the page at its peak", (await bench.wasmMegabytes(page)).page, 64, "MB");
    bench.atMost("workers left", page.workers().length, 0, "");
  });
}

export default async function endurance(bench) {
  await longPlayback(bench);
  await randomUse(bench);
}
