import { readFileSync } from "node:fs";
import { expect, expectStat, test } from "./support/test.js";

const PROBLEMS = JSON.parse(readFileSync("tests/fixtures/problems.json", "utf8"));
const REGIONS = PROBLEMS.find((problem) => problem.regions).regions;
const count = (app) => app.region("Number of solutions");

async function drag(app, from, to) {
  await app.square(from).hover();
  await app.page.mouse.down();
  await app.square(to).hover();
  await app.page.mouse.up();
}

test("each reference board has its number of solutions, by the count and by the search", async ({ app }) => {
  await app.open("#/variants");
  for (const { board, regions, count: queens, solutions } of PROBLEMS) {
    await app.follow(`#/variants?${board ? `board=${board}` : `regions=${regions}`}${queens ? `&count=${queens}` : ""}&step=end`);
    await expectStat(app, "solutions", solutions);
    await expect(count(app)).toContainText(["No solution.", "Exactly one solution."][solutions] ?? `${solutions} solutions.`);
  }
});

test("obstacles are painted by tap, drag and key, and each is undone whole", async ({ app, page }) => {
  await app.open("#/variants?n=4");
  const expectRows = (rows) => expect(app.board).toHaveAttribute("data-obstacles", rows);
  await app.press("Wall");
  await drag(app, "a3", "c3");
  await app.press("Blocked");
  await app.square("d1").click();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("w");
  await expectRows("..../www./..../..wx");
  await expect(app.square("c1")).toHaveAccessibleName("C1, wall");
  await page.keyboard.press("Delete");
  await expectRows("..../www./..../...x");
  await page.reload();
  await expectRows("..../www./..../...x");
  await app.press("Erase");
  await drag(app, "a3", "d3");
  await expectRows("..../..../..../...x");
  await app.press("Undo");
  await expectRows("..../www./..../...x");
});

test("a board with a region too few says so, and outlasts a reload", async ({ app, page }) => {
  await app.open("#/variants?regions=AABB/AABB/CCCC/CCCD");
  await app.press("Region C");
  await app.square("d1").click();
  await expect(app.narration).toContainText("has 3 regions, but 4×4 needs 4. Paint a region with D.");
  await expect(page).toHaveURL(/draft=1/);
  await page.reload();
  await app.press("Region D");
  await drag(app, "c1", "d1");
  await expect(count(app)).toContainText("Exactly one solution");
  await expect(app.alert).toHaveCount(0);
});

test("queens are placed by hand, with the reason for each conflict", async ({ app }) => {
  await app.open(`#/variants?regions=${REGIONS}`);
  for (const name of ["g7", "f6"]) await app.square(name).click();
  await expect(app.narration).toContainText("touches");
  await expect(count(app)).toContainText("No solution");
  await app.square("a7").click();
  await expect(app.narration).toContainText("A7");
  await app.square("a7").click();
  await drag(app, "f6", "d6");
  await expect(count(app)).toContainText("Exactly one solution");
  await app.press("Next solution");
  await expect(app.board).toHaveAttribute("data-queens", "A4 B1 C3 D6 E2 F5 G7");
  await expect(app.board.locator("[data-look=fixed]")).toHaveCount(2);
});

test("a board is pasted as an assignment gives it, and a bad one changes nothing", async ({ app, page }) => {
  await app.open("#/variants");
  await app.paste("DFS\n3\n2\n000\n020\n000\n");
  await expect(count(app)).toContainText("12 solutions");
  await app.paste("AAB\nAB\nCCB");
  await expect(page.getByRole("dialog")).toContainText("row 2 from the top has 2 squares");
  await expect(app.board).toHaveAttribute("data-obstacles", ".../.w./...");
});

test("a long count says at least, and can be cancelled and taken up again", async ({ app }) => {
  await app.open("#/variants?n=16&first=1&step=end");
  await expectStat(app, "solutions", 1);
  await expect(count(app)).toContainText(/at least [\d,]+ solutions. Still counting/);
  await app.press("Cancel");
  await expect(count(app)).toContainText("The count was stopped");
  const found = async () => Number((await count(app).textContent()).match(/[\d,]+/)[0].replaceAll(",", ""));
  const before = await found();
  await app.press("Count on");
  await expect.poll(found).toBeGreaterThan(before);
});

test("the log and the gallery rewind the search", async ({ app }) => {
  await app.open("#/variants?board=.../.w./...&count=2&step=end");
  await app.region("Gallery").getByRole("button", { name: /Solution 12/ }).click();
  await expect(app.narration).toContainText("Solution 12");
  await app.region("Log").getByRole("button", { name: /Placed/ }).last().click();
  await expectStat(app, "solutions", 11);
});

test("a picture and a GIF have the regions", async ({ app }) => {
  await app.open(`#/variants?regions=${REGIONS}&letters=1`);
  await app.press("Export");
  const svg = (await app.download("Save SVG")).bytes.toString();
  expect(svg.match(/>G<\/text>/g)).toHaveLength(REGIONS.match(/G/g).length + 1);
  expect((await app.download("Save GIF")).bytes.toString("latin1")).toMatch(/^GIF89a/);
});

test("a board becomes a task, and Check, Program and Class mark by its rules", async ({ app, page }) => {
  const result = page.locator("main [data-result]").first();
  await app.open("#/variants?board=.w../..../..../....&count=4");
  await page.getByRole("link", { name: "Set as a task" }).click();
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.locator("input[type=file]").first().setInputFiles([file("right.txt", "OK\n0210\n1000\n0001\n0100"), file("moved.txt", "OK\n0010\n1000\n0001\n0120")]);
  await expect(page.locator('[data-submission="right.txt"]')).toHaveAttribute("data-result", "pass");
  await expect(page.locator('[data-submission="moved.txt"]')).toContainText("changes the board");
  await app.press("moved.txt");
  await expect(result).toHaveAttribute("data-result", "fail");
  await expect(app.board).toHaveAttribute("data-obstacles", ".w../..../..../....");

  const code = "grid = [[0] * 3 for _ in range(3)]\ngrid[0][1] = 2\nfor c in (0, 2):\n    grid[0][c] = 1\nfor row in grid:\n    print(*row)";
  await app.open(`#/program?task=one&board=.w./.../...&count=2&code=${encodeURIComponent(code)}`);
  await app.press("Run");
  await expect(result).toHaveAttribute("data-result", "pass", { timeout: 100_000 });
  await expect(app.stat("suspect-line")).toHaveAttribute("data-value", "");
});
