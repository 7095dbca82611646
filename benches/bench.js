// What the suites share: an instrumented page, the baselines, and the report.
import assert from "node:assert/strict";
import { App } from "../tests/site/support/app.js";

export const FRAME_MS = 1000 / 60;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs in the page before the app does. */
function instrument() {
  addEventListener("TrunkApplicationStarted", (event) => {
    window.wasm = event.detail.wasm;
  });
  window.longTasks = [];
  new PerformanceObserver((list) => window.longTasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: "longtask",
  });

  /** Does something, and gives the milliseconds until the page shows that `isDone`. */
  window.timeUntil = (act, isDone) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!isDone()) return;
        observer.disconnect();
        resolve(performance.now() - start);
      });
      observer.observe(document.body, { attributes: true, childList: true, subtree: true });
      const start = performance.now();
      act();
    });

  // Scrolling a list makes the browser lay the page out there and then.
  let layoutMs = 0;
  const layOut = () => {
    const start = performance.now();
    document.body.getBoundingClientRect();
    layoutMs += performance.now() - start;
  };
  const { scrollTo } = Element.prototype;
  Element.prototype.scrollTo = function (...where) {
    layOut();
    scrollTo.apply(this, where);
  };

  /** Does something, and gives the milliseconds to compute and update the page, and to lay it out too. */
  window.timeToLayout = async (act) => {
    await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    layoutMs = 0;
    const start = performance.now();
    act();
    // Effects run as chains of microtasks, far shorter than this one.
    for (let turn = 0; turn < 200; turn++) await null;
    layOut();
    const laidOut = performance.now() - start;
    return { computed: laidOut - layoutMs, laidOut };
  };

  window.slide = (label, value) => {
    const slider = document.querySelector(`[aria-label="${label}"]`);
    slider.value = value;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  };

  window.pressButton = (name) => [...document.querySelectorAll("button")].find((button) => button.textContent.trim() === name).click();
  window.isReady = () => document.querySelector("main")?.dataset.state === "ready";
  window.stat = (name) => document.querySelector(`[data-stat="${name}"]`)?.dataset.value;
}

/** Runs in a worker: reports its memory to the page just before each message. */
function reportMemory() {
  const channel = new BroadcastChannel("memory");
  const post = self.postMessage.bind(self);
  self.postMessage = (...message) => {
    if (self.wasmMemory) channel.postMessage(self.wasmMemory.buffer.byteLength);
    post(...message);
  };
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...what) => {
    const made = await instantiateStreaming(...what);
    self.wasmMemory = made.instance.exports.memory;
    return made;
  };
}

export class Bench {
  missed = 0;

  constructor(browser, siteUrl) {
    this.browser = browser;
    this.siteUrl = siteUrl;
  }

  /** Gives `use` the app in a new browser context, open at a link. */
  async withApp(fragment, settings, use) {
    const page = await this.browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" });
    const app = new App(page, this.siteUrl);
    try {
      await page.addInitScript(instrument);
      await app.useSettings(settings);
      await app.open(fragment);
      await app.frames(5);
      await page.evaluate(() => (window.longTasks.length = 0));
      return await use(app, page);
    } finally {
      await page.close();
    }
  }

  /** The milliseconds that a function of baselines.js takes in a page, once it is warm. */
  async timeBaseline(baseline, n, warmUpN) {
    const page = await this.browser.newPage();
    await page.evaluate(`window.baseline = ${baseline}`);
    const timed = await page.evaluate(
      ([size, warmUpSize]) => {
        window.baseline(warmUpSize);
        const start = performance.now();
        const result = window.baseline(size);
        return { ms: performance.now() - start, result: typeof result === "number" ? result : undefined };
      },
      [n, warmUpN],
    );
    await page.close();
    return timed;
  }

  /** The wasm memory of the page, and of each of its workers, in megabytes. It never shrinks. */
  async wasmMegabytes(page) {
    const ofWorker = (worker) => worker.evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)");
    const bytes = [await page.evaluate(() => window.wasm.memory.buffer.byteLength), ...(await Promise.all(page.workers().map(ofWorker)))];
    const [own, ...workers] = bytes.map((count) => count / 1e6);
    return { page: own, workers, total: workers.reduce((sum, megabytes) => sum + megabytes, own) };
  }

  /** Has the workers that start from now on report their memory, since a large one is soon ended. */
  async watchWorkerMemory(page) {
    await page.route("**/worker-loader.js*", async (route) => {
      await route.fulfill({ contentType: "text/javascript", body: `(${reportMemory})();${await (await route.fetch()).text()}` });
    });
    await page.evaluate(() => {
      window.workerBytes = 0;
      new BroadcastChannel("memory").onmessage = (event) => (window.workerBytes = Math.max(window.workerBytes, event.data));
    });
  }

  async largestWorkerMegabytes(page) {
    await page.waitForTimeout(100);
    const bytes = await page.evaluate(() => window.workerBytes);
    assert.ok(bytes > 0);
    return bytes / 1e6;
  }

  /** Reports the main-thread tasks of over 50 ms since the page was opened. */
  async noLongTasks(what, page) {
    const tasks = await page.evaluate(() => window.longTasks);
    this.atMost(`tasks over 50 ms ${what}${tasks.length ? ` (longest ${Math.max(...tasks)} ms)` : ""}`, tasks.length, 0, "tasks");
  }

  note(what, value, unit, verdict = "") {
    const figure = value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 2 : 1 });
    console.log(`  ${what.padEnd(66)}${figure.padStart(12)} ${unit.padEnd(8)}${verdict}`);
  }

  atMost(what, value, limit, unit) {
    this.#judge(what, value, unit, value <= limit, `at most ${+limit.toFixed(1)}`);
  }

  atLeast(what, value, limit, unit) {
    this.#judge(what, value, unit, value >= limit, `at least ${limit}`);
  }

  #judge(what, value, unit, isMet, target) {
    if (!isMet) this.missed++;
    this.note(what, value, unit, `${isMet ? "met" : "MISSED"}: ${target}`);
  }
}
