import { readFileSync } from "node:fs";
import { expect, expectStat, fixture, test } from "./support/test.js";

const pinned = JSON.parse(fixture("puzzles-regions.json"));
const regionsOf = (link) => pinned.find((row) => row.link === link).regions;
const MONDAY = "#/puzzles?kind=regions&date=2026-12-21";
const HARD = "#/puzzles?kind=regions&n=9&level=hard&seed=5";

const kind = (app, name) => app.page.getByRole("navigation", { name: "Today’s puzzles" }).getByRole("link", { name });

/** The solution's squares from the top, by plain backtracking. */
async function answer(app) {
  const rows = (await app.board.getAttribute("data-regions")).split("/");
  const fill = (columns) => {
    if (columns.length === rows.length) return columns;
    for (let next = 0; next < rows.length; next++) {
      const isApart = columns.every((column, row) => column !== next && rows[row][column] !== rows[columns.length][next]);
      const found = isApart && Math.abs(columns.at(-1) - next) !== 1 && fill([...columns, next]);
      if (found) return found;
    }
  };
  return fill([]).map((column, row) => String.fromCharCode(97 + column) + (rows.length - row));
}

async function place(app, ...names) {
  for (const name of names) await app.square(name).click({ clickCount: 2 });
}

test("today's regions are one tap from today's classic, have their own streak, and are offered next day", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime(new Date(2026, 11, 21, 9));
  await app.open();
  await expect(page.locator(".welcome")).not.toContainText("waiting for you");
  await app.tab("Puzzle").click();
  await kind(app, "Regions").click();
  await expect(app.board).toHaveAttribute("data-regions", regionsOf(MONDAY));
  expect(page.url()).toMatch(/#\/puzzles\?kind=regions$/);
  await place(app, ...(await answer(app)));
  await expect(app.narration).toContainText("Solved!");
  await expectStat(app, "streak", 1);
  await expect(kind(app, "Regions")).toHaveAttribute("data-solved", "true");
  await app.press("Copy result");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^♛ N-Queens Regions, Mon 21 Dec 2026\n7×7, easy: solved in 0:\d\d with no hints\nStreak: 1 day\n\S+#\/puzzles\?kind=regions&date=2026-12-21$/,
  );
  await expect(page.locator(".result-picture")).toContainText("Streak: 1 day");
  await expect(page.locator(".result-picture [paint-order]")).toHaveCount(0);
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save picture")]);
  expect(readFileSync(await download.path()).subarray(1, 4).toString()).toBe("PNG");

  await kind(app, "Classic").click();
  await expectStat(app, "streak", 0);
  await page.clock.setFixedTime(new Date(2026, 11, 22, 9));
  await app.open();
  await page.getByRole("link", { name: "The Regions puzzle is waiting for you. Your streak is 1 day." }).click();
  await expect(app.board).toHaveAttribute("data-regions", regionsOf("#/puzzles?kind=regions&date=2026-12-22"));
});

test("the browser makes the puzzles that are pinned", async ({ app }) => {
  await app.open();
  for (const { link, regions } of pinned) {
    await app.follow(link);
    await expect(app.board).toHaveAttribute("data-regions", regions);
  }
});

test("a conflict says which rule is broken, and a screen reader hears each square's region", async ({ app }) => {
  await app.open(HARD);
  await expect(app.square("e9")).toHaveAccessibleName("E9, region B");
  for (const [one, other, sentence] of [["d9", "e8", "touch each other"], ["c7", "f6", "are in the same region"], ["a9", "i9", "are in the same row"], ["a9", "c7", "7 queens to go"]]) {
    await place(app, one, other);
    await expect(app.narration).toContainText(sentence);
    await app.press("Restart");
  }
  await expect(app.board.locator(".terrain text")).toHaveCount(0);
  await app.press("Letters");
  await app.page.reload();
  await expect(app.board.locator(".terrain text")).toHaveCount(81);
});

test("hints light what they speak of, use all four rules, and finish a hard puzzle", async ({ app }) => {
  await app.open(HARD);
  const [first] = await answer(app);
  await app.square(first).click();
  const said = [];
  while (!(await app.narration.textContent()).includes("Solved!")) {
    await app.press("Hint");
    await expect(app.board.locator(".dimmed")).toHaveCount(1);
    await app.press("Hint");
    await expect(app.narration).toContainText("Why?");
    said.push(await app.narration.textContent());
    await app.press("Hint");
    await expect(app.board.locator(".dimmed")).toHaveCount(0);
  }
  expect(said[0]).toMatch(/a cross on E9.* no free square/i);
  for (const reason of ["only one free square", "would leave region I", "Regions G, H and I need 3 queens", "With a queen on E7"]) expect(said.join()).toContain(reason);
});

test("a puzzle whose worker cannot load says so", async ({ app, context }) => {
  await context.route(/worker-loader/, (route) => route.abort());
  await app.open(HARD);
  await expect(app.narration).toContainText("could not be made");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("a first game shows the rules, and its clock waits for the first move", async ({ app, page }) => {
    await page.clock.install();
    await app.open(HARD);
    const rules = page.getByRole("region", { name: "The rules" });
    await expect(rules.getByRole("listitem")).toHaveCount(3);
    for (const part of [rules, app.board, app.narration, app.button("Hint")]) await expect(part).toBeInViewport({ ratio: 0.99 });
    await page.clock.runFor(30_000);
    await expectStat(app, "elapsed-ms", 0);
    await app.square("a1").tap();
    await page.clock.runFor(30_000);
    expect(await app.value("elapsed-ms")).toBeGreaterThan(29_000);
    await place(app, ...(await answer(app)));
    await app.open(MONDAY);
    await expect(rules).toHaveCount(0);
    await page.clock.runFor(30_000);
    expect(await app.value("elapsed-ms")).toBeGreaterThan(29_000);
  });

  test("the share sheet gets the picture and the lines, and closing it is no error", async ({ app, page }) => {
    await page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ text, files: [file] }) => {
        window.shared = { text, type: file.type, isDrawn: file.size > 10_000, isAllowed: navigator.userActivation.isActive };
        throw new DOMException("", window.refusal ?? "AbortError");
      };
    });
    await app.open(MONDAY);
    await place(app, ...(await answer(app)));
    await expect(app.button("Share result")).toBeInViewport({ ratio: 0.99 });
    await app.button("Share result").tap();
    expect(await page.evaluate(() => window.shared)).toEqual({ text: expect.stringContaining("7×7, easy: solved"), type: "image/png", isDrawn: true, isAllowed: true });
    await expect(app.alert).toHaveCount(0);
    await page.evaluate(() => (window.refusal = "NotAllowedError"));
    await app.button("Share result").press("Enter");
    await expect(app.alert).toContainText("could not be shared");
  });
});
