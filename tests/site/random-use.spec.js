// The `app` fixture fails these on any panic or console error.
import { comeToRest, trackTimers, useAtRandom } from "./support/abuse.js";
import { App } from "./support/app.js";
import { expect, expectQueens, test } from "./support/test.js";

const ROUNDS = 5;
const ACTIONS = 120;
const SIZES = [[390, 844], [1366, 768], [844, 390], [1024, 768], [1366, 768]];

/** A second page has to work out this much of a run again. */
const LATEST_STEP = 1_000_000;

const figuresOf = (page) =>
  page.evaluate(() => {
    const stats = [...document.querySelectorAll("[data-stat]:not([data-stat=total-steps], [data-stat=elapsed-ms])")];
    return { queens: document.querySelector("[data-board]").dataset.queens, ...Object.fromEntries(stats.map(({ dataset }) => [dataset.stat, dataset.value])) };
  });

/** Pauses Watch as the random use left it, and gives the link that Share has for that. */
async function pauseWatch(app) {
  await app.page.evaluate(() => {
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  });
  await app.page.keyboard.press("Escape");
  await app.tab("Watch").click();
  await expect(app.page.getByRole("heading", { level: 1 })).toHaveText(/Watch|Race/);
  await app.page.evaluate((latest) => {
    const timeline = document.querySelector("[aria-label=Timeline]");
    timeline.value = timeline.value > 0 ? timeline.value % latest : timeline.max % latest;
    timeline.dispatchEvent(new Event("input", { bubbles: true }));
  }, LATEST_STEP);
  await app.page.evaluate(() => document.querySelector(".play").textContent.includes("Pause") && document.querySelector(".play").click());
  await app.press("Share");
  const link = await app.page.getByRole("textbox", { name: "Link" }).inputValue();
  await app.press("Close");
  return new URL(link).hash.replace(/&panel=\w+/, "");
}

function attackingPairs(label) {
  const queens = label.split(" ").filter(Boolean).map((name) => [name.charCodeAt(0), Number(name.slice(1))]);
  const attacks = ([a, b], [c, d]) => a === c || b === d || Math.abs(a - c) === Math.abs(b - d);
  return queens.flatMap((queen, index) => queens.slice(0, index).filter((other) => attacks(queen, other))).length;
}

for (const [seed, link] of ["#/watch", "#/watch?n=5&race=mrv", "#/sandbox", "#/solutions", "#/search", "#/local", "#/benchmark"].entries()) {
  test(`${ROUNDS * ACTIONS} random actions from ${link} break nothing and leave nothing running`, async ({ app, page, context }) => {
    await page.addInitScript(trackTimers);
    await app.open(link);
    for (let round = 0; round < ROUNDS; round++) {
      await page.evaluate((start) => (location.hash = start), link);
      await page.evaluate(useAtRandom, [1_000 * (seed + 1) + round, ACTIONS]);
      await page.setViewportSize({ width: SIZES[round][0], height: SIZES[round][1] });

      const shown = await page.evaluate(() => [document.querySelector("[data-queens]")?.dataset.queens, document.querySelector("[data-stat=attacking-pairs]")?.dataset.value]);
      if (!shown.includes(undefined)) expect(Number(shown[1])).toBe(attackingPairs(shown[0]));

      // The engine, starting from nothing in a page of its own, must come to the same figures.
      const fresh = new App(await context.newPage(), app.siteUrl);
      await page.bringToFront();
      await fresh.open(await pauseWatch(app));
      expect(await figuresOf(page)).toEqual(await figuresOf(fresh.page));
      await fresh.page.close();
    }

    await comeToRest(app, "#/watch?n=4&first=1&step=end");
    await expectQueens(app, "A2 B4 C1 D3");
    await expect.poll(() => page.workers().length).toBe(0);
    await expect.poll(() => page.evaluate(() => [...window.pending])).toEqual([]);
  });
}
