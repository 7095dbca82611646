import { crash, noteLastReports } from "./support/spies.js";
import { expect, expectStat, reference, test } from "./support/test.js";

test("a link with run=1 counts solutions and nodes in a worker", async ({ app, page }) => {
  await app.open("#/benchmark?n=12&method=bitwise&workers=3&run=1");
  expect(await app.value("solutions")).toBe(14_200);
  expect(await app.value("nodes")).toBe(856_189);
  expect(await app.value("elapsed-ms")).toBeGreaterThan(0);
  expect(page.workers()).toHaveLength(3);
});

test("Cancel ends the worker and keeps the partial figures, and Run works after it", async ({ app, page }) => {
  await app.open("#/benchmark?n=20&method=bitwise");
  await app.press("Run");
  await expect(page.locator("main")).toHaveAttribute("data-state", "busy");
  await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await app.press("Cancel");
  await expect(app.narration).toContainText("partial");
  expect(await app.value("nodes")).toBeGreaterThan(0);
  await expect.poll(() => page.workers().length).toBe(0);

  await app.press("12", "Run");
  await expectStat(app, "solutions", 14_200);
});

test("the page warms up the workers of the chosen method, and a count takes them", async ({ app, page }) => {
  const programs = () => page.workers().map((worker) => new URL(worker.url()).searchParams.get("program"));
  await page.addInitScript(noteLastReports);
  await app.open("#/benchmark?n=20&method=bitwise&workers=2");
  await page.waitForFunction(() => window.lastReports === 2);
  expect(programs()).toEqual(["worker", "worker"]);
  await app.press("Run");
  await expect(app.narration).toContainText("done on 2 workers");
  expect(programs()).toEqual(["worker", "worker"]);
  await app.press("Cancel");
  await expect.poll(programs).toEqual([]);

  await page.getByLabel("Method", { exact: true }).selectOption("fastest");
  await expect.poll(programs).toEqual(["simd_worker", "simd_worker"]);
});

test("leaving the page ends its worker", async ({ app, page }) => {
  await app.visit("#/benchmark?n=20&method=bitwise&workers=1&run=1");
  await expect.poll(() => page.workers().length).toBe(1);
  await app.goTo("Watch");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("the fastest method counts N=16 with SIMD, and afresh on each press of Run", async ({ app, page }) => {
  await app.open("#/benchmark?n=16&workers=1&run=1");
  await expect(app.stat("solutions")).toHaveText("14,772,512");
  await expect(app.narration).toContainText("equals the published total");
  expect(page.workers().map((worker) => new URL(worker.url()).searchParams.get("program"))).toEqual(["simd_worker"]);

  await page.workers()[0].evaluate(() => addEventListener("message", () => (self.wasAsked = true)));
  await app.press("Run");
  await app.ready();
  expect(await app.value("solutions")).toBe(14_772_512);
  expect(await page.workers()[0].evaluate(() => self.wasAsked)).toBe(true);
});

test("every size up to 16 equals its published total, over several workers", async ({ app }) => {
  await app.open("#/benchmark?workers=3");
  for (const [index, total] of reference.published[0].values.slice(0, 16).entries()) {
    await app.inOptions(() => app.slider("Board size").fill(String(index + 1)));
    await app.press("Run");
    await expect(app.narration).toContainText("equals the published total");
    expect(await app.value("solutions")).toBe(total);
  }
});

test("a browser without SIMD is told so, and counts without the SIMD worker", async ({ app, page }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.route("**/simd_worker*", (route) => route.abort());
  await app.open("#/benchmark?n=13&run=1");
  await expect(page.getByText("has no WebAssembly SIMD")).toBeVisible();
  expect(await app.value("solutions")).toBe(73_712);
});

test("a worker that dies gives an error and no total", async ({ app, page }) => {
  await app.visit("#/benchmark?n=20&workers=2&run=1");
  await expect(app.narration).toContainText(/done on 2 workers, with about .* left/);
  await page.workers()[1].evaluate(crash);
  await expect(app.alert).toContainText("The count did not finish");
  await expect(app.narration).toContainText(/^The count failed.*partial/);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a sweep times both methods until they are slow, and exports as CSV", async ({ app, page }) => {
  // On this clock the methods get slow a size sooner.
  await page.addInitScript(() => {
    const now = performance.now.bind(performance);
    performance.now = () => 3 * now();
  });
  await app.open("#/benchmark");
  await app.press("Sweep");
  await app.ready();
  await expect(app.stat("solutions")).toHaveAttribute("data-value", "");
  await app.leaveAndReturn("Benchmark");
  await expect(page.getByRole("img", { name: /Meet in the middle took .* Textbook bitmask took/ })).toBeVisible();
  const rows = (await app.download("CSV")).bytes.toString().trim().split("\n").slice(1).map((line) => line.split(","));
  expect(rows.every(([, , , , equalsPublished, , status]) => equalsPublished === "true" && status === "finished")).toBe(true);
  for (const method of ["fastest", "bitwise"]) {
    const sizes = rows.filter((row) => row[1] === method).map(([n]) => Number(n));
    expect(sizes.slice(0, 6)).toEqual([4, 5, 6, 7, 8, 9]);
  }
});

test("few workers stay after a count on many", async ({ app, page }) => {
  await app.open("#/benchmark?n=10&workers=12&run=1");
  await expect(app.narration).toContainText("on 12 workers");
  await expect.poll(() => page.workers().length).toBe(4);
});
