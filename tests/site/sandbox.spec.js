import { expect, expectQueens, expectStat, test } from "./support/test.js";

async function drag(app, from, to) {
  await app.square(from).hover();
  await app.page.mouse.down();
  await to.hover();
  await app.page.mouse.up();
}

test("8×8 is solved by hints alone", async ({ app }) => {
  await app.open("#/sandbox");
  for (let queens = 1; queens <= 8; queens++) {
    await app.press("Hint");
    await expectStat(app, "queens", queens);
  }
  await expect(app.narration).toHaveText(/^Solved! This is solution \d+ of 92, in family \d+ of 12\.$/);
});

test("8×8 is solved by keyboard alone", async ({ app, page }) => {
  await app.open("#/sandbox");
  await app.button("Settings").focus();
  await page.keyboard.press("Tab");
  for (const column of [0, 4, 7, 5, 2, 6, 1, 3]) {
    await page.keyboard.press("Home");
    for (let step = 0; step < column; step++) await page.keyboard.press("ArrowRight");
    await page.keyboard.press(column % 2 ? "Enter" : "Space");
    await page.keyboard.press("ArrowDown");
  }
  await expect(app.narration).toHaveText("Solved! This is solution 1 of 92, in family 1 of 12. It is a new family for you.");
  await expect(page.getByRole("gridcell", { name: "D1, queen", exact: true })).toBeFocused();
  await expect(page.locator(".focus-ring")).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(app.sizeField).toBeFocused();
});

test("clicks place and remove queens anywhere, and conflicts show", async ({ app, page }) => {
  await app.open("#/sandbox");
  for (const name of ["a4", "c4", "h4", "b1"]) await app.square(name).click();
  await expectStat(app, "attacking-pairs", 3);
  await expect(page.locator("[data-look=attacked]")).toHaveCount(3);
  await expect(page.locator(".ray")).toHaveCount(1);
  await expect(app.square("c4")).toHaveAttribute("aria-label", "C4, queen, attacked by A4 and H4");
  await app.square("c4").click();
  await expectQueens(app, "A4 B1 H4");
});

test("a drag moves a queen, unless it ends on another or off the board", async ({ app }) => {
  await app.open("#/sandbox?queens=a1,h7");
  await drag(app, "a1", app.square("c4"));
  await expectQueens(app, "C4 H7");
  await drag(app, "c4", app.square("h7"));
  await drag(app, "c4", app.button("Hint"));
  await drag(app, "e1", app.square("e2"));
  await expectQueens(app, "C4 H7");
  await app.press("Undo");
  await expectQueens(app, "A1 H7");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a tap places and removes, and a finger drags", async ({ app, page, context }) => {
    await app.open("#/sandbox");
    for (const name of ["b2", "e5", "e5"]) await app.square(name).tap();
    await expectQueens(app, "B2");

    const session = await context.newCDPSession(page);
    for (const [type, name] of [["touchStart", "b2"], ["touchMove", "b4"], ["touchMove", "b7"], ["touchEnd"]]) {
      const box = name && (await app.square(name).boundingBox());
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: box ? [{ x: box.x + 9, y: box.y + 9 }] : [] });
    }
    await expectQueens(app, "B7");
  });
});

test("Clear board can be undone and redone", async ({ app, page }) => {
  await app.open("#/sandbox?queens=b4,d5");
  await app.press("Clear board");
  await expectQueens(app, "");
  await page.keyboard.press("Control+z");
  await expectQueens(app, "B4 D5");
  await app.press("Redo");
  await expectQueens(app, "");
  await expect(app.button("Redo")).toBeDisabled();
});

test("the count is exact up to 12, and a growing lower bound far above", async ({ app }) => {
  await app.open("#/sandbox?n=12");
  expect(await app.value("completions")).toBe(14_200);
  await app.open("#/sandbox?n=26&queens=a1");
  await expect(app.stat("completions")).toContainText("at least");
  const first = await app.value("completions");
  await expect.poll(() => app.value("completions")).toBeGreaterThan(first);
  await expect(app.option("Completions")).toBeDisabled();
});

test("the overlay gives the completions through each free square, and takes turns with the heatmap", async ({ app, page }) => {
  await app.useSettings({ heatmap: true });
  await app.open("#/sandbox");
  await app.press("Completions");
  await expect(page.locator(".chances text").first()).toHaveText([4, 8, 16, 18, 18, 16, 8, 4].join(""));
  await app.square("a1").click();
  await app.press("Heatmap");
  await expect(page.locator(".chances")).toHaveCount(0);
  await expect(page.locator(".counts text").last()).toHaveText("1111111");
});

test("at a dead end a hint points out the queen, and the next takes it off", async ({ app }) => {
  await app.open("#/sandbox?queens=a1,b3");
  await expect(app.narration).toContainText("Dead end");
  await app.press("Hint");
  await expect(app.region("Hints")).toContainText(/Take off (A1|B3)\./);
  await expectQueens(app, "A1 B3");
  await app.press("Hint");
  await expect(app.narration).toContainText("On track");
});

test("quick presses of Hint all count, at N=26 too", async ({ app }) => {
  await app.open("#/sandbox?n=26&queens=m13");
  await app.button("Hint").evaluate((button) => {
    for (let press = 0; press < 25; press++) button.click();
  });
  await expect(app.narration).toContainText("Solved!");
  await expect(app.board).toHaveAttribute("data-queens", /M13/);
});

test("a hint on its way can be cancelled, and an edit cancels it too", async ({ app, page }) => {
  await page.route("**/worker_bg.wasm*", () => {});
  await app.open("#/sandbox");
  for (const cancel of [() => app.press("Cancel"), () => app.square("d4").click()]) {
    await app.press("Hint");
    await expect(page.locator("main")).toHaveAttribute("data-state", "busy");
    await cancel();
    await app.ready();
    await expect.poll(() => page.workers().length).toBe(0);
  }
  await expectQueens(app, "D4");
});

test("Solve from here plays with the queens fixed, and Back finds the sandbox as it was", async ({ app, page }) => {
  await app.open("#/sandbox");
  for (const name of ["b4", "d5"]) await app.square(name).click();
  await app.press("Solve from here");
  await expect(app.button("Pause")).toBeVisible();
  await expect(page.locator("[data-look=fixed]")).toHaveCount(2);
  await app.press("Next solution");
  await expectQueens(app, "A7 B4 C2 D5 E8 F1 G3 H6");
  await page.goBack();
  await expectQueens(app, "B4 D5");
  await app.press("Undo");
  await expectQueens(app, "B4");
});

test("Solve from here refuses queens that attack each other, by name", async ({ app }) => {
  await app.open("#/sandbox?queens=a1,c3");
  await app.press("Solve from here");
  await expect(app.alert).toContainText("A1 and C3 attack each other");
});

test("the sandbox outlasts a reload, a new visit, and a look at another link", async ({ app, page }) => {
  await app.open("#/sandbox?n=6");
  for (const name of ["a2", "b4", "c6"]) await app.square(name).click();
  await page.reload();
  await expectQueens(app, "A2 B4 C6");
  await app.open("#/sandbox?n=4&queens=a1");
  await expectQueens(app, "A1");
  await app.open("#/sandbox");
  await expectQueens(app, "A2 B4 C6");
  await app.open("#/sandbox?n=4&queens=a1");
  await app.press("Undo");
  await expectQueens(app, "A2 B4 C6");
});

test("a key that changes nothing does not save a link's board", async ({ app, page }) => {
  await app.open("#/sandbox?n=5");
  await app.square("a1").click();
  await app.open("#/sandbox?queens=c3");
  await page.keyboard.press("Control+y");
  await app.open("#/sandbox");
  await expectQueens(app, "A1");
});
