// The first screen, and the ways in from it.
import { SETTINGS_KEY } from "./support/app.js";
import { stayInWindow } from "./support/spies.js";
import { expect, expectQueens, expectStat, test } from "./support/test.js";

test("the board solves itself within ten seconds, and a press takes over at step 0", async ({ app, page }) => {
  await page.clock.install();
  await app.open();
  await page.clock.runFor(1_000);
  await expect(app.board).toHaveAttribute("data-queens", /A8/);
  await page.clock.runFor(8_000);
  await expectQueens(app, "A8 B2 C4 D1 E7 F5 G3 H6");
  await expect(page.getByText("Press Play")).toHaveCount(1);
  expect(page.url()).not.toContain("step=");
  await app.press("Step forward");
  await expectStat(app, "step", 1);
  await expectQueens(app, "");
});

test("it stays still after a key, and for a link, an embed, reduced motion or a later visit", async ({ app, page }) => {
  await page.clock.install();
  const expectStill = async () => {
    await page.clock.runFor(3_000);
    await expect(app.narration).toContainText("Ready.");
    await expectQueens(app, "");
  };
  await app.open();
  await page.keyboard.press("Tab");
  await expectStill();
  for (const link of ["#/watch", "#/watch?embed=1"]) {
    await app.open(link);
    await expectStill();
  }
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open();
  await expectStill();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.evaluate((key) => localStorage.setItem(key, '{"version":1,"volume":20}'), SETTINGS_KEY);
  await app.open();
  await expectStill();
});

test("each way in leads to its page, and Teach to worksheets and the lecture", async ({ app, page }) => {
  for (const [name, address] of [["Debug my program", /#\/program/], ["Today’s puzzle", /kind=regions/], ["Teach", /teach=1/]]) {
    await app.open();
    await page.locator(".welcome").getByRole("link", { name }).click();
    await expect(page).toHaveURL(address);
  }
  await page.getByRole("button", { name: "Print worksheets" }).click();
  await expect(page.getByRole("dialog", { name: "Worksheets" })).toContainText("Question 1");
  await app.press("Close");
  await page.getByRole("link", { name: "4. A conflict on 8×8" }).click();
  await expectStat(app, "step", 2976);
});

test("a presentation changes its size and its algorithm, and shows the code and the call stack", async ({ app, page }) => {
  await page.addInitScript(stayInWindow);
  await app.open("#/watch");
  await app.press("Present");
  await app.sizeField.fill("5");
  await app.sizeField.press("Enter");
  await page.getByRole("combobox", { name: "Algorithm" }).selectOption("forward-checking");
  await expect(page.locator(".subject")).toHaveText(/forward checking/i);
  await expect(app.board).toHaveAttribute("data-n", "5");
  await app.press("Show code", "Step forward");
  await expect(app.region("Call stack").getByRole("listitem").first()).toBeInViewport({ ratio: 0.9 });
  for (const part of [app.board, app.region("Code"), app.region("Call stack"), app.button("Stop presenting")]) await expect(part).toBeInViewport({ ratio: 0.99 });
  await app.press("Show tree");
  await expect(page.getByRole("tree")).toBeInViewport({ ratio: 0.99 });
  await expect(app.region("Code")).toHaveCount(0);
});

test("a shared link has a title, a description and a picture", async ({ app, page, request }) => {
  await app.open();
  const content = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect([await content("title"), await content("description")]).toEqual(["N-Queens", expect.stringContaining("puzzle")]);
  const picture = await (await request.get(new URL(await content("image"), app.siteUrl).href)).body();
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);
});

for (const isPresenting of [false, true]) {
  test(`Back and Enter go on with the lecture${isPresenting ? ", in a presentation" : ""}`, async ({ app, page }) => {
    await page.addInitScript(stayInWindow);
    await app.open("#/learn?teach=1");
    await page.getByRole("link", { name: "4. A conflict on 8×8" }).click();
    await expectStat(app, "step", 2976);
    if (isPresenting) await app.press("Present");
    await page.goBack();
    const next = page.getByRole("link", { name: "5. What it saves" });
    await expect(next).toBeFocused();
    await expect(next).toBeInViewport({ ratio: 0.9 });
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL(/panel=complexity/);
  });
}

test("on a phone, a link far down the lecture opens at the top of its page", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open("#/learn?teach=1");
  await page.getByRole("link", { name: /A conflict on 8×8/ }).click();
  await expect(app.narration).toContainText("Conflict.");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
