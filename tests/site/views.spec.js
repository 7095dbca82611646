// The embedded view and the presentation.
import { SETTINGS_KEY } from "./support/app.js";
import { LESSON_PAGES, PAGES } from "./support/pages.js";
import { countTones, stayInWindow } from "./support/spies.js";
import { expect, expectQueens, expectStat, test } from "./support/test.js";

const scrolls = (page) =>
  page.evaluate(() => [document.documentElement, document.querySelector("main")].some((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth));

test("an embedded Watch is a board, a sentence and a transport that fit its frame", async ({ app, page }) => {
  await app.open("#/watch?step=2976&embed=1");
  for (const [width, height] of [[300, 150], [320, 480], [480, 320], [500, 500], [720, 480], [1200, 400], [1000, 1400]]) {
    await app.resize(width, height);
    for (const part of [app.board, app.narration, app.button("Play"), app.button("Go to end"), app.slider("Timeline"), page.getByRole("link")]) {
      await expect(part, `${width}×${height}`).toBeInViewport({ ratio: 0.99 });
    }
    expect(await scrolls(page)).toBe(false);
    await expect(page.getByRole("navigation").or(page.getByRole("region", { name: /Figures|Log/ }))).toHaveCount(0);
  }
});

/** Runs in a page with a frame, which is far quicker to resize than a window. Gives the sizes that do not fit. */
function misfits(hero) {
  const frame = document.querySelector("iframe");
  const find = (selector) => frame.contentDocument.querySelector(selector);
  const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth;
  const sizes = [200, 300, 360, 480, 720, 1400].flatMap((width) => [150, 220, 280, 400, 540, 900].map((height) => ({ width, height })));
  return sizes.filter((size) => {
    Object.assign(frame, size);
    const { top, bottom } = find(hero).getBoundingClientRect();
    return frame.contentWindow.innerHeight !== size.height || overflows(find("html")) || overflows(find("main")) || top < 0 || bottom > size.height || bottom === top;
  });
}

/** What matters most on the pages that have no board. */
const HEROES = { "#/benchmark?n=8&run=1": "[data-stat=solutions]", "#/check": "textarea", "#/check?example=totals": ".verdict-sentence", "#/program": ".run-buttons" };

test("every page fits an embedded frame of any shape, with its board or its count in view", async ({ app, page }) => {
  for (const link of [...PAGES, "#/watch?race=branch-and-bound&algo=forward-checking&step=end"]) {
    await page.route("**/lecture.html", (route) => route.fulfill({ contentType: "text/html", body: `<link rel=icon href=logo.svg><iframe src="./${link}${link.includes("?") ? "&" : "?"}embed=1"></iframe>` }));
    await page.goto(`${app.siteUrl}lecture.html`);
    await page.frameLocator("iframe").locator("main[data-state=ready]").waitFor();
    await page.frames()[1].evaluate(() => document.fonts.ready);
    expect.soft(await page.evaluate(misfits, HEROES[link] ?? "[data-board]"), link).toEqual([]);
  }
});

test("a lesson fits Share's frame and a presentation, and in a small frame it scrolls only downwards", async ({ app, page }) => {
  const screens = LESSON_PAGES.filter((link) => link.includes("lesson="));
  const scrollsAcross = () => page.evaluate(() => [document.documentElement, document.querySelector("main")].some((box) => box.scrollWidth > box.clientWidth));
  await page.addInitScript(stayInWindow);
  await app.open();
  for (const link of screens) {
    await app.follow(`${link}&embed=1`);
    await app.resize(720, 480);
    expect.soft(await scrolls(page), link).toBe(false);
    await expect(app.button("Back").or(app.button("Skip")).last(), link).toBeInViewport({ ratio: 0.99 });
    await app.resize(300, 400);
    expect.soft(await scrollsAcross(), link).toBe(false);
  }
  await app.resize(1366, 768);
  await app.follow(screens[0]);
  await app.press("Present");
  for (const link of screens) {
    await app.follow(link);
    await expect(app.button("Stop presenting")).toBeVisible();
    expect.soft(await scrolls(page), `${link} presented`).toBe(false);
  }
});

test("every page fits a presentation on a projector, a tablet and a phone", async ({ app, page }) => {
  await page.addInitScript(stayInWindow);
  await app.open();
  await app.press("Present");
  for (const link of PAGES) {
    await app.follow(link);
    await expect(app.button("Stop presenting")).toBeVisible();
    for (const [width, height] of [[1366, 768], [1024, 768], [1920, 1080], [390, 844]]) {
      await app.resize(width, height);
      expect.soft(await scrolls(page), `${link} at ${width}×${height}`).toBe(false);
    }
  }
});

test("Share's code embeds this moment in another page, which links back to the full one", async ({ app, page, context }) => {
  await app.open("#/watch?step=2976");
  await app.press("Share");
  const snippet = await page.getByRole("textbox", { name: "Embed code" }).inputValue();
  await page.route("**/lecture.html", (route) => route.fulfill({ contentType: "text/html", body: `<link rel=icon href=logo.svg>${snippet}` }));
  await page.goto(`${app.siteUrl}lecture.html`);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Step forward" }).click();
  await expect.poll(() => page.frames()[1].url()).toMatch(/step=2977&embed=1$/);

  const [full] = await Promise.all([context.waitForEvent("page"), frame.getByRole("link", { name: "Open the full page" }).click()]);
  await expect(full.getByRole("navigation", { name: "Sections" })).toBeVisible();
  await expect(full.locator("[data-stat=step]")).toHaveAttribute("data-value", "2977");
});

test("an embedded page starts silent, and stores neither its sound nor its board", async ({ app, page }) => {
  await page.addInitScript(countTones);
  await app.open("#/sandbox?n=4&embed=1");
  await app.square("a2").click();
  await expectQueens(app, "A2");
  expect(await page.evaluate(() => window.tones)).toBe(0);
  await app.press("Unmute");
  await app.square("b4").click();
  await expect.poll(() => page.evaluate(() => window.tones)).toBeGreaterThan(0);
  expect(await page.evaluate((key) => [localStorage.getItem(key), localStorage.length], SETTINGS_KEY)).toEqual([null, 0]);
});

test("a presentation has large type, takes a clicker's keys, and lasts until Escape", { tag: "@whole-browser" }, async ({ app, page }) => {
  const typeSize = () => app.narration.evaluate((sentence) => parseFloat(getComputedStyle(sentence).fontSize));
  await app.open("#/watch?step=2976");
  const usual = await typeSize();
  await app.press("Present");
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  expect(await typeSize()).toBeGreaterThan(2 * usual);
  await page.keyboard.press("PageDown");
  await expectStat(app, "step", 2_977);

  await page.evaluate(() => (location.hash = "#/solutions?n=4"));
  await expectQueens(app, "A2 B4 C1 D3");
  await expect(page.getByRole("navigation")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("navigation", { name: "Sections" })).toBeVisible();
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(false);
});

test("an enlarged tree is presented beside the board", async ({ app, page }) => {
  await app.open("#/watch?n=4&step=57");
  await app.press("Enlarge", "Present");
  for (const part of [app.board, page.getByRole("tree"), app.button("Play")]) await expect(part).toBeInViewport({ ratio: 0.99 });
  const [panel, transport] = [await app.region("Search tree").boundingBox(), await app.region("Playback").boundingBox()];
  expect(panel.y + panel.height).toBeLessThanOrEqual(transport.y);
  await app.press("Shrink");
  await expect(app.stat("checks")).toBeVisible();
});

test("a presentation does without a full screen that is refused", async ({ app, page }) => {
  await page.addInitScript(() => (Element.prototype.requestFullscreen = () => Promise.reject(new TypeError("Refused"))));
  await app.open();
  await app.press("Present", "Step forward", "Stop presenting");
  await expect(app.region("Log")).toContainText("Check A8");
});
