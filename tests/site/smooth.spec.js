// What keeps the pages quick must never show as something missing or out of date.
import { noteLastReports } from "./support/spies.js";
import { expect, expectStat, test } from "./support/test.js";

test("fast playback draws the queens of each frame, keeps every panel moving, and leaves nothing behind on Pause", async ({ app, page }) => {
  await app.useSettings({ interval_us: 1_000 });
  await app.open("#/watch?n=12&queens=c1&step=end");
  await app.slider("Timeline").fill("1000");
  await app.press("Play");
  const blur = page.locator(".blur polyline");
  await expect(blur).toBeAttached();
  await expect(page.locator(".piece")).toHaveCount(1);
  const [drawn, hooked] = await blur.evaluate((line) => {
    const names = [...line.points].slice(1, -1).map(({ x, y }) => String.fromCharCode(65 + x / 100) + (12 - y / 100));
    return [[...names, "C1"], document.querySelector("[data-board]").dataset.queens.split(" ")];
  });
  expect(drawn.sort()).toEqual(hooked.sort());

  await expect(app.narration).toContainText("only the queens are drawn");
  const parts = [".tree svg", ".timeline-caption", "[data-stat=checks]", ".log ul", ".gallery ul", ".listing [aria-current]"];
  for (const part of parts.map((selector) => page.locator(selector).first())) await expect(part).not.toHaveText(await part.textContent());

  const link = await app.sharedLink();
  await expect(blur).toHaveCount(0);
  await expect(page.getByRole("treeitem").first()).toBeAttached();
  const other = await app.newTab(new URL(link).hash);
  await expectStat(other, "step", await app.value("step"));
  await expectStat(other, "checks", await app.value("checks"));
  await expect(other.narration).toHaveText(await app.narration.textContent());
  await expect(page.locator(".log-position").last()).toHaveText((await app.value("step")).toLocaleString("en"));
});

test("fast playback shows how far the search has got while it waits for a stop", async ({ app, page }) => {
  await app.useSettings({ interval_us: 1_000 });
  await app.visit("#/watch?n=10&algo=brute-force&stop=solution");
  await app.press("Play");
  const caption = page.locator(".timeline-caption");
  for (let change = 0; change < 2; change++) {
    await expect(caption).toContainText("Searching ahead");
    await expect(caption).not.toHaveText(await caption.textContent());
  }
});

test("a worker is ready once the controls have the focus, and the next run takes it", async ({ app, page }) => {
  await page.addInitScript(noteLastReports);
  await app.open();
  expect(page.workers()).toHaveLength(0);
  const [worker] = await Promise.all([page.waitForEvent("worker"), app.sizeField.focus()]);
  await page.waitForFunction(() => window.lastReports === 1);
  await expectStat(app, "total-steps", 33_588);
  await app.sizeField.fill("12");
  await expectStat(app, "total-steps", 21_078_124);
  expect(page.workers()).toEqual([worker]);
});

// A `:has()` in the wrong place has Chromium restyle the whole page at each step: see docs/architecture.md.
const REPLAYS = ["watch?n=8&step=100", "watch?n=8&step=100&view=present", "watch?n=10&race=mrv", "local?algo=annealing", "check?example=log&step=0"];
for (const [width, height] of [[390, 844], [1366, 768]]) {
  test(`a step restyles little of the page, at ${width}×${height}`, async ({ app, page, browser }) => {
    await page.setViewportSize({ width, height });
    for (const replay of REPLAYS) {
      await app.open(`#/${replay}`);
      await page.evaluate(() => document.querySelector(".play").click());
      await expect(app.button("Pause")).toBeVisible();
      await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline.invalidationTracking"] });
      const caption = page.locator(".timeline-caption");
      for (let step = 0; step < 3; step++) await expect(caption).not.toHaveText(await caption.textContent());
      const { traceEvents } = JSON.parse(await browser.stopTracing());
      const restyles = traceEvents.filter(({ name }) => name === "StyleRecalcInvalidationTracking").map(({ args }) => args.data);
      expect(restyles.length, replay).toBeGreaterThan(0);
      expect(restyles.filter(({ subtree, nodeName }) => subtree && /^(HTML|BODY|MAIN|DIV class='(app|side|stage))/.test(nodeName)), replay).toEqual([]);
    }
  });
}

test("on a device that cannot keep up, the board shows each step and the panels take turns until Pause", async ({ app, page }) => {
  await app.useSettings({ interval_us: 80_000 });
  await app.open("#/watch?n=8&step=100");
  await app.press("Play");
  // Each frame is made to take as long as a step.
  await page.evaluate(() => new Promise((resolve) => {
    const lastLogged = () => Number([...document.querySelectorAll(".log-position")].at(-1).textContent.replace(",", ""));
    const dawdle = () => {
      for (const start = performance.now(); performance.now() - start < 80; );
      if (document.querySelector("[data-stat=step]").dataset.value - lastLogged() > 3) resolve();
      else requestAnimationFrame(dawdle);
    };
    dawdle();
  }));
  await expect(page.locator(".blur")).toHaveCount(0);
  await app.press("Pause");
  await expect(page.locator(".log-position").last()).toHaveText((await app.value("step")).toLocaleString("en"));
});
