// Keys and pointers go where they are meant to.
import { countTones } from "./support/spies.js";
import { expect, expectQueens, expectStat, test } from "./support/test.js";

test("after a click on the tree or the board, the arrows step and change no control", async ({ app, page }) => {
  await app.open("#/watch?n=4&step=57");
  for (const picture of [page.locator("[role=treeitem][aria-level='1']"), app.square("a1")]) {
    await app.sizeField.focus();
    await picture.click({ force: true });
    await app.frames(2);
    const step = await app.value("step");
    await page.keyboard.press("ArrowRight");
    await expectStat(app, "step", step + 1);
    await expect(app.sizeField).toHaveValue("4");
  }
});

test("a clicker goes forward after a click on the timeline, and through the solutions", async ({ app, page }) => {
  await app.open();
  await app.press("Present");
  await app.slider("Timeline").click();
  const step = await app.value("step");
  await page.keyboard.press("PageDown");
  await expectStat(app, "step", step + 1);
  await app.follow("#/solutions?n=4");
  await page.keyboard.press("PageDown");
  await expectQueens(app, "A3 B1 C4 D2");
});

test("the tree leaves the browser its keys, takes Home and End, and tells its shape", async ({ app, page }) => {
  await app.open("#/watch?n=4&step=57");
  const tree = page.getByRole("tree");
  const isTaken = (keys) => tree.evaluate((element, init) => !element.dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true })), keys);
  await tree.focus();
  expect([await isTaken({ key: "+", ctrlKey: true }), await isTaken({ key: "ArrowUp", altKey: true }), await isTaken({ key: "+" })]).toEqual([false, false, true]);
  await page.keyboard.press("End");
  await expect(tree).toHaveAttribute("aria-activedescendant", await page.getByRole("treeitem").last().getAttribute("id"));
  await page.keyboard.press("Home");
  await expect(tree).toHaveAttribute("aria-activedescendant", "node-0");
  await expectStat(app, "step", 57);

  await app.press("Fit");
  await expect(tree).toHaveAttribute("aria-orientation", "horizontal");
  await expect(page.locator("#node-0")).toHaveAttribute("aria-expanded", "true");
  const topRow = page.getByRole("treeitem", { level: 2 });
  await expect(topRow).toHaveCount(4);
  expect(await topRow.evaluateAll((nodes) => nodes.map((node) => `${node.ariaPosInSet}/${node.ariaSetSize}`))).toEqual(["1/4", "2/4", "3/4", "4/4"]);
});

test("a mouse wheel scrolls the gallery", async ({ app, page }) => {
  await app.open("#/watch?step=end");
  const gallery = app.region("Gallery");
  await gallery.getByRole("button", { name: "Solution 92" }).hover();
  await page.mouse.wheel(0, -100_000);
  await expect(gallery.getByRole("button", { name: "Solution 1 A8" })).toBeInViewport();
});

test("a tap that slides over an edge places its queen, and a drag ends if its release is lost", async ({ app, page }) => {
  await app.open("#/sandbox?n=4");
  const { x, y, width } = await app.square("a2").boundingBox();
  await page.mouse.move(x + width - 2, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width + 4, y + 20);
  await page.mouse.up();
  await expectQueens(app, "A2");

  await app.square("a2").hover();
  await page.mouse.down();
  await app.square("c3").hover();
  await expectQueens(app, "C3");
  await app.square("d4").dispatchEvent("pointermove", { pointerId: 1, buttons: 0 });
  await expectQueens(app, "A2");
});

test("Enter goes to the column whose number is already there", async ({ app, page }) => {
  await app.open("#/local?n=1000&run=1");
  await page.getByRole("spinbutton", { name: "Go to column" }).press("Enter");
  await expect(app.board).toHaveAttribute("aria-label", /^Columns 1 to 9,/);
});

test("a race is heard", async ({ app, page }) => {
  await page.addInitScript(countTones);
  await app.open("#/watch?race=mrv");
  await app.press("Next solution");
  await expect.poll(() => page.evaluate(() => window.tones)).toBeGreaterThan(0);
});
