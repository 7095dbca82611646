import { expect, expectQueens, expectStat, reference, test } from "./support/test.js";

const FIRST_SOLUTION = "A8 B2 C4 D1 E7 F5 G3 H6";

test("Play takes 8×8 through its 92 solutions", async ({ app }) => {
  await app.open();
  await app.slider("Speed").fill("14");
  await app.press("Play");
  await expect(app.narration).toHaveText("Finished. Every branch was tried: 8×8 has 92 solutions.");
  await expectStat(app, "step", 33_588);
  await expect(app.button("Play")).toBeVisible();
  await expect(app.region("Gallery").getByRole("button", { name: "Solution 92 " })).toBeInViewport();
});

for (const { link, queens, ...figures } of reference.watch.filter((row) => !/n=[136]&/.test(row.link))) {
  test(`the reference figures hold at ${link}`, async ({ app }) => {
    await app.open(link);
    expect(await app.board.getAttribute("data-queens")).toBe(queens);
    for (const [name, value] of Object.entries(figures)) expect(await app.value(name), name).toBe(value);
  });
}

test("each transport button goes where it says", async ({ app }) => {
  await app.open("#/watch?n=4");
  for (const [button, step] of [
    ["Step forward", 1],
    ["Next solution", 57],
    ["Step back", 56],
    ["Go to end", 138],
    ["Previous solution", 86],
    ["Reset", 0],
  ]) {
    await app.press(button);
    await expectStat(app, "step", step);
  }
  await expect(app.button("Step back")).toBeDisabled();
  await app.slider("Timeline").fill("57");
  await expectQueens(app, "A2 B4 C1 D3");
});

test("playback can stop at moves only, or at solutions only", async ({ app }) => {
  await app.open();
  await app.choose("Stop at", "Moves only");
  await app.press("Step forward", "Step forward", "Step forward");
  await expectStat(app, "moves", 3);
  await app.choose("Stop at", "Solutions only");
  await app.press("Step forward");
  await expectStat(app, "moves", 218);
  await expectQueens(app, FIRST_SOLUTION);
});

test("First solution only ends the run there", async ({ app }) => {
  await app.open();
  await app.press("First solution only", "Go to end");
  await expectStat(app, "total-steps", 1_858);
  await expectQueens(app, FIRST_SOLUTION);
});

test("the keys work anywhere, but yield to a control that uses them", async ({ app, page }) => {
  await app.open();
  for (const [key, step] of [["ArrowRight", 1], ["Shift+ArrowRight", 1_858], ["ArrowLeft", 1_857], ["Home", 0]]) {
    await page.keyboard.press(key);
    await expectStat(app, "step", step);
  }
  await app.press("Options");
  await app.button("Heatmap").press("Space");
  await expect(app.option("Heatmap")).toHaveAttribute("aria-pressed", "true");
  await app.slider("Board size").press("ArrowRight");
  await expect(app.board).toHaveAttribute("data-n", "9");
  await expectStat(app, "step", 0);

  await app.button("Rays").click();
  await page.keyboard.press("Space");
  await expect(app.button("Pause")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(app.button("Play")).toBeVisible();
  await expect(app.option("Rays")).toHaveAttribute("aria-pressed", "false");
});

test("the board follows the size slider while it is still held", async ({ app, page }) => {
  await app.open();
  await app.press("Options");
  const box = await app.slider("Board size").boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width, box.y + box.height / 2, { steps: 8 });
  await expect(app.board.locator("[data-square]")).toHaveCount(26 * 26);
  await page.mouse.move(box.x, box.y + box.height / 2, { steps: 8 });
  await expect(app.board.locator("[data-square]")).toHaveCount(1);
  await expect(app.sizeField).toHaveValue("1");
});

test("fixed queens that a smaller board drops come back with the size", async ({ app }) => {
  await app.open("#/watch?queens=b4,d5");
  await app.press("4");
  await expectQueens(app, "B4");
  await app.press("8");
  await expectQueens(app, "B4 D5");
  await app.press("Remove fixed queens");
  await expectQueens(app, "");
});

test("each figure explains itself on hover and on focus", async ({ app, page }) => {
  await app.open("#/watch?step=2976");
  await expect(app.stat("comparisons")).toBeHidden();
  await app.press("More figures");
  await app.stat("comparisons").hover();
  await expect(page.getByRole("tooltip")).toContainText("three arrays");
  await page.mouse.move(0, 0);
  await page.getByRole("group", { name: "Pruned" }).focus();
  await expect(page.getByRole("tooltip")).toHaveText([/has skipped so far/]);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("tooltip")).toHaveCount(0);
});

test("a log line jumps to its step, and the log clears on demand", async ({ app }) => {
  await app.open("#/watch?step=2976");
  const lines = app.region("Log").getByRole("listitem");
  await lines.filter({ hasText: "Placed F4" }).click();
  await expectStat(app, "step", 2_972);
  await app.press("Clear log", "Enlarge", "Shrink");
  await expect(app.region("Log")).toBeVisible();
  await expect(lines).toHaveCount(0);
  await app.press("Step forward");
  await expect(lines).toHaveText([/2,973 +Check A3/]);
});

test("a gallery click loads a solution, and the later ones stay within reach", async ({ app }) => {
  await app.open("#/watch?step=2976");
  const cards = app.region("Gallery").getByRole("button");
  await cards.first().click();
  await expectQueens(app, FIRST_SOLUTION);
  await cards.nth(2).click();
  await expectStat(app, "solutions", 3);
  await app.press("Reset");
  await expect(cards).toHaveCount(0);
});

test("the gallery scrolls through 14,200 solutions with few elements", async ({ app }) => {
  await app.open("#/watch?n=12&step=end");
  const cards = app.region("Gallery").getByRole("button");
  await expect(cards.last()).toContainText("Solution 14,200");
  await expect(cards.last()).toBeInViewport();
  await app.region("Gallery").locator(".windowed").evaluate((list) => list.scrollTo(0, 0));
  await expect(cards.first()).toContainText("A12 B4 C11 D1 E10 F6 G3 H9 I2 J8 K5 L7");
  expect(await cards.count()).toBeLessThan(30);
});

test("playback leaves alone a log that the user has scrolled back", async ({ app }) => {
  await app.useSettings({ interval_us: 10_000 });
  await app.open("#/watch?step=500");
  await app.press("Play");
  await app.region("Log").locator(".windowed").hover();
  await app.page.mouse.wheel(0, -50_000);
  const first = app.region("Log").getByRole("listitem").first();
  await expect(first).toHaveText(/^\d\d? /);
  await app.frames(5);
  const [line, step] = [await first.textContent(), await app.value("step")];
  await expect.poll(() => app.value("step")).toBeGreaterThan(step + 50);
  await expect(first).toHaveText(line);
});

test("a long run plays before it is indexed", async ({ app, page }) => {
  await page.route("**/index_worker_bg.wasm*", () => {});
  await app.open("#/watch?n=26");
  await app.press("Play");
  await expect.poll(() => app.value("step")).toBeGreaterThan(2);
  await expectStat(app, "total-steps", "");
});

test("playing makes sound, until it is muted", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (...when) {
      window.notes++;
      start.apply(this, when);
    };
  });
  await app.useSettings({ interval_us: 10_000 });
  await app.open();
  await app.press("Play");
  await page.waitForFunction(() => window.notes > 1);
  await app.press("Mute");
  const notes = await page.evaluate(() => window.notes);
  await app.frames(40);
  expect(await page.evaluate(() => window.notes)).toBe(notes);
});
