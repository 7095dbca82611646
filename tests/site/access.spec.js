import { expect, expectStat, test } from "./support/test.js";

for (const link of ["#/watch?step=2976", "#/sandbox", "#/solutions", "#/search", "#/local"]) {
  test(`the board of ${link} is a grid with one tab stop and arrow keys`, async ({ app, page }) => {
    await app.open(link);
    await app.button("Settings").focus();
    await page.keyboard.press("Tab");
    await expect(page.getByRole("grid").getByRole("gridcell").first()).toBeFocused();
    for (const key of ["PageDown", "ArrowRight", "ArrowUp"]) await page.keyboard.press(key);
    await expect(app.square("b2")).toBeFocused();
    await expect(page.locator(".focus-ring")).toBeVisible();
    await page.keyboard.press("Tab");
    await expect(app.board.locator(":focus")).toHaveCount(0);
  });
}

test("the board's focus ring is for the keyboard alone", async ({ app, page }) => {
  const ring = page.locator(".focus-ring");
  await app.open("#/sandbox");
  await app.square("c4").click();
  await page.keyboard.press("Control+z");
  await expect(ring).toBeHidden();
  await page.keyboard.press("ArrowRight");
  await expect(ring).toBeVisible();
  await app.square("d4").click();
  await expect(ring).toBeHidden();
});

test("Watch's squares say who attacks them, and take the arrows only from the keyboard", async ({ app, page }) => {
  await app.open("#/watch?step=2976");
  await expect(app.square("e6")).toHaveAccessibleName("E6, queen");
  await expect(app.square("b3")).toHaveAccessibleName("B3, attacked by B5 and E6");
  await app.square("b3").click();
  await page.keyboard.press("ArrowRight");
  await expectStat(app, "step", 2_977);
  await app.square("b3").focus();
  await page.keyboard.press("ArrowRight");
  await expect(app.square("c3")).toBeFocused();
  await expectStat(app, "step", 2_977);
});

test("a manual step and the result are announced, and playback is not", async ({ app }) => {
  await app.useSettings({ interval_us: 20_000 });
  await app.open("#/watch?n=5&first=1");
  await app.press("Step forward");
  await expect(app.narration).toHaveAttribute("aria-live", "polite");
  await app.narration.evaluate((sentence) => {
    window.announced = [];
    new MutationObserver(() => sentence.ariaLive === "polite" && window.announced.push(sentence.textContent)).observe(sentence, {
      subtree: true,
      characterData: true,
    });
  });
  await app.press("Play");
  await expectStat(app, "solutions", 1);
  expect(await app.page.evaluate(() => [...new Set(window.announced)])).toEqual([await app.narration.textContent()]);
});

test("? lists the shortcuts, which can be turned off", async ({ app, page }) => {
  await app.open("#/watch?step=5");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Play or pause");
  await app.press("Use shortcuts", "Close");
  await page.reload();
  await app.ready();
  for (const key of ["ArrowRight", " ", "?"]) await page.keyboard.press(key);
  await app.frames(5);
  await expectStat(app, "step", 5);
  await expect(app.button("Play")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the help has the rules, the history and the usual questions", async ({ app, page }) => {
  await app.open();
  await app.press("Help");
  await expect(page.getByRole("dialog")).toContainText(/none attacks another.*Benchmark.*1848/s);
  await app.press("Questions");
  await expect(page.getByRole("dialog").getByRole("heading", { level: 3 })).toHaveCount(6);
});

test("a figure's meaning can be pointed at, and Escape puts it away", async ({ app, page }) => {
  await app.open("#/watch?step=2976");
  await app.stat("pruned").hover();
  await page.getByRole("tooltip").hover();
  // It would go at the end of a transition.
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map((animation) => animation.finished)));
  await expect(page.getByRole("tooltip")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("tooltip")).toHaveCount(0);
});

test("a line chart has its figures as a table", async ({ app, page }) => {
  await app.open("#/local?algo=hill-climbing&queens=a4,b3,c2,d5,e4,f3,g2,h3");
  await page.getByText("As a table").click();
  await expect(page.getByRole("cell").first()).toBeVisible();
  expect((await page.getByRole("cell").allTextContents()).slice(0, 4)).toEqual(["0", "17", "1", "12"]);
});

test("with reduced motion nothing slides", async ({ app, page }) => {
  const motions = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    await app.open("#/solutions");
    await page.evaluate(() => addEventListener("transitionrun", (event) => (window.hasSlid ||= event.target.matches(".piece"))));
    await app.press("Rotate");
    await app.frames(5);
    return page.evaluate(() => Boolean(window.hasSlid));
  };
  expect([await motions("no-preference"), await motions("reduce")]).toEqual([true, false]);
});

/** Runs in a page: the largest share of any 341×256 pixels whose luminance swings by a tenth between two pictures. */
async function largestFlash(pictures) {
  const linear = (byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  let [before, largest] = [undefined, 0];
  for (const picture of pictures) {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0))]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, width, height);
    const now = Float32Array.from({ length: width * height }, (_, at) => 0.2126 * linear(data[4 * at]) + 0.7152 * linear(data[4 * at + 1]) + 0.0722 * linear(data[4 * at + 2]));
    for (let top = 0; before && top + 256 <= height; top += 32) {
      for (let left = 0; left + 341 <= width; left += 32) {
        let changed = 0;
        for (let y = top; y < top + 256; y++) for (let x = left; x < left + 341; x++) changed += Math.abs(now[y * width + x] - before[y * width + x]) >= 0.1;
        largest = Math.max(largest, changed / (341 * 256));
      }
    }
    before = now;
  }
  return largest;
}

test("top speed changes less of the screen than WCAG counts as a flash", async ({ app, page }) => {
  const flash = async (moveOn = async () => {}) => {
    const pictures = [];
    while (pictures.length < 10) {
      await moveOn(pictures.length);
      pictures.push((await page.screenshot()).toString("base64"));
    }
    return page.evaluate(largestFlash, pictures);
  };
  await app.useSettings({ interval_us: 1, heatmap: true });
  await app.open("#/watch?n=14");
  await app.press("Play");
  expect(await flash()).toBeLessThan(0.25);
  await expect(app.button("Pause")).toBeVisible();

  // With everything drawn, as it is at rest, the same measure does find one.
  await app.press("Pause");
  expect(await flash((picture) => app.slider("Timeline").fill(String(picture * 9_001)))).toBeGreaterThan(0.25);
});
