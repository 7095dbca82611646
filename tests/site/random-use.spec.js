// The `app` fixture fails these on any panic or console error.
import { comeToRest, trackTimers, useAtRandom } from "./support/abuse.js";
import { App } from "./support/app.js";
import { cancelledParts, isIndexing, onShow, settle } from "./support/screen.js";
import { stayInWindow } from "./support/spies.js";
import { expect, expectQueens, test } from "./support/test.js";

const STARTS = [
  "#/watch", "#/watch?n=5&race=mrv", "#/sandbox", "#/solutions", "#/search?n=5", "#/local", "#/benchmark?n=10", "#/check?example=diagonal", "#/check?example=log", "#/puzzles",
  "#/learn?lesson=tree&screen=3", "#/watch?n=4&algo=arc-consistency&by=column&panel=textbook&match=1", "#/local?n=6&algo=genetic",
  "#/class?example=1&task=all&n=5", "#/variants", "#/puzzles?kind=regions", "#/program?code=print(2413)", "#/learn?teach=1",
];
const SIZES = [[390, 844], [1366, 768], [844, 390], [1024, 768], [1366, 768]];
/** Short bursts stay near their page, and long ones wander. */
const BURSTS = [20, 60, 120, 160, 240];
const ACTIONS = BURSTS.reduce((sum, actions) => sum + actions);
/** RANDOM_ACTIONS=100000 makes a long run of it, with other seeds after these. */
const TESTS = Math.max(STARTS.length, Math.ceil((process.env.RANDOM_ACTIONS ?? 0) / ACTIONS));

function attackingPairs(label) {
  const queens = label.split(" ").filter(Boolean).map((name) => [name.charCodeAt(0), Number(name.slice(1))]);
  const attacks = ([a, b], [c, d]) => a === c || b === d || Math.abs(a - c) === Math.abs(b - d);
  return queens.flatMap((queen, index) => queens.slice(0, index).filter((other) => attacks(queen, other))).length;
}

async function expectSameByLink(app, stranger) {
  await app.page.evaluate(settle);
  const cancelled = await app.page.evaluate(cancelledParts);
  const leftOut = { cancelled, wasIndexing: await app.page.evaluate(isIndexing) };
  const [byHand, { hash }] = [await app.page.evaluate(onShow, leftOut), new URL(app.page.url())];
  // Compare measures whenever it is shown, so its cancelled work would be waited for.
  await (cancelled.includes(".explorer") ? stranger.visit(hash) : stranger.open(hash));
  await stranger.page.locator("main").waitFor();
  const byLink = () => stranger.page.evaluate(onShow, leftOut);
  await expect.configure({ soft: true }).poll(byLink, hash).toEqual(byHand);
  await stranger.page.goto("about:blank");
}

for (let seed = 1; seed <= TESTS; seed++) {
  const link = STARTS[(seed - 1) % STARTS.length];
  test(`${ACTIONS} random actions from ${link} break nothing, equal their link and leave nothing running (seed ${seed})`, async ({ app, page, browser }) => {
    for (const script of [trackTimers, stayInWindow]) await page.addInitScript(script);
    await app.open(link);
    // It shares no storage, and starts from nothing each time.
    const stranger = new App(await browser.newPage({ serviceWorkers: "block" }), app.siteUrl);
    for (const [round, actions] of BURSTS.entries()) {
      await app.follow(link);
      await page.evaluate(useAtRandom, [1_000 * seed + round, actions]);
      await page.setViewportSize({ width: SIZES[round][0], height: SIZES[round][1] });

      const shown = await page.evaluate(() => [document.querySelector("[data-queens]")?.dataset.queens, document.querySelector("[data-stat=attacking-pairs]")?.dataset.value]);
      if (!shown.includes(undefined)) expect(Number(shown[1])).toBe(attackingPairs(shown[0]));
      await expectSameByLink(app, stranger);
    }
    await stranger.page.close();

    await comeToRest(app, "#/watch?n=4&first=1&step=end");
    await expectQueens(app, "A2 B4 C1 D3");
    await expect.poll(() => page.workers().length).toBe(0);
    await expect.poll(() => page.evaluate(() => [...window.pending])).toEqual([]);
  });
}
