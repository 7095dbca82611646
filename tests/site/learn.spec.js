import { readFileSync, readdirSync } from "node:fs";
import { LESSONS_KEY } from "./support/app.js";
import { expect, expectQueens, expectStat, fixture, test } from "./support/test.js";

const FOLDER = new URL("../../lessons/", import.meta.url);
const LESSONS = readdirSync(FOLDER).sort().map((name) => JSON.parse(readFileSync(new URL(name, FOLDER), "utf8")));

const PLAY = [null, "Play"];
/** For each screen: a wrong answer, if it asks for one, and then the right ones. Squares are tapped, and the rest pressed. */
const ANSWERS = {
  puzzle: [["a1", "b1"], ["b1", "d1"], ["a4", "c5"], ["One or two", "Exactly one"], ["a1", "a2"], ["a4,c3", "c3", "a4", "a2", "b4", "c1", "d3"]],
  "every-board": [["16", "1,820"], ["A day", "140 years"], ["16", "256"], PLAY, ["1", "0"], ["a8", "e7"]],
  backtracking: [["b4", "a4"], ["a3", "c3"], ["Skip row 2", "Take back C3"], ["a4", "c3", "d3"], ["a2", "b2", "b2", "d3", "a4"], ["a4", "b4", "d3", "a2", "c1"], ["8", "218"], PLAY],
  tree: [["1", "4"], ["3", "2"], PLAY, ["a4", "b4", "d3", "a2"], ["1", "4"], ["a4", "b2"], PLAY],
  checking: [["1", "3"], ["b3", "a3"], ["a6", "d4"], ["1", "3"], ["a4", "e4"], ["Column A", "Column C"], PLAY],
  "looking-ahead": [["b1", "a1"], PLAY, ["d2", "a1"], ["d2", "b3"], ["a5", "a3"], ["b5", "d3", "g1"], ["Backtracking", "MRV"]],
  search: [["a2", "c1"], ["4", "12"], PLAY, ["Time", "Memory"], ["1", "3"], ["BFS", "A*"], PLAY],
  repair: [["1", "3"], ["a8", "b8"], PLAY, ["Look again", "Start from a new board"], ["c3", "c2"], PLAY, [null, "Run"]],
};

/** The longest stretch of a text with no figure or square in it. */
const longestPlainPart = (text) => text.split(/\{.*?\}/).sort((one, other) => other.length - one.length)[0];
const told = (page) => page.locator(".told");
const link = (page, name) => page.getByRole("link", { name });
const answer = (app, name) => (/^[a-h]\d$/.test(name) ? app.square(name).click() : app.press(name));

for (const [index, { id, title, screens }] of LESSONS.entries()) {
  test(`“${title}” is played to its end on a phone, with wrong answers and right ones`, async ({ app, page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await app.open();
    await app.goTo("Learn");
    await link(page, title).click();
    expect(ANSWERS[id]).toHaveLength(screens.length);

    for (const [screen, [wrong, ...right]] of ANSWERS[id].entries()) {
      if (screen > 0) await app.press("Next");
      await expect(page.getByText(`${screen + 1} of ${screens.length}`)).toBeVisible();
      if (wrong) {
        const before = await app.board.innerHTML();
        for (const name of wrong.split(/,(?=[a-h])/)) await answer(app, name);
        await expect(app.narration).toContainText(/^(Not quite|Dead end)\. .{20}/);
        await expect(app.narration).toBeInViewport({ ratio: 0.99 });
        expect(await app.board.innerHTML()).not.toBe(before);
        await expect(told(page)).toBeEmpty();
      }
      for (const name of right) await answer(app, name);
      await expect(told(page)).toContainText(longestPlainPart(screens[screen].then), { timeout: 60_000 });
      for (const part of [told(page), app.board]) await expect(part).toBeInViewport({ ratio: 0.99 });
    }

    const board = await app.board.evaluate(({ dataset }) => [dataset.n, dataset.queens]);
    await link(page, "Open this board in").click();
    await expect(page).not.toHaveURL(/learn/);
    await expect(page.getByRole("heading", { level: 1 })).not.toHaveText("Learn");
    await app.ready();
    expect(await app.board.evaluate(({ dataset }) => [dataset.n, dataset.queens])).toEqual(board);
    await app.open("#/learn");
    await expect(page.getByRole("listitem").nth(index)).toContainText("Done");
  });
}

test("a lesson is done by keys alone", async ({ app, page }) => {
  const tabTo = async (part) => {
    for (let presses = 0; presses < 20 && !(await part.evaluate((element) => element.contains(document.activeElement))); presses++) await page.keyboard.press("Tab");
  };
  await app.open("#/learn?lesson=backtracking&screen=2");
  await tabTo(app.board);
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(app.narration).toContainText("The queen on A4 attacks A3");
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expectQueens(app, "A4 C3");
  for (const name of ["Next", "Take back C3"]) {
    await tabTo(app.button(name));
    await page.keyboard.press("Enter");
  }
  await expect(told(page)).toContainText("called backtracking");
});

test("nothing is locked, and the list leads back to where a lesson was left", async ({ app, page }) => {
  await app.open("#/learn?lesson=7");
  await app.press("Skip", "Skip", "Skip", "Back");
  await expect(page).toHaveURL(/lesson=search&screen=3$/);
  expect(await app.stored(`${LESSONS_KEY}/search`)).toEqual({ version: 1, search: { screen: 3, done: [3], finished: false } });
  await app.open("#/learn");
  await link(page, "Go on from 3 of 7").click();
  await expect(page.getByText("Breadth-first search")).toBeVisible();
});

test("the board of a question can be put back after a wrong answer has replaced it", async ({ app }) => {
  await app.open("#/learn?lesson=backtracking&screen=3");
  await app.press("Start again");
  await expectQueens(app, "");
  await app.press("Show the question’s board again");
  await expectQueens(app, "A4 C3");
});

test("Next lesson goes on where that one was left, and the Learn tab leads to the list", async ({ app, page }) => {
  await app.open("#/learn?lesson=tree&screen=6");
  await app.open("#/learn?lesson=backtracking&screen=8");
  await link(page, "Next lesson").click();
  await expect(page).toHaveURL(/lesson=tree&screen=6$/);
  await app.goTo("Learn");
  await expect(link(page, "Go on from 6 of 7")).toBeVisible();
});

test("an embedded lesson has its data, and an embedded question its rule", async ({ app, page }) => {
  await page.setViewportSize({ width: 720, height: 480 });
  await app.open("#/learn?lesson=checking&screen=2&embed=1");
  await expect(page.getByRole("table", { name: "Lookup arrays" })).toBeInViewport({ ratio: 0.99 });
  await app.open("#/watch?algo=mrv&step=21&predict=1&embed=1");
  await expect(page.getByText(/^MRV .* fewest safe squares/)).toBeInViewport({ ratio: 0.99 });
});

test("the stored version 1 progress opens whole", async ({ app, page }) => {
  await app.open();
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [LESSONS_KEY, fixture("lessons-v1.json")]);
  await app.open("#/learn");
  await expect(page.locator(".standing")).toHaveText(["Done", "Start", "Go on from 4 of 8", "", "", "", "", ""]);
});

test("an embedded lesson leads to the next one embedded, and stores nothing", async ({ app, page }) => {
  await page.setViewportSize({ width: 720, height: 480 });
  await app.open("#/learn?lesson=puzzle&screen=6&embed=1");
  for (const name of ["a2", "b4", "c1", "d3"]) await app.square(name).click();
  await expect(link(page, "Open this board in Sandbox")).toHaveAttribute("target", "_blank");
  await link(page, "Next lesson").click();
  await expect(page).toHaveURL(/lesson=every-board&embed=1$/);
  for (const part of [app.board, app.button("1,820"), app.button("Skip")]) await expect(part).toBeInViewport({ ratio: 0.99 });
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("Predict says why a guess is wrong, and scores first tries", async ({ app }) => {
  await app.open("#/watch?n=4");
  await app.press("Predict");
  for (const [square, reply] of [
    ["a4", "Right."],
    ["b3", "The queen on A4 attacks B3"],
    ["d3", "a safe square further left comes first"],
    ["c3", "Right."],
    ["a4", "Only the newest queen can come off"],
    ["c3", "Right."],
    ["c3", "tried already"],
  ]) {
    await app.square(square).click();
    await expect(app.narration).toContainText(reply);
  }
  await expectStat(app, "predicted", 1);
  await expectStat(app, "asked", 4);
  await app.press("Show the move");
  await expectQueens(app, "A4 D3");
  await expect(app.narration).toContainText("D3 is the first safe square");
  await app.press("Step forward");
  await expectQueens(app, "A4 B2 D3");
});

test("a link puts one question, with nothing on show that answers it", async ({ app, page }) => {
  await app.open("#/watch?n=4&step=7");
  await expect(app.narration).toContainText("C3");
  await app.press("Predict");
  await app.open(new URL(await app.sharedLink()).hash);
  await expect(app.narration).toContainText("What happens next?");
  await expect(page.getByRole("treeitem").first()).toBeVisible();
  expect(await page.locator(".side").innerHTML()).not.toMatch(/C3|D3|B4/);
  await expect(page.locator("[data-look=ghost]")).toHaveCount(0);
  await app.press("Stop predicting");
  await expect(app.region("Log")).toContainText("C3");
});
