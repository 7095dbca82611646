// The frame: a first screen that a newcomer can take in, and results that are in view.
import { SETTINGS_KEY } from "./support/app.js";
import { stayInWindow } from "./support/spies.js";
import { expect, expectStat, test } from "./support/test.js";

const WHOLE = { ratio: 0.99 };

test("the bare address has at most 35 controls, says what the puzzle is, and offers the first lesson", async ({ app, page }) => {
  await app.open();
  const controls = page.locator("a[href], button, input, select, textarea, summary, [tabindex='0']").filter({ visible: true });
  expect(await controls.count()).toBeGreaterThan(10);
  expect(await controls.count()).toBeLessThanOrEqual(35);
  await expect(page.locator(".primary").filter({ visible: true })).toHaveText(["Play"]);
  await expect(page.locator(".welcome h2")).toContainText(/queens/);
  await page.locator(".welcome").getByRole("link", { name: "Learn how it works" }).click();
  await expect(page.getByRole("heading", { name: "1. The puzzle" })).toBeVisible();
});

test("the speed is automatic until the visitor chooses one, and Settings gives that back", async ({ app }) => {
  await app.open();
  await expect(app.slider("Speed")).toHaveAttribute("aria-valuetext", /Auto/);
  await app.slider("Speed").fill("9");
  await app.open();
  await expect(app.slider("Speed")).toHaveAttribute("aria-valuetext", "10 ms");
  await app.press("Settings", "Automatic speed", "Close");
  await expect(app.slider("Speed")).toHaveAttribute("aria-valuetext", /Auto/);
  expect(await app.stored(SETTINGS_KEY)).not.toHaveProperty("interval_us");
});

test("Options is in one place on every page that has it, and what cannot be used takes no room", async ({ app }) => {
  await app.open();
  const places = new Set();
  for (const name of ["Watch", "State search", "Local search", "Benchmark", "Puzzles", "Sandbox", "Solutions"]) {
    await app.goTo(name);
    await expect(app.page.getByRole("heading", { level: 1 })).toHaveText(name);
    const { x, y, width } = await app.button("Options").boundingBox();
    places.add(`${Math.round(x + width)} ${Math.round(y)}`);
    await expect(app.button("Cancel").or(app.region("Gallery"))).toHaveCount(0);
  }
  expect([...places]).toHaveLength(1);
});

test("a page opens with no figure that is only a dash, and State search with Run but no Play", async ({ app, page }) => {
  for (const link of ["#/watch", "#/watch?algo=mrv", "#/puzzles", "#/local?n=1000", "#/benchmark", "#/search"]) {
    await app.open(link);
    await expect(page.locator("[data-stat][data-value='']").filter({ visible: true }), link).toHaveCount(0);
  }
  await expect(app.button("Play")).toBeHidden();
  await app.press("Run");
  await expect(app.button("Play")).toBeEnabled();
  await expect(app.stat("generated").first()).toBeVisible();
});

test("at 1024×768 the board, its sentence, the transport and a panel fit", async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  for (const link of ["", "#/watch?step=2976", "#/watch?algo=forward-checking&step=30", "#/watch?algo=bitwise&step=43"]) {
    await app.open(link);
    for (const part of [app.board, app.narration, app.region("Playback"), app.region("Search tree")]) await expect(part, link).toBeInViewport(WHOLE);
    expect(await page.evaluate(() => document.documentElement.scrollHeight), link).toBe(768);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test("every tab is whole, and N is in view", async ({ app, page }) => {
    await app.open();
    for (const name of ["Watch", "State search", "Local search", "Benchmark", "Sandbox", "Solutions"]) {
      await app.goTo(name);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
      for (const part of [app.sizeField, ...(await page.getByRole("navigation").getByRole("link").all())]) await expect(part, name).toBeInViewport(WHOLE);
    }
  });

  test("Run on State search shows its result", async ({ app }) => {
    await app.open("#/search");
    await app.press("Run");
    await app.ready();
    await expect(app.narration).toContainText(/found a path of \d moves/);
    await expect(app.narration).toBeInViewport(WHOLE);
  });

  test("the board is in view when a solution is chosen", async ({ app, page }) => {
    await app.open("#/solutions");
    await page.locator(".windowed").getByRole("button").nth(3).click();
    await expect(page).toHaveURL(/index=4/);
    await expect(app.board).toBeInViewport(WHOLE);
  });

  test("a paste's verdict outlasts a scroll", async ({ app, page }) => {
    await app.open("#/sandbox");
    await app.paste("2413");
    const verdict = page.getByText(/^Read as/);
    await expect(verdict).toBeInViewport();
    // What a finger that scrolls sends.
    for (const type of ["pointerdown", "pointercancel"]) await app.narration.dispatchEvent(type, { pointerType: "touch" });
    await page.mouse.wheel(0, 300);
    await app.frames(10);
    await expect(verdict).toBeInViewport();
  });
});

test("on a phone held sideways, the whole board is above the transport", async ({ app, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  for (const link of ["", "#/watch?algo=bitwise&step=43", "#/search", "#/local"]) {
    await app.open(link);
    await expect(app.narration, link).toBeInViewport(WHOLE);
    const [board, transport] = [await app.board.boundingBox(), await page.locator(".transport-bar").boundingBox()];
    expect(board.y + board.height, link).toBeLessThanOrEqual(transport.y);
  }
});

test("a wide embed has the panel that its link names", async ({ app, page }) => {
  await page.setViewportSize({ width: 900, height: 500 });
  await app.open("#/watch?n=4&step=57&panel=tree&embed=1");
  for (const part of [app.board, page.getByRole("tree")]) await expect(part).toBeInViewport(WHOLE);
  await expectStat(app, "step", 57);
});

test("a presentation names what it shows", async ({ app, page }) => {
  await page.addInitScript(stayInWindow);
  await app.open("#/watch?algo=backjumping");
  await expect(page.locator(".subject")).toBeHidden();
  await app.press("Present");
  for (const [link, name] of [["#/watch?algo=backjumping", "Backjumping"], ["#/local?algo=genetic", "Genetic algorithm"], ["#/benchmark", "Meet in the middle"]]) {
    await app.follow(link);
    await expect(page.locator(".subject")).toHaveText(name);
    await expect(page.locator(".subject")).toBeInViewport(WHOLE);
  }
});

test("on a phone, Options has a title and a way out", async ({ app }) => {
  await app.resize(390, 844);
  await app.open();
  await app.press("Options");
  await expect(app.options.getByRole("heading", { name: "Options" })).toBeInViewport(WHOLE);
  await app.button("Done").click();
  await expect(app.options).toBeHidden();
});

test("a phone has Present in Settings", async ({ app, page }) => {
  await app.resize(390, 844);
  await app.open();
  await expect(app.button("Present")).toHaveCount(0);
  await app.press("Settings", "Present");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await app.press("Stop presenting");
  await expect(app.button("Settings")).toBeVisible();
});

test("on a phone, a refusal moves out from under Options", async ({ app, page }) => {
  await app.resize(390, 844);
  await app.open("#/watch?n=99");
  const top = async () => (await page.locator(".alert:visible").boundingBox()).y;
  expect(await top()).toBeGreaterThan(422);
  await app.press("Options");
  await expect.poll(top).toBeLessThan(50);
  await app.button("Done").click();
  await expect.poll(top).toBeGreaterThan(422);
});

test("at 1024×768 the last two figures are folded away with the others", async ({ app }) => {
  await app.resize(1024, 768);
  await app.open("#/watch?step=900");
  await expect(app.stat("solutions")).toBeVisible();
  await expect(app.stat("pruned")).toBeHidden();
  await app.press("More figures");
  await expect(app.stat("pruned")).toBeInViewport(WHOLE);
});

test("Compare says first of all that it leaves out the fixed queens", async ({ app, page }) => {
  await app.open("#/watch?queens=a8,c7&panel=compare");
  const note = page.getByText("without the fixed queens");
  await expect(note).toBeInViewport(WHOLE);
  await app.press("Remove fixed queens");
  await expect(note).toBeHidden();
});

test("at 1024×768 a notice leaves the board's sentence in view, and Export's table shows every column", async ({ app, page }) => {
  await app.resize(1024, 768);
  await app.open("#/watch?step=10");
  await app.paste("a2 b4 f1");
  const [notice, sentence] = [await page.locator(".notice").boundingBox(), await app.narration.boundingBox()];
  expect(notice.x).toBeGreaterThanOrEqual(sentence.x + sentence.width);
  await app.press("Export", "Table");
  await expect(page.locator(".preview th").last()).toBeInViewport(WHOLE);
});

test("on a phone, the gallery shows that it has more, and a log's board clears its transport", async ({ app, page }) => {
  await app.resize(390, 844);
  await app.open("#/watch?step=end");
  await page.locator(".gallery").scrollIntoViewIfNeeded();
  await expect(page.locator(".gallery li", { hasText: "Solution 91" })).toBeInViewport({ ratio: 0.2 });
  await app.open("#/check?example=log");
  const [board, transport] = [await app.board.boundingBox(), await page.locator(".transport-bar").boundingBox()];
  expect(board.y + board.height).toBeLessThan(transport.y);
});
