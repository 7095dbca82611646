import { expect, expectQueens, expectStat, fixture, test } from "./support/test.js";

const KEY = "n-queens.puzzles";
const pinned = JSON.parse(fixture("puzzles.json"));
const givensOf = (link) => pinned.find((row) => row.link === link).givens;
const MEDIUM = "#/puzzles?n=8&level=medium&seed=4242";

const queens = async (app) => (await app.board.getAttribute("data-queens")).toLowerCase().split(" ");
const crosses = (app) => app.board.getByRole("gridcell", { name: /crossed out/ });

/** The queens that are missing, by plain backtracking. */
async function answer(app) {
  const n = Number(await app.board.getAttribute("data-n"));
  const givens = (await queens(app)).map((name) => [name.charCodeAt(0) - 97, Number(name.slice(1))]);
  const fill = (placed, column) => {
    if (column === n) return placed;
    if (givens.some(([given]) => given === column)) return fill(placed, column + 1);
    for (let rank = 1; rank <= n; rank++) {
      const isSafe = placed.every(([c, r]) => r !== rank && Math.abs(r - rank) !== Math.abs(c - column));
      const found = isSafe && fill([...placed, [column, rank]], column + 1);
      if (found) return found;
    }
  };
  return fill(givens, 0).slice(givens.length).map(([column, rank]) => String.fromCharCode(97 + column) + rank);
}

async function place(app, ...names) {
  for (const name of names) await app.square(name).click({ clickCount: 2 });
}

test("today's puzzle is solved by taps, and its result is shared with no spoiler", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime(new Date(2026, 11, 21, 9));
  await app.open();
  await app.tab("Puzzle").click();
  await expectQueens(app, givensOf("#/puzzles?date=2026-12-21"));
  await place(app, ...(await answer(app)));
  await expect(app.narration).toContainText("Solved!");
  await expectStat(app, "streak", 1);
  await expectStat(app, "best-ms", await app.value("elapsed-ms"));
  await app.press("Copy result");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/^♛ N-Queens, Mon 21 Dec 2026\n8×8, easy: solved in 0:\d\d with no hints\nStreak: 1 day\n\S+#\/puzzles\?date=2026-12-21$/);
  expect(page.url()).toMatch(/#\/puzzles$/);
  expect(await app.sharedLink()).toMatch(/date=2026-12-21&labels=chess$/);
  await page.getByRole("link", { name: "Another puzzle" }).click();
  await expect(app.narration).toContainText("to go");
  await page.getByRole("link", { name: "Mon 21 Dec" }).click();
  await expect(app.narration).toContainText("Solved!");
});

test("a given is locked, a conflict shows at once, and a wrong queen at peace does not", async ({ app }) => {
  await app.open(MEDIUM);
  const [given] = await queens(app);
  await place(app, given);
  await expectQueens(app, givensOf(MEDIUM));
  const right = await answer(app);
  await expect(app.board.getByRole("gridcell", { name: /attacked/ }).first()).toBeVisible();
  const free = await app.board.getByRole("gridcell", { name: /^[A-H]\d$/ }).evaluateAll((cells) => cells.map((cell) => cell.dataset.square));
  const wrong = free.find((name) => !right.includes(name));
  await place(app, right[0]);
  const afterRight = await app.narration.textContent();
  await app.press("Restart");
  await place(app, wrong);
  await expect(app.narration).toHaveText(afterRight);
  await app.press("Hint");
  await expect(app.narration).toContainText("A queen is wrong");
  await app.press("Hint", "Hint");
  await expectQueens(app, givensOf(MEDIUM));
  await place(app, given[0] + ((Number(given[1]) % 8) + 1));
  await expect(app.narration).toContainText("Conflict");
});

test("a hint says where, then why, and only then moves, and hints alone finish a hard puzzle", async ({ app }) => {
  await app.open("#/puzzles?n=9&level=hard&seed=3");
  await app.press("Hint");
  await expect(app.narration).toContainText("Look at row 2");
  await expect(app.board.locator(".frame")).toHaveCount(0);
  await app.press("Hint");
  await expect(app.narration).toContainText("A queen on F4 or H4 would leave row 2 with no free square");
  await expect(app.board.locator(".ray")).toHaveCount(2);
  await expect(crosses(app)).toHaveCount(0);
  await app.press("Hint");
  await expect(crosses(app)).toHaveCount(2);
  await app.press(...Array(27).fill("Hint"));
  await expect(app.narration).toContainText("with 10 hints");
  await expectStat(app, "best-ms", "");
});

test("the keyboard plays, undoes and redoes", async ({ app, page }) => {
  await app.open(MEDIUM);
  const [first] = await answer(app);
  await app.square(first).focus();
  const expectAfter = async (key, label) => {
    await page.keyboard.press(key);
    await expect(app.square(first)).toHaveAccessibleName(label);
  };
  for (const [key, label] of [["Enter", /crossed out$/], ["Enter", /queen$/], ["Control+z", /\d$/], ["x", /crossed out$/], ["q", /queen$/], ["Delete", /\d$/], ["Control+z", /queen$/], ["Control+Shift+z", /\d$/]]) await expectAfter(key, label);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("a finger crosses out a row in one move, with the board and Hint in view", async ({ app, page, context }) => {
    await app.open("#/puzzles?n=12&level=hard&seed=1");
    for (const part of [app.board, app.narration, app.button("Hint"), app.button("Undo")]) await expect(part).toBeInViewport({ ratio: 0.99 });
    const rank = (await answer(app))[0].slice(1);
    const touch = await context.newCDPSession(page);
    const swipe = async () => {
      for (const [type, file] of [["touchStart", "a"], ["touchMove", "c"], ["touchMove", "l"], ["touchEnd"]]) {
        const box = file && (await app.square(file + rank).boundingBox());
        await touch.send("Input.dispatchTouchEvent", { type, touchPoints: box ? [{ x: box.x + 12, y: box.y + 12 }] : [] });
      }
    };
    await swipe();
    await expect(crosses(app)).toHaveCount(12);
    await swipe();
    await expect(crosses(app)).toHaveCount(0);
    await app.press("Undo");
    await expect(crosses(app)).toHaveCount(12);
    await app.square(`a${rank}`).tap();
    expect(await queens(app)).toContain(`a${rank}`);
  });

  test("a finger on a solved board scrolls the page", async ({ app, page, context }) => {
    await app.open(MEDIUM);
    await place(app, ...(await answer(app)));
    await expect(app.narration).toContainText("Solved!");
    const { x, y } = await app.square("d2").boundingBox();
    const touch = await context.newCDPSession(page);
    for (const [type, up] of [["touchStart", 0], ["touchMove", 40], ["touchMove", 120], ["touchEnd"]]) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: up === undefined ? [] : [{ x, y: y - up }] });
    }
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });
});

test("the timer stops while the tab is hidden, outlasts a reload and another page, and can be hidden", async ({ app, page }) => {
  await page.clock.install();
  await app.open(MEDIUM);
  await app.square("a1").click();
  const setHidden = (value) => page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, value);
  const expectMinutes = async (minutes) => expect(Math.floor((await app.value("elapsed-ms")) / 60_000)).toBe(minutes);
  await page.clock.runFor(61_000);
  await setHidden(true);
  await page.clock.runFor(120_000);
  await setHidden(false);
  await expectMinutes(1);
  await page.clock.runFor(60_000);
  await app.leaveAndReturn("Puzzles");
  await app.ready();
  await expectMinutes(2);
  await page.clock.runFor(60_000);
  await page.reload();
  await app.ready();
  await expectMinutes(3);
  await app.press("Timer");
  await expectStat(app, "elapsed-ms", "");
});

test("two tabs share one game and keep two others apart, and a bad link loses none", async ({ app, page }) => {
  await app.open(MEDIUM);
  const [first, second] = await answer(app);
  const [same, other] = [await app.newTab(MEDIUM), await app.newTab("#/puzzles?n=9&level=easy&seed=0")];
  await place(app, first);
  await expect.poll(() => queens(same)).toContain(first);
  await place(same, second);
  await place(other, (await answer(other))[0]);
  await expect.poll(() => queens(app)).toContain(second);
  for (const tab of [same, other]) await tab.page.close({ runBeforeUnload: true });

  await app.open("#/puzzles?n=99&level=evil");
  await expect(app.alert).toContainText("from 7 to 12");
  await expect(page.locator(".unfinished a")).toHaveText(["Puzzle 4242 (8×8, medium)", "Puzzle 0 (9×9, easy)"]);
  await page.getByRole("link", { name: "Puzzle 4242" }).click();
  await expect.poll(() => queens(app)).toEqual(expect.arrayContaining([first, second]));
});

test("at midnight a game stays on the board, and still counts", async ({ app, page }) => {
  await page.clock.install({ time: new Date(2026, 11, 21, 23, 58) });
  await app.open("#/puzzles");
  const [first, ...rest] = await answer(app);
  await place(app, first);
  await page.clock.runFor(180_000);
  await expect(page).toHaveURL(/date=2026-12-21$/);
  await expect(page.locator("main")).toContainText("Finish it today, and it counts");
  await place(app, ...rest);
  await expectStat(app, "streak", 1);
  await expect(page).toHaveURL(/#\/puzzles$/);
  await expect(app.narration).toContainText("Solved!");
  expect(await app.sharedLink()).toContain("date=2026-12-21");
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Tue 22 Dec" }).click();
  await expectQueens(app, givensOf("#/puzzles?date=2026-12-22"));
});

test("a game that is finished after midnight has given way by the morning", async ({ app, page }) => {
  await page.clock.install({ time: new Date(2026, 11, 21, 23, 50) });
  await app.open("#/puzzles");
  const [first, ...rest] = await answer(app);
  await place(app, first);
  await page.clock.fastForward("15:00");
  await expect(page).toHaveURL(/date=2026-12-21$/);
  await page.reload();
  await app.ready();
  await place(app, ...rest);
  await expect(app.narration).toContainText("Solved!");
  await page.clock.fastForward("09:00:00");
  await expectQueens(app, givensOf("#/puzzles?date=2026-12-22"));
  await expect(page).toHaveURL(/#\/puzzles$/);
});

test("a tab that is left open overnight shows the new day's puzzle, and an old one says that it does not count", async ({ app, page }) => {
  await page.clock.install({ time: new Date(2026, 11, 21, 22) });
  await app.open("#/puzzles");
  await page.clock.fastForward("10:00:00");
  await expectQueens(app, givensOf("#/puzzles?date=2026-12-22"));
  expect(page.url()).toMatch(/#\/puzzles$/);
  await page.getByRole("link", { name: "Mon 21 Dec" }).click();
  await expect(page.locator("main")).toContainText("does not count for your streak");
  await page.getByRole("link", { name: "Play today’s puzzle" }).click();
  await expectQueens(app, givensOf("#/puzzles?date=2026-12-22"));
});

test("after a reload, each Restart can still be undone and a hint is not counted again", async ({ app, page }) => {
  await app.open(MEDIUM);
  const [last, ...others] = await answer(app);
  await place(app, ...others);
  await app.press("Hint", "Restart");
  await app.square(last).click();
  await app.press("Restart");
  await page.reload();
  await app.ready();
  await app.press("Undo");
  await expect(crosses(app)).toHaveCount(1);
  await app.press("Undo");
  await expect.poll(() => queens(app)).toEqual(expect.arrayContaining(others));
  await app.press("Hint");
  await place(app, last);
  await expect(app.narration).toContainText("with 1 hint.");
});

test("a stored record opens, and an embedded puzzle leaves it alone", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 29, 9));
  await app.open();
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, fixture("puzzles-v1.json")]);
  await app.open(`${MEDIUM}&embed=1`);
  await place(app, (await answer(app))[0]);
  await app.open("#/watch");
  expect(await app.stored(KEY)).toEqual(JSON.parse(fixture("puzzles-v1.json")));
  expect(await page.evaluate(() => localStorage.length)).toBe(1);
  await app.open("#/puzzles?n=8&level=easy");
  await expectStat(app, "streak", 2);
  await expectStat(app, "best-ms", 41_500);
});

test("with no spoilers the Sandbox keeps a dead end to itself until it is asked", async ({ app, page }) => {
  await app.open("#/sandbox?n=4");
  await app.press("No spoilers");
  await app.square("a4").click();
  await expect(app.narration).toHaveText("No conflicts. 3 queens to go.");
  await expectStat(app, "completions", "");
  await app.press("Am I on track?");
  await expect(app.narration).toContainText("Dead end");
  await app.square("b2").click();
  await page.reload();
  await expect(app.narration).toHaveText("No conflicts. 2 queens to go.");
  await app.square("b3").click();
  await expect(app.narration).toContainText("Conflict");
});

test("the Sandbox counts the families that are found by hand", async ({ app, page }) => {
  await app.open("#/sandbox?n=5");
  await app.paste("13524");
  await expect(app.narration).toContainText("Solved");
  await expect(app.stat("families-found")).toHaveText("0 of 2");
  await app.press("Clear board");
  for (const name of ["a1", "b3", "c5"]) await app.square(name).click();
  await page.reload();
  for (const name of ["d2", "e4"]) await app.square(name).click();
  await expect(app.narration).toContainText("a new family");
  await page.reload();
  await expect(app.stat("families-found")).toHaveText("1 of 2");
});
