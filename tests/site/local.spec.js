import { expect, expectQueens, expectStat, fixture, test } from "./support/test.js";

const TEXTBOOK = "#/local?algo=hill-climbing&queens=a4,b3,c2,d5,e4,f3,g2,h3";

test("the textbook board shows its 17 pairs, and 12 on eight marked squares", async ({ app }) => {
  await app.open(TEXTBOOK);
  await expectStat(app, "attacking-pairs", 17);
  await expect(app.board.locator(".scores text").first()).toHaveText("1812141313121414");
  await expect(app.board.locator(".frame[data-tone=safe]")).toHaveCount(8);
  await app.press("Step forward");
  await expectStat(app, "attacking-pairs", 12);
  await app.press("Step back");
  await expectQueens(app, "A4 B3 C2 D5 E4 F3 G2 H3");
});

test("each seed gives the run that it gives natively", async ({ app, page }) => {
  await app.open();
  for (const { query, moves, queens } of JSON.parse(fixture("local-runs.json"))) {
    await page.evaluate((link) => (location.hash = link), `#/local?${query}&run=1`);
    await expectQueens(app, queens);
    await expectStat(app, "moves", moves);
  }
});

test("a stuck board is red, and says that it is no solution", async ({ app }) => {
  await app.open("#/local?n=3&algo=hill-climbing");
  await app.press("Run");
  await expect(app.narration).toHaveText(/^Stuck at a local minimum\..*3×3 has no solution\.$/);
  await expect(app.board.locator("[data-look=attacked]")).not.toHaveCount(0);
  await expect(app.board.locator(".frame:not([data-tone=conflict])")).toHaveCount(0);
});

test("the start is edited on the board, and the link keeps it with its step", async ({ app, page }) => {
  await app.open("#/local?n=4");
  await app.press("Top row");
  await app.square("b1").click();
  await expectQueens(app, "A4 B1 C4 D4");
  await app.press("Step forward");
  await expect(page).toHaveURL(/queens=a4,b1,c4,d4&step=1/);
  const queens = await app.board.getAttribute("data-queens");
  await page.reload();
  await expectQueens(app, queens);
});

test("a click on the chart goes to that step, and the schedule sets the temperature", async ({ app, page }) => {
  await app.open("#/local?n=3&algo=annealing&half-life=100");
  const chart = page.getByRole("img", { name: /The attacking pairs go/ });
  const { width, height } = await chart.boundingBox();
  const last = Number(await app.slider("Timeline").getAttribute("max"));
  await chart.click({ position: { x: (width * 100) / last, y: height / 2 } });
  await expect.poll(() => app.value("temperature")).toBeCloseTo(0.5, 1);
  await app.inOptions(() => app.slider("First temperature").fill("250"));
  await expectStat(app, "temperature", "2.500");
});

test("the experiment finds the textbook's rates, and saves them", async ({ app, page }) => {
  await app.open("#/local?panel=experiment");
  await app.press("Run experiment");
  await expect(page.getByText("1,000 runs of each")).toBeVisible();
  const rate = async (name) => parseFloat(await page.getByRole("row", { name }).getByRole("cell").first().textContent());
  expect(Math.abs((await rate("Hill climbing")) - 14)).toBeLessThan(3.3);
  expect(Math.abs((await rate("With sideways moves")) - 94)).toBeLessThan(2.3);
  await expect(page).toHaveURL(/run=1/);
  await page.reload();
  await expect(page.getByText("1,000 runs of each")).toBeVisible();
  const lines = (await app.download("CSV")).bytes.toString().trim().split("\n");
  expect(lines.map((line) => line.split(",")[1])).toEqual(["algo", "min-conflicts", "hill-climbing", "sideways", "random-restart", "annealing"]);
});

test("a million queens end verified, zoom down to one, and download as a solution", async ({ app }) => {
  await app.open("#/local?n=1000000&run=1");
  await expect(app.narration).toHaveText(/^Solved and verified\..*no attack among the 1,000,000 queens\.$/);
  await expectStat(app, "attacking-pairs", 0);
  await app.press(...Array(9).fill("Zoom in"));
  await expect(app.board.locator(".queen").first()).toBeInViewport();

  const rows = (await app.download("Download solution")).bytes.toString().trim().split("\n").map(Number);
  for (const slope of [-1, 0, 1]) expect(new Set(rows.map((row, column) => row + slope * column)).size).toBe(1_000_000);
  expect(rows.every((row) => row >= 1 && row <= 1_000_000)).toBe(true);
});

test("Cancel stops ten million queens, and offers no board", async ({ app, page }) => {
  // The worker is held back, so that the run cannot finish first.
  await page.route("**/worker_bg.wasm*", () => {});
  await app.visit("#/local?n=10000000&run=1");
  await app.press("Cancel");
  await app.ready();
  await expect(app.narration).toContainText("Cancelled");
  await expect(app.button("Download solution")).toBeDisabled();
});

test("going past 26 and back keeps the focus in the size field", async ({ app }) => {
  await app.open("#/local?algo=annealing");
  await app.sizeField.fill("27");
  await app.press("Run");
  await expect(app.narration).toContainText("Solved and verified");
  await expect(app.board.locator(".queen")).toHaveCount(27);
  await app.sizeField.fill("5");
  await expect(app.button("Play")).toBeVisible();
  await expect(app.sizeField).toBeFocused();
});

test("a link that runs at once still names its bad value", async ({ app }) => {
  await app.open("#/local?n=100&seed=abc&run=1");
  await expect(app.alert).toContainText("seed=abc");
});
