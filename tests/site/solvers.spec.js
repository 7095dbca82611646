import { expect, expectQueens, expectStat, test } from "./support/test.js";

const cells = (page, row) => page.getByRole("row").filter({ has: page.getByRole("rowheader", { name: row }) }).getByRole("cell");

for (const algo of ["bitwise", "forward-checking", "mrv", "backjumping", "arc-consistency", "arc-consistency-mrv", "permutations", "one-per-row", "brute-force"]) {
  test(`${algo} plays 4×4 through, and rewinds`, async ({ app }) => {
    await app.useSettings({ interval_us: 100 });
    await app.open(`#/watch?n=4&algo=${algo}`);
    await app.press("Play");
    await expect(app.narration).toContainText("4×4 has 2 solutions");
    await app.press("Previous solution", "Previous solution");
    await expectQueens(app, "A2 B4 C1 D3");
    await expect(app.region("Log").getByRole("listitem").last()).toContainText("Solution 1");
    await expect(app.stat("pruned")).toHaveText("n/a");
  });
}

test("generate and test sets fixed queens aside, and says so", async ({ app, page }) => {
  await app.open("#/watch?queens=b4,d5");
  await app.choose("Algorithm", "Permutations");
  await expectQueens(app, "");
  await expect(page.getByText("It ignores these queens: B4 D5")).toBeVisible();
  await app.choose("Algorithm", "Bitwise");
  await expectQueens(app, "B4 D5");
});

test("the bit masks stand under the board's files", async ({ app, page }) => {
  await app.open("#/watch?algo=bitwise&step=4");
  await expect(cells(page, "free")).toHaveText([..."00111111"]);
  const [bit, square] = [await cells(page, "free").nth(6).boundingBox(), await app.square("g1").boundingBox()];
  expect(bit.x + bit.width / 2).toBeCloseTo(square.x + square.width / 2, 0);
  await expect(app.narration).toBeInViewport({ ratio: 1 });
});

test("Compare measures in workers, and marks what comes from a formula", async ({ app, page }) => {
  await app.open("#/watch?panel=compare");
  expect(page.workers().length).toBeGreaterThan(0);
  await app.choose("Measure", "Constraint checks");
  await expect(cells(page, "Classical backtracking")).toHaveText(["876", "15,720"]);
  await expect(cells(page, "One per row")).toHaveText(["1,299,852", "16,777,216"]);
  await expect(cells(page, "Brute force").last()).toHaveText("4,426,165,368†");
  await expect(page.locator(".bar")).toHaveCount(22);
});

test("a long comparison can be cancelled, and started again", async ({ app, page }) => {
  await app.visit("#/watch?n=26&panel=compare");
  await expect(cells(page, "Classical backtracking").last()).toContainText("over");
  await app.press("Cancel");
  await app.ready();
  await expect(cells(page, "Brute force").last()).toHaveText("6.0×10⁴⁶†");
  await expect(app.region("Compare")).toContainText("Cancelled");
  await app.press("Measure again");
  await expect(app.region("Compare")).toContainText("Measuring:");
});

test("the ladder is exact, and its times follow the rate", async ({ app, page }) => {
  await app.open("#/watch?panel=complexity");
  const ladder = page.getByRole("table", { name: "Complexity ladder" });
  await expect(ladder.locator("td:nth-child(2)")).toHaveText(["4,426,165,368", "16,777,216", "40,320", "2,056"]);
  await expect(cells(page, "Any N squares").last()).toHaveText("24.6 hours");
  await page.getByRole("spinbutton", { name: "Boards a second" }).fill("1000");
  await expect(cells(page, "Any N squares").last()).toHaveText("51.2 days");
});

test("a race runs two boards under one transport, and its link opens it again", async ({ app, page }) => {
  await app.open("#/watch?first=1");
  await app.inOptions(() => page.getByRole("link", { name: "Race" }).click());
  await app.choose("Rival", "Bitwise");
  await app.press("Go to end");
  await expect(app.narration).toHaveText("Bitwise took fewer steps. Steps: 445 to 1,858. Checks: 113 to 876. Placements: 113 to 113.");
  await expect(page).toHaveURL(/race=bitwise.*step=end/);
  await page.reload();
  await expectStat(app, "step", 1_858);
  await expectStat(app, "rival-step", 445);
  await expect(page.getByRole("grid", { name: "A8 B2 C4 D1 E7 F5 G3 H6" })).toHaveCount(2);
  await page.getByRole("link", { name: "End race" }).click();
  await expect(page.getByRole("tree")).toBeVisible();
  await expectStat(app, "step", 1_858);
});

for (const [algo, cells] of [["branch-and-bound", 39], ["bitwise", 32], ["mrv", 8]]) {
  test(`the data of ${algo} is the same after any jumps as at a fresh link`, async ({ app, page }) => {
    const data = () => page.locator(".strip [role=cell]").evaluateAll((all) => all.map((cell) => [cell.textContent, cell.className, cell.dataset.tone]));
    await app.open(`#/watch?algo=${algo}`);
    for (const step of [900, 41, 3_000, 777]) await app.slider("Timeline").fill(String(step));
    await app.press("Step forward", "Step back");
    const patched = await data();
    await app.open(`#/watch?algo=${algo}&step=777`);
    expect(patched).toHaveLength(cells);
    expect(await data()).toEqual(patched);
  });
}
