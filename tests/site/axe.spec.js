import axe from "axe-core";
import { LESSON_PAGES, PAGES } from "./support/pages.js";
import { expect, test } from "./support/test.js";

// axe leaves this rule of WCAG 2.2 off unless it is asked for.
const EVERY_RULE = { rules: { "target-size": { enabled: true } } };
/** A theme changes colours alone, so only these rules can judge it differently. */
const COLOUR_RULES = { runOnly: ["color-contrast", "link-in-text-block"] };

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
  for (const link of [...PAGES, ...LESSON_PAGES]) {
    await app.follow(link);
    await expectNoViolations(app, link, ["slate", "obsidian", "monochrome"]);
  }
});

test("axe finds nothing in the dialogs and the other views", async ({ app, page }) => {
  for (const presses of [["Options"], ["Settings"], ["Share"], ["Paste board"], ["Export"], ["Export", "GIF"], ["Export", "Table"], ["Export", "Worksheets"], ["Help"], ["Help", "Questions"], ["Help", "Shortcuts"], ["Present"]]) {
    await app.press(...presses);
    await app.ready();
    await expect(page.getByText("Working it out")).toHaveCount(0);
    await expectNoViolations(app, presses.join(), ["slate"]);
    await page.keyboard.press("Escape");
  }
  for (const link of ["#/watch?step=2976&embed=1", "#/search?run=1&embed=1", "#/watch?n=99"]) {
    await app.follow(link);
    await expectNoViolations(app, link, ["slate"]);
  }
});

test("axe finds nothing on a phone", async ({ app, page }) => {
  await app.resize(390, 844);
  for (const link of [...PAGES, ...LESSON_PAGES]) {
    await app.follow(link);
    expect.soft(await violations(page, EVERY_RULE), link).toEqual([]);
  }
});

test("and it does find text that cannot be read", async ({ app, page }) => {
  await app.narration.evaluate((sentence) => (sentence.style.color = "#222"));
  expect((await violations(page, COLOUR_RULES)).join()).toContain("color-contrast");
});
