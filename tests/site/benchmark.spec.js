import { expect, expectStat, test } from "./support/test.js";

test("a link with run=1 counts solutions and nodes in a worker", async ({ app, page }) => {
  await app.open("#/benchmark?n=12&method=bitwise&run=1");
  expect(await app.value("solutions")).toBe(14_200);
  expect(await app.value("nodes")).toBe(856_189);
  expect(await app.value("elapsed-ms")).toBeGreaterThan(0);
  expect(page.workers()).toHaveLength(1);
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

test("leaving the page ends its worker", async ({ app, page }) => {
  await app.visit("#/benchmark?n=20&method=bitwise&run=1");
  await expect.poll(() => page.workers().length).toBe(1);
  await app.tab("Watch").click();
  await expect.poll(() => page.workers().length).toBe(0);
});
