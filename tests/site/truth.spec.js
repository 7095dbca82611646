// A crash, a cancel and a failed load each read as what they are, on the page and in its exports.
import { crash } from "./support/spies.js";
import { expect, expectQueens, expectStat, test } from "./support/test.js";

const exported = (page, name) => page.getByRole("textbox", { name });

test("by moves, the move that fills the board is the solution", async ({ app }) => {
  await app.open("#/watch?n=8&step=1849&stop=move");
  await app.press("Step forward");
  await expectStat(app, "moves", 218);
  await expectStat(app, "solutions", 1);
  await expect(app.region("Log").getByRole("listitem").last()).toContainText("Placed D1: solution 1");
});

test("a search that crashes says so, in an export that is already open too", async ({ app, page }) => {
  await app.visit("#/search?n=12&strategy=ids&run=1");
  await expect.poll(() => app.value("generated")).toBeGreaterThan(0);
  await app.press("Save results");
  await page.workers()[0].evaluate(crash);
  await expect(exported(page, "CSV")).toHaveValue(/,ids,Crashed \(partial\),,[1-9]/);
  await app.press("Close");
  await expect(app.region("Results")).toContainText("Crashed (partial)");
  await expect(app.alert).toContainText("stopped because of an error");
});

test("an export says that a path is not the shortest", async ({ app, page }) => {
  await app.open("#/search?strategy=astar&heuristic=pairs&run=1");
  await app.press("Save results");
  for (const name of ["CSV", "Markdown"]) await expect(exported(page, name)).toHaveValue(/Solved, not shortest/);
});

test.describe("a worker that cannot load", () => {
  test.use({ expectsErrors: true });
  for (const [link, verdict] of [
    ["#/search?run=1", "Could not start"],
    ["#/local?n=1000&run=1", "The search failed"],
    ["#/local?panel=experiment&run=1", "Failed after 0 of 1,000 runs"],
    ["#/benchmark?run=1", "The count failed"],
    ["#/watch?panel=compare", "Measuring failed"],
  ]) {
    test(`is no cancel and no lack of memory at ${link}`, async ({ app, page }) => {
      await page.route("**/worker-loader.js*", (route) => route.abort());
      await app.open(link);
      await expect(app.alert).toContainText("Part of the site could not be loaded");
      await expect(page.locator("main")).toContainText(verdict);
      await expect(page.locator("main:not(:has(.experiment)) [data-stat=elapsed-ms]:not([data-value=''])")).toHaveCount(0);
      await expect(page.locator(".app")).not.toContainText(/Cancelled|memory|smaller/i);
    });
  }
});

test("a cancelled sweep is marked, and none of its totals stands under another N", async ({ app }) => {
  await app.open("#/benchmark?n=20");
  await app.press("Sweep");
  await expect(app.button("CSV")).toBeEnabled();
  await app.press("Cancel");
  await expect(app.region("Time against N")).toContainText("The sweep was cancelled at");
  await expect(app.stat("solutions")).toHaveAttribute("data-value", "");
  expect((await app.download("CSV")).bytes.toString()).toMatch(/,cancelled\n$/);
});

test("an experiment shows the schedule that it uses, and is marked when it is cancelled", async ({ app, page }) => {
  await app.visit("#/local?n=26&panel=experiment&runs=100000&run=1");
  await expect(page.getByText("starts at 1.00, and halves in 1,000 steps")).toBeVisible();
  await app.inOptions(() => expect(app.slider("First temperature")).toBeVisible());
  await expect(app.button("CSV")).toBeEnabled();
  await app.press("Cancel");
  await expect(page.getByText(/Cancelled after [\d,]+ of 100,000 runs/)).toBeVisible();
  expect((await app.download("CSV")).bytes.toString()).toMatch(/,cancelled,.*\n$/);
});

test("Export follows a board that is pasted behind it", async ({ app, page }) => {
  await app.open("#/sandbox?n=4&queens=a1");
  await app.press("Export");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "a2 b4 c1 d3");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expectQueens(app, "A2 B4 C1 D3");
  await expect(exported(page, "Exported text")).toHaveValue(/A2 B4 C1 D3/i);
});
