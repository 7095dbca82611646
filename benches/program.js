import assert from "node:assert/strict";
import { programLink, sample, type } from "../tests/site/support/program.js";
import { FRAME_MS, median } from "./bench.js";

const ROUNDS = 5;
const TEXTBOOK = sample("right/grid.py").replace("N = 6", "N = 8");

/** Code that `exec` is given is not recorded, so this times a plain run in the page's own interpreter. */
const PLAIN = `import io, time, contextlib
code = compile(${JSON.stringify(TEXTBOOK)}, "plain", "exec")
with contextlib.redirect_stdout(io.StringIO()):
    start = time.perf_counter()
    exec(code, {})
    end = time.perf_counter()
print(1000 * (end - start))`;

/** Gives the time from the press to the replay, once the interpreter that is kept ready has started. */
async function timeRun(app, code) {
  await type(app, code);
  await app.page.waitForTimeout(6_000);
  return app.page.evaluate(() => {
    window.longTasks.length = 0;
    let hasStarted = false;
    return window.timeUntil(() => window.pressButton("Run"), () => (hasStarted ||= !window.isReady()) && window.isReady());
  });
}

/** The interpreter's wasm memory is in a frame that the page cannot see into, so the program reports it. */
const withMemory = (code) => `${code}\nimport pyodide_js\nprint(pyodide_js._module.HEAPU8.length)`;

async function lastLine(app) {
  const end = app.button("Go to end");
  if (await end.isEnabled()) await end.click();
  await app.frames(3);
  return Number(await app.region("Output so far").locator("code").last().textContent());
}

async function seeks(bench, page) {
  const times = await page.evaluate(async () => {
    const [total, found] = [Number(window.stat("total-steps")), []];
    for (let seek = 1; seek <= 60; seek++) {
      const step = Math.floor(total * ((seek * 0.618) % 1));
      const { laidOut } = await window.timeToLayout(() => window.slide("Timeline", step));
      if (Number(window.stat("step")) !== step) throw new Error("the seek was not shown");
      found.push(laidOut);
    }
    return found;
  });
  bench.note("a seek with style and layout, the median", median(times), "ms");
  bench.atMost("  the slowest", Math.max(...times), FRAME_MS, "ms");
}

export default async function program(bench) {
  await bench.withApp(programLink("print(1)"), {}, async (app, page) => {
    await bench.watchWorkerMemory(page);
    bench.note("the first Run, which downloads Python from loopback and starts it", await timeRun(app, "print(2)"), "ms");
    const [plain, ours] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      await timeRun(app, PLAIN);
      plain.push(await lastLine(app));
      ours.push(await timeRun(app, TEXTBOOK));
      assert.equal(await app.value("solutions-seen"), 92);
    }
    bench.note(`all of 8×8, ${(await app.value("total-steps")).toLocaleString("en")} steps, from Run to ready to scrub`, median(ours), "ms");
    bench.note("  its plain run in the same interpreter", median(plain), "ms");
    bench.atMost("  ratio", median(ours) / median(plain), 40, "×");
    await bench.noLongTasks("in the last round", page);
    await page.waitForTimeout(6_000);
    await seeks(bench, page);

    for (const [what, code] of [["all of 8×8", TEXTBOOK], ["all of 9×9, a million steps", TEXTBOOK.replace("N = 8", "N = 9")]]) {
      const ms = await timeRun(app, withMemory(code));
      const longest = await page.evaluate(() => Math.max(0, ...window.longTasks));
      const ofPage = await page.evaluate(() => window.wasm.memory.buffer.byteLength);
      const megabytes = (ofPage + (await lastLine(app))) / 1e6 + (await bench.largestWorkerMegabytes(page));
      bench.note(`${what} (longest task ${longest} ms)`, ms, "ms");
      bench.atMost("  wasm memory: page, worker and interpreter", megabytes, 512, "MB");
    }
  });
}
