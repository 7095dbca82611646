// The embedded view and the presentation.
import { SETTINGS_KEY } from "./support/app.js";
import { PAGES } from "./support/pages.js";
import { expect, expectQueens, expectStat, test } from "./support/test.js";

const scrolls = (page) =>
  page.evaluate(() => [document.documentElement, document.querySelector("main")].some((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth));

for (const [width, height] of [[300, 150], [320, 480], [480, 320], [500, 500], [720, 480], [1200, 400], [1000, 1400]]) {
  test(`an embedded Watch is a board, a sentence and a transport that fit ${width}×${height}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open("#/watch?step=2976&embed=1");
    for (const part of [app.board, app.narration, app.button("Play"), app.button("Go to end"), app.slider("Timeline"), page.getByRole("link")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect(await scrolls(page)).toBe(false);
    await expect(page.getByRole("navigation").or(page.getByRole("region", { name: /Figures|Log/ }))).toHaveCount(0);
  });
}

test("every page fits an embedded frame of any shape, with its board or its count in view", async ({ app, page }) => {
  for (const link of PAGES) {
    await app.open(`${link}&embed=1`);
    for (const width of [200, 300, 360, 480, 720, 1400]) {
      for (const height of [150, 220, 280, 400, 540, 900]) {
        await page.setViewportSize({ width, height });
        const frame = `${link} in ${width}×${height}`;
        expect.soft(await scrolls(page), frame).toBe(false);
        const box = await (link.startsWith("#/benchmark") ? app.stat("solutions") : app.board).boundingBox();
        expect.soft(box.y >= 0 && box.y + box.height <= height, frame).toBe(true);
      }
    }
  }
});

for (const [width, height] of [[1366, 768], [1024, 768], [1920, 1080], [390, 844]]) {
  test(`every page fits a presentation at ${width}×${height}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    for (const link of PAGES) {
      await app.open(link);
      await app.press("Present");
      await expect(app.button("Stop presenting")).toBeVisible();
      expect.soft(await scrolls(page), link).toBe(false);
    }
  });
}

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
  await expect(full.getByRole("navigation")).toBeVisible();
  await expect(full.locator("[data-stat=step]")).toHaveAttribute("data-value", "2977");
});

test("an embedded page starts silent, and stores neither its sound nor its board", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (...when) {
      window.tones++;
      start.apply(this, when);
    };
  });
  await app.open("#/sandbox?n=4&embed=1");
  await app.square("a2").click();
  await expectQueens(app, "A2");
  expect(await page.evaluate(() => window.tones)).toBe(0);
  await app.press("Unmute");
  await app.square("b4").click();
  await expect.poll(() => page.evaluate(() => window.tones)).toBeGreaterThan(0);
  expect(await page.evaluate((key) => [localStorage.getItem(key), localStorage.length], SETTINGS_KEY)).toEqual([null, 0]);
});

test("a presentation has large type, takes a clicker's keys, and lasts until Escape", async ({ app, page }) => {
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
  await expect(page.getByRole("navigation")).toBeVisible();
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
