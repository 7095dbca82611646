// Watch in a course's own terms: its notation, its direction, its tree, its plot and its code.
import { execFileSync } from "node:child_process";
import { SETTINGS_KEY } from "./support/app.js";
import { LESSON_PAGES, PAGES } from "./support/pages.js";
import { expect, expectQueens, expectStat, test } from "./support/test.js";

const edges = (app) => app.board.locator(".coordinates text");

async function chooseNotation(app, name) {
  await app.press("Settings");
  await app.page.getByRole("radio", { name }).check();
  await app.press("Close");
}

test("a notation applies at once, keeps the step, and is saved", async ({ app }) => {
  await app.open("#/watch?n=4&step=6");
  await chooseNotation(app, "(row, column) from 1");
  await expect(app.narration).toContainText("(2, 2) shares a diagonal with the queen on (1, 1).");
  await expect(app.region("Log").getByRole("listitem").last()).toContainText("(2, 2) attacked by (1, 1)");
  await expect(edges(app)).toHaveText([..."11223344"]);
  await expect(app.square("b3")).toHaveAttribute("aria-label", "(2, 2), attacked by (1, 1)");
  await expectQueens(app, "A4");
  expect((await app.stored(SETTINGS_KEY)).labels).toBe("one");
  expect(await app.sharedLink()).toContain("labels=one");
});

test("a link's notation holds from page to page, and leaves the visitor's own alone", async ({ app }) => {
  await app.open("#/watch?n=4&labels=zero");
  await app.goTo("Solutions");
  await expect(app.narration).toContainText("(0, 0) (1, 4)");
  expect(await app.stored(SETTINGS_KEY)).toBeNull();
  await app.open("#/solutions");
  await expect(app.narration).toContainText("A8 B2");
});

test("no page names a square as in chess once another notation is set", async ({ app, page }) => {
  await app.useSettings({ labels: "zero" });
  for (const link of [...PAGES, ...LESSON_PAGES, "#/search?run=1&panel=path&step=1", "#/watch?queens=b4&solution=1"]) {
    await app.open(link);
    await app.frames(5);
    const words = await page.locator("main").evaluate((main) => {
      const labels = [...main.querySelectorAll("[aria-label]")].map((element) => element.ariaLabel);
      return [main.innerText, ...labels].join("\n");
    });
    expect(words.match(/\b[A-Z][12]?\d\b/g), link).toBeNull();
  }
});

test("by column, the band, the words and the code turn, and the fixed queens stay", async ({ app, page }) => {
  await app.open("#/watch?n=4&step=8");
  await app.inOptions(() => app.choose("Direction", "Column by column"));
  await expectStat(app, "step", 8);
  await expectQueens(app, "A4 B2");
  const band = await app.board.locator(".band").boundingBox();
  expect(band.height / band.width).toBeCloseTo(4, 0);
  await expect(app.region("Code")).toContainText("solve(col):");
  await app.press("Next solution");
  await expectQueens(app, "A3 B1 C4 D2");
  await expect(app.region("Gallery")).toContainText("A3 B1 C4 D2");

  await app.open("#/watch?queens=b4,d5&algo=mrv");
  await app.inOptions(() => app.choose("Direction", "Column by column"));
  await expectQueens(app, "B4 D5");
  await expect(page.getByRole("rowheader").first()).toHaveText("Column A");
  expect(await app.sharedLink()).toContain("by=column&queens=b4,d5");
});

test("least-constraining values outlast a solver that has none, and can race", async ({ app }) => {
  await app.open("#/watch?algo=forward-checking&first=1");
  await app.press("Least-constraining values");
  await app.choose("Algorithm", "Bitwise");
  await expect(app.option("Least-constraining values")).toHaveAttribute("aria-disabled", "true");
  await app.choose("Algorithm", "Forward checking");
  await app.press("Next solution");
  await expectStat(app, "placements", 47);

  await app.open("#/watch?algo=forward-checking&first=1&race=mrv");
  await app.choose("Rival", "Forward checking + LCV");
  await app.press("Go to end");
  await expectStat(app, "placements", 88);
  await expectStat(app, "rival-placements", 47);
});

test("the textbook's tree is reached from the bare address, follows the run, and seeks", async ({ app, page }) => {
  await app.open("");
  await app.press("Textbook tree");
  await page.getByRole("link", { name: "Show all of 4×4" }).click();
  const nodes = page.getByRole("img", { name: "The whole tree: 17 nodes, with 4 dead ends and 2 solutions" }).locator("[data-step]");
  await expect(nodes).toHaveCount(61);
  await app.press("Attacked squares");
  await expect(nodes).toHaveCount(17);
  await nodes.nth(8).locator("rect").last().click({ force: true });
  await expectQueens(app, "A2 B4 C1 D3");
  await expect(page.locator(".textbook .on-path")).toHaveText(["1", "B46", "D37", "A28", "C19"]);
  await expect(page.locator(".textbook .ahead")).toHaveCount(8);
});

test("it is what Present shows, and a link opens at its current node", async ({ app, page }) => {
  await app.open("#/watch?n=6&panel=textbook&step=1500");
  await expect(page.locator(".textbook .on-path").last()).toBeInViewport();
  await app.press("Present");
  await expect(page.locator(".textbook .on-path").last()).toBeInViewport();
});

test("it saves whole, in black and white", async ({ app, page }) => {
  await app.open("#/watch?n=4&panel=textbook&step=9&labels=one");
  const svg = (await app.download("Save SVG")).bytes.toString();
  const texts = await page.evaluate((text) => {
    const file = new DOMParser().parseFromString(text, "image/svg+xml");
    return [...file.querySelectorAll("svg > g text")].map((element) => element.textContent);
  }, svg);
  expect(texts).toEqual(expect.arrayContaining(["17", "(2,3)", "dead end", "refused column"]));
  expect(new Set(svg.match(/#[0-9a-f]+/g))).toEqual(new Set(["#000", "#fff"]));

  const { bytes } = await app.download("Save PNG");
  expect(bytes.toString("latin1", 1, 4)).toBe("PNG");
  expect(bytes.readUInt32BE(16)).toBe(3 * svg.match(/width="(\d+)"/)[1]);
});

test("Work against N fills its table, and saves it", async ({ app, page }) => {
  await app.open("");
  await app.press("Work against N");
  const lastRow = page.getByRole("table", { name: "Work against N" }).getByRole("row").last();
  await page.getByRole("spinbutton", { name: "To" }).fill("8");
  await expect(lastRow.getByRole("cell")).toHaveText(["2,056", "1,724", "768"]);
  await page.getByText("Solvers: 3").click();
  await app.press("Backjumping", "Forward checking");
  await app.choose("Search for", "First solution");
  await expect(lastRow.getByRole("cell")).toHaveText(["113", "107", "20"]);
  expect((await app.download("Save CSV")).bytes.toString()).toContain("8,backjumping,first,placements,107,finished\n");
  expect((await app.download("Save Markdown")).bytes.toString()).toContain("| 8 | 113 | 107 | 20 |\n");
  expect((await app.download("Save plot as SVG")).bytes.toString()).toContain("Placements to the first solution");

  await app.choose("Measure", "Time in ms");
  await expect(lastRow.getByRole("cell")).toHaveText(Array(3).fill(/^\d+\.\d+$/), { timeout: 60_000 });
});

test("it can be cancelled, and marks what it did not finish", async ({ app, page }) => {
  await app.visit("#/watch?panel=growth&solvers=arc-consistency&from=8&to=20");
  const cells = page.getByRole("table", { name: "Work against N" }).getByRole("cell");
  await expect(cells.first()).toHaveText("768");
  await app.press("Cancel");
  await app.ready();
  await expect(cells.first()).toHaveText("768");
  await expect(cells.last()).toHaveText("not run");
  expect((await app.download("Save CSV")).bytes.toString()).toContain("20,arc-consistency,all,placements,,cancelled");
});

test("the Python that is copied runs, and its line is lit", async ({ app, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#/watch?algo=backjumping&first=1&step=47");
  await app.press("Python");
  const lit = app.region("Code").locator("[aria-current=step]");
  await expect(lit).toHaveText("return blamed");
  await expect(lit).toBeInViewport();
  await app.press("Copy");
  await expect(app.region("Code").getByRole("status")).toContainText("copied");
  const input = await page.evaluate(() => navigator.clipboard.readText());
  expect(execFileSync("python3", { input }).toString()).toBe("A8 B2 C4 D1 E7 F5 G3 H6\nSolutions: 1\nPlacements: 107\n");
});
