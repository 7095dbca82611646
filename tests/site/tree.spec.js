import { expect, expectQueens, expectStat, test } from "./support/test.js";

const node = (page, name) => page.getByRole("treeitem", { name });
const nodes = (page) => page.getByRole("treeitem");
const litLine = (app) => app.region("Code").locator("[aria-current=step]");
const placeOf = (locator) => locator.boundingBox();

test("a click on a node takes the board, the counters and the code to its step", async ({ app, page }) => {
  await app.open("#/watch?step=2976");
  await expect(page.getByRole("treeitem", { selected: true })).toHaveAccessibleName("B3, attacked, step 2,976");
  await expect(litLine(app)).toHaveText("continue");

  await node(page, "D1, solution, step 1,858").click();
  await expectQueens(app, "A8 B2 C4 D1 E7 F5 G3 H6");
  for (const [name, value] of Object.entries({ step: 1_858, checks: 876, calls: 114, solutions: 1 })) await expectStat(app, name, value);
  await expect(litLine(app)).toContainText("record solution");

  await node(page, "A8, step 2").click();
  await expectQueens(app, "A8");
  await expectStat(app, "checks", 1);
  await expect(litLine(app)).toContainText("place(row, col)");

  // The click has not taken the arrow keys from the transport, and the tree follows them.
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("treeitem", { selected: true })).toHaveAccessibleName("A7, being checked, step 3");
});

test("a node can be clicked during playback, and from a little way off", async ({ app, page }) => {
  await app.useSettings({ interval_us: 30_000 });
  await app.open("#/watch?n=4");
  const { x, y, width } = await placeOf(node(page, "D4, step"));
  await app.press("Play");
  await page.mouse.click(x + width + 4, y);
  await expect(app.button("Play")).toBeVisible();
  await expectQueens(app, "D4");
});

test("hover previews a board, and a fold opens and folds again", async ({ app, page }) => {
  await app.open("#/watch?step=2976");
  const fold = node(page, "C7, folded: 38 nodes, 0 solutions");
  await fold.hover();
  await expect(page.locator(".tree-preview .mini-queens")).toHaveAttribute("d", "M0.5 0.5h0M2.5 1.5h0");
  const before = await nodes(page).count();
  await fold.click();
  await expect(nodes(page)).toHaveCount(before + 4);
  await expectStat(app, "step", 2_976);
  await app.press("Fold");
  await expect(nodes(page)).toHaveCount(before);
});

test("the keyboard walks the tree and goes to a node", async ({ app, page }) => {
  await app.open("#/watch?n=4");
  await page.getByRole("tree").focus();
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expectQueens(app, "B4");
});

test("4×4 fits whole, and saves as a picture of every node", async ({ app, page }) => {
  await app.open("#/watch?n=4&step=end");
  await expect(nodes(page)).toHaveCount(61);
  await expect(node(page, /attacked/)).toHaveCount(44);
  for (const edge of [/step 4$/, /step 137$/]) await expect(node(page, edge)).toBeInViewport({ ratio: 1 });

  const { name, bytes } = await app.download("Save tree as SVG");
  expect(name).toBe("n-queens-4-backtracking-tree.svg");
  const labels = await page.evaluate((text) => new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll("tspan").length, bytes.toString());
  expect(labels).toBe(60);
});

test("the tree pans, zooms, fits and follows", async ({ app, page }) => {
  await app.open("#/watch?n=4");
  const [root, child] = [node(page, "Start"), node(page, "B4, step")];
  const [home, gap] = [await placeOf(root), async () => (await placeOf(child)).y - (await placeOf(root)).y];
  const usualGap = await gap();

  await page.mouse.move(home.x - 100, home.y + 5);
  await page.mouse.down();
  await page.mouse.move(home.x - 60, home.y + 35, { steps: 4 });
  await page.mouse.up();
  expect((await placeOf(root)).x - home.x).toBeCloseTo(40, -0.5);
  await expect(app.button("Follow")).toHaveAttribute("aria-pressed", "false");
  await page.mouse.wheel(0, -100);
  await expect.poll(gap).toBeGreaterThan(usualGap * 1.2);
  await app.press("Fit", "Zoom out");
  await expect.poll(gap).toBeLessThan(usualGap * 0.8);
  await app.press("Follow");
  await expect.poll(() => placeOf(root)).toEqual(home);
});

test("the current node stays in view on the largest board, among few others", async ({ app, page }) => {
  await app.open("#/watch?n=26&step=90000");
  await expect(page.getByRole("treeitem", { selected: true })).toBeInViewport();
  expect(await nodes(page).count()).toBeLessThan(200);
});

test("a panel that is hidden is not in the page", async ({ app, page }) => {
  await app.open("#/watch?step=end");
  await app.press("Enlarge");
  await expect(app.region("Log")).toHaveCount(0);
  await expect(page).toHaveURL(/enlarge=1/);
  await page.reload();
  await expect(app.button("Shrink")).toBeVisible();
  expect((await page.getByRole("tree").boundingBox()).width).toBeGreaterThan(800);
  await app.press("Shrink", "Depths");
  await expect(page.getByRole("tree")).toHaveCount(0);
  await expect(page.getByRole("table", { name: "Nodes by depth" }).locator("td:last-child")).toHaveText("1 8 42 140 344 568 550 312 92".split(" "));
  await expect(page).toHaveURL(/panel=depths/);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("a swipe over the tree scrolls the page, and the tree goes on following", async ({ app, page, context }) => {
    await app.open("#/watch?step=2976");
    await page.getByRole("tree").scrollIntoViewIfNeeded();
    const [{ x, y }, top] = [await page.getByRole("tree").boundingBox(), await page.evaluate(() => scrollY)];
    const devtools = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (let up = 0; up <= 120; up += 6) await touch(up ? "touchMove" : "touchStart", { x: x + 30, y: y + 150 - up });
    await touch("touchEnd");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
    await expect(app.button("Follow")).toHaveAttribute("aria-pressed", "true");
  });
});
