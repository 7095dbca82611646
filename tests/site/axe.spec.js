import axe from "axe-core";
import { LESSON_PAGES, MARKING_PAGES, PAGES } from "./support/pages.js";
import { stayInWindow } from "./support/spies.js";
import { expect, test } from "./support/test.js";

// axe leaves this rule of WCAG 2.2 off unless it is asked for.
const EVERY_RULE = { rules: { "target-size": { enabled: true } } };
/** A theme changes colours alone, so only these rules can judge it differently. */
const COLOUR_RULES = { runOnly: ["color-contrast", "link-in-text-block"] };

const BOARD_THEMES = ["slate", "obsidian", "monochrome"];
const PHONE = [390, 844];

const violations = (page, options) =>
  page.evaluate(async (chosen) => {
    const results = await window.axe.run({ ...chosen, resultTypes: ["violations"] });
    return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`);
  }, options);

async function expectNoViolations(app, where, boardThemes) {
  const themes = boardThemes.flatMap((boardTheme) => ["dark", "light"].map((mode) => ({ boardTheme, interface: mode })));
  for (const [index, theme] of themes.entries()) {
    await app.page.evaluate(async (dataset) => {
      Object.assign(document.documentElement.dataset, dataset);
      await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    }, theme);
    expect.soft(await violations(app.page, index ? COLOUR_RULES : EVERY_RULE), `${where} in ${Object.values(theme)}`).toEqual([]);
  }
}

test.beforeEach(async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("#/watch?step=2976");
  await page.evaluate(axe.source);
});

test("axe finds nothing on any page, in any theme", async ({ app }) => {
  for (const link of [...PAGES, ...LESSON_PAGES, ...MARKING_PAGES]) {
    await app.follow(link);
    await expectNoViolations(app, link, BOARD_THEMES);
  }
});

/** For each link, the presses that open a dialog or another view. A board's theme changes nothing in these. */
const DIALOGS = {
  "#/watch?step=2976": [["Options"], ["Settings"], ["Share"], ["Paste board"], ["Export"], ["Export", "GIF"], ["Export", "Slides"], ["Export", "Table"], ["Export", "Worksheets"], ["Help"], ["Help", "Questions"], ["Help", "Shortcuts"], ["Present"]],
  "#/search": [["Options"]],
  "#/local?algo=genetic": [["Options"], ["Copy boards"]],
  "#/puzzles?date=2026-12-21": [["Options"]],
  "#/check?example=diagonal": [["Report"], ["Make a log"]],
  "#/class?task=one&n=6&queens=b6": [["Given queens"], ["Link for students"], ["Options"]],
};

/** What no link in PAGES has on show: a link, and what to do there. */
const STATES = [
  ["#/learn?lesson=backtracking&screen=2", (app) => app.square("b3").click()],
  ["#/learn?lesson=every-board&screen=2", (app) => app.press("140 years")],
  ["#/watch?n=4&step=2&predict=1", (app) => app.square("b3").click()],
  ["#/watch?n=4&step=40&panel=textbook&boards=1"],
  ["#/puzzles?date=2026-12-21", (app) => app.press("Hint", "Hint")],
  ["#/puzzles?n=7&level=easy&seed=0", solveByHints],
  ["#/check?example=right"],
  ["#/check?text=2+4+1+3%0A2+4+1+5+3%0A1+3+5+2+4&size=5"],
  ["#/check?text=[0,1,5,8,6,3,7,2,4]"],
  ["#/search?n=6&match=1", findMatch],
];

async function solveByHints(app) {
  while (!(await app.button("Copy result").isVisible())) await app.press("Hint");
}

async function findMatch(app) {
  await app.page.getByRole("textbox", { name: "Solution cost" }).fill("5");
  await app.page.getByRole("textbox", { name: "Expanded" }).fill("3076");
  await app.press("Find");
  await expect(app.page.getByRole("link", { name: "Apply" }).first()).toBeVisible();
}

async function expectNoneOnAPhone(app, where) {
  const { width, height } = app.page.viewportSize();
  await app.resize(...PHONE);
  expect.soft(await violations(app.page, EVERY_RULE), `${where} on a phone`).toEqual([]);
  await app.resize(width, height);
}

test("axe finds nothing in the dialogs and the other views", async ({ app, page }) => {
  await page.evaluate(stayInWindow);
  for (const [link, ways] of Object.entries(DIALOGS)) {
    await app.follow(link);
    for (const presses of ways) {
      await app.press(...presses);
      await app.ready();
      await expect(page.getByText("Preparing…")).toHaveCount(0);
      await expectNoViolations(app, `${link} ${presses}`, ["slate"]);
      await expectNoneOnAPhone(app, `${link} ${presses}`);
      await page.keyboard.press("Escape");
    }
  }
  const embedded = ["#/watch?step=2976", "#/search?run=1", "#/learn?lesson=tree&screen=3", "#/puzzles?n=7", "#/check?example=log"];
  for (const link of [...embedded.map((full) => `${full}&embed=1`), "#/watch?n=99"]) {
    await app.follow(link);
    await expectNoViolations(app, link, ["slate"]);
  }
});

test("axe finds nothing in an answer, a hint, a result or a verdict, in any theme or on a phone", async ({ app }) => {
  for (const [link, act] of STATES) {
    await app.follow(link);
    await act?.(app);
    await app.ready();
    await expectNoViolations(app, link, BOARD_THEMES);
    await expectNoneOnAPhone(app, link);
  }
});

test("axe finds nothing on a phone", async ({ app, page }) => {
  await app.resize(...PHONE);
  for (const link of [...PAGES, ...LESSON_PAGES, ...MARKING_PAGES]) {
    await app.follow(link);
    expect.soft(await violations(page, EVERY_RULE), link).toEqual([]);
  }
});

test("and it does find text that cannot be read", async ({ app, page }) => {
  await app.narration.evaluate((sentence) => (sentence.style.color = "#222"));
  expect((await violations(page, COLOUR_RULES)).join()).toContain("color-contrast");
});
