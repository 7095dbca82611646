import { expect, expectQueens, expectStat, test } from "./support/test.js";

const cards = (app) => app.region("All solutions").getByRole("listitem");

test("previous, next, a number and a click each choose a solution", async ({ app, page }) => {
  await app.open("#/solutions");
  await expectStat(app, "solutions", 92);
  await app.press("Next solution");
  await expectQueens(app, "A8 B2 C5 D3 E1 F7 G4 H6");
  await page.getByRole("spinbutton", { name: "Solution" }).fill("92");
  await expectQueens(app, "A6 B3 C5 D7 E1 F4 G2 H8");
  await expect(app.button("Next solution")).toBeDisabled();
  await cards(app).filter({ hasText: "Solution 90 " }).click();
  await page.keyboard.press("ArrowLeft");
  await expect(page).toHaveURL(/#\/solutions\?n=8&index=89$/);

  await page.getByRole("spinbutton", { name: "Solution" }).fill("93");
  await expect(app.alert).toContainText("from 1 to 92");
  await expect(app.narration).toContainText("Solution 89.");
});

test("8×8 falls into eleven families of 8 and one of 4", async ({ app }) => {
  await app.open("#/solutions?unique=1&index=10");
  await expectStat(app, "families", 12);
  await expect(app.region("All solutions")).toContainText("11 families of 8 and 1 family of 4");
  await expect(cards(app).filter({ hasText: "Family 10" }).getByRole("button")).toHaveCount(4);
  await expect(app.region("Chosen solution")).toContainText("looks the same after a half turn");
  const label = await app.board.getAttribute("data-queens");
  await app.press("Rotate", "Rotate");
  await expectQueens(app, label);
  await app.press("In order");
  await expectQueens(app, label);
});

test("a mirror slides the queens, and names the solution that it makes", async ({ app, page }) => {
  await app.open("#/solutions");
  await page.evaluate(() => addEventListener("transitionrun", (event) => (window.slides = (window.slides ?? 0) + event.target.matches(".piece"))));
  await app.frames(2);
  await app.press("Mirror");
  await expect(app.narration).toHaveText("Solution 92. It is solution 1 after mirroring left to right.");
  await expect.poll(() => page.evaluate(() => window.slides)).toBe(8);
});

test("a solution opens in the Sandbox, and in Watch at its step", async ({ app, page }) => {
  await app.open("#/solutions?n=10&index=700");
  const label = await app.board.getAttribute("data-queens");
  await page.getByRole("link", { name: "Open in Sandbox" }).click();
  await expect(app.narration).toContainText("Solved! This is solution 700 of 724");
  await page.goBack();
  await page.getByRole("link", { name: "Open in Watch" }).click();
  await expect(app.narration).toContainText("Solution 700. Every row");
  await expectQueens(app, label);
});

test("all of N=14 is listed, and scrolls with few elements", async ({ app }) => {
  await app.open("#/solutions?n=14&index=365596");
  expect([await app.value("solutions"), await app.value("families"), await app.value("half-turn")]).toEqual([365_596, 45_752, 420]);
  await expect(cards(app).last()).toContainText("Solution 365,596");
  await expect(cards(app).last()).toBeInViewport();
  await app.page.locator(".windowed").evaluate((list) => list.scrollTo(0, list.scrollHeight / 2));
  await expect(cards(app).first()).toContainText(/Solution 182,[78]\d\d/);
  expect(await cards(app).count()).toBeLessThan(40);
});

for (const [query, message] of [
  ["n=15", "from 1 to 14"],
  ["index=93", "from 1 to 92"],
]) {
  test(`${query} gives an alert and the first solution`, async ({ app }) => {
    await app.open(`#/solutions?${query}`);
    await expect(app.alert).toContainText(message);
    await expectQueens(app, "A8 B2 C4 D1 E7 F5 G3 H6");
  });
}

test("a size with no solution says so, and another can be chosen", async ({ app }) => {
  await app.open("#/solutions?n=3");
  await expect(app.narration).toContainText("3×3 has none");
  await expectStat(app, "solutions", 0);
  await app.press("4");
  await expectQueens(app, "A2 B4 C1 D3");
});

test("all solutions download as CSV and as JSON", async ({ app }) => {
  await app.open("#/solutions?n=12");
  const csv = await app.download("CSV");
  const lines = csv.bytes.toString().trimEnd().split("\n");
  expect([csv.name, lines.length, lines[1]]).toEqual(["n-queens-12-solutions.csv", 14_201, "1,1,A12 B4 C11 D1 E10 F6 G3 H9 I2 J8 K5 L7"]);
  const { solutions } = JSON.parse((await app.download("JSON")).bytes);
  expect(new Set(solutions.map(({ queens }) => queens)).size).toBe(14_200);
  expect(new Set(solutions.map(({ family }) => family)).size).toBe(1_787);
});
