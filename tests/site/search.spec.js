import { expect, expectQueens, reference, test } from "./support/test.js";

const row = (app, strategy) => app.page.locator(`[data-strategy=${strategy}]`);
const figure = (app, strategy, name) => row(app, strategy).locator(`[data-stat=${name}]`).getAttribute("data-value");

test("all three run at N=6, and a path replays to a solved board", async ({ app }) => {
  await app.open("#/search");
  await expectQueens(app, "A6 B6 C6 D6 E6 F6");
  await app.press("Run");
  await app.ready();
  for (const strategy of ["bfs", "ids", "astar"]) {
    const expected = reference.search.find(({ link }) => link === `#/search?n=6&strategy=${strategy}&moves=safer&run=1`);
    for (const name of ["cost", "generated", "expanded", "max-fringe"]) {
      expect(await figure(app, strategy, name), `${strategy} ${name}`).toBe(String(expected[name]));
    }
  }
  await expect(app.page.getByRole("img", { name: /fringe peaks at 8,528 for BFS/ })).toBeVisible();
  await app.press("IDS", "Path", "Play");
  await expect(app.narration).toContainText("Solved.");
  await expectQueens(app, "A5 B3 C1 D6 E4 F2");
  await app.page.getByRole("button", { name: "A6 → A5" }).click();
  await expect(app.narration).toHaveText("Move 1. A6 to A5. Moves made (g): 1. Guess of moves left (h): 4. Sum (f): 5.");
  await expect(app.page.locator(".ray")).toHaveCount(2);

  await app.press("IDS rounds");
  const generated = await app.region("Details").locator("tbody td:first-of-type").allTextContents();
  expect(generated.reduce((sum, text) => sum + Number(text.replaceAll(",", "")), 0)).toBe(279_698);
});

test("a path that attacking pairs makes too long is flagged, even when A* runs alone", async ({ app }) => {
  await app.open("#/search?strategy=astar&heuristic=pairs&run=1");
  await expect(app.region("Results").getByText("can overestimate")).toBeVisible();
  await expect(row(app, "astar")).toContainText("not shortest");
  await expect(app.region("Results")).toContainText("A* took 6 moves, but 5 are enough");
  await expect(app.page.locator("[data-strategy]")).toHaveCount(1);
});

test("a start that safer moves cannot solve blames the rule, and offers the other", async ({ app }) => {
  await app.open("#/search?n=4&strategy=bfs&queens=a4,b1,c3,d1&run=1");
  await expect(app.region("Results")).toContainText("The move rule is the cause");
  await app.press("Allow any moves");
  await expect(row(app, "bfs")).toContainText("Solved");
  expect(await figure(app, "bfs", "generated")).toBe("139");
});

test("at N=12 A* finishes, BFS stops at the memory limit and gives it back, and IDS can be cancelled", async ({ app, page }) => {
  // A small device has a lower limit, which is reached sooner.
  await page.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 1 }));
  await app.visit("#/search?n=12&run=1");
  await expect(row(app, "astar")).toContainText("Solved");
  await expect(row(app, "bfs")).toContainText("Memory limit (partial)", { timeout: 90_000 });
  await expect(app.region("Results")).toContainText("BFS stopped at the memory limit");
  await expect(row(app, "ids")).toContainText("Searching");
  await app.press("Cancel");
  await expect(row(app, "ids")).toContainText("Cancelled (partial)");
  for (const strategy of ["bfs", "ids"]) expect(Number(await figure(app, strategy, "generated"))).toBeGreaterThan(1e6);
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(1);
  for (const worker of page.workers()) {
    expect(await worker.evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)")).toBeLessThan(34e6);
  }
});

test("the start can be dragged, clicked, pasted by columns, or drawn at random", async ({ app, page }) => {
  await app.open("#/search?n=4&run=1");
  await app.square("a4").hover();
  await page.mouse.down();
  await app.square("b2").hover();
  await page.mouse.up();
  await app.square("d1").click();
  await expectQueens(app, "A2 B4 C4 D1");
  await expect(row(app, "bfs")).toContainText("Not run yet");

  await app.paste("[0, 0, 1, 4, 2]");
  await expectQueens(app, "A5 B5 C4 D1 E3");
  await app.paste("a1 a2 c3 d4");
  await expect(app.alert).toContainText("column A has 2");

  await app.open("#/search?n=16");
  await app.press("Random");
  await expect(page).toHaveURL(/queens=a\d+,b\d+/);
});

test("the search itself can be stepped through for 10,000 expansions", async ({ app }) => {
  await app.open("#/search?n=7");
  await app.press("Search steps");
  await app.ready();
  await app.press("Step forward");
  await expect(app.region("Details")).toContainText("42 successors of the state on the board");
  await expect(app.region("Details")).toContainText("Next from the queue of BFS: 42 waiting");
  await app.press("Step forward");
  await expectQueens(app, "A6 B7 C7 D7 E7 F7 G7");
  await expect(app.page.locator(".head .mini-board")).toHaveCount(8);
  await app.press("Go to end");
  await expect(app.narration).toContainText("Expansion 10,000.");

  await app.open("#/search?strategy=astar");
  await app.press("Search steps", "Go to end");
  await expect(app.narration).toContainText("Expansion 5.");
  await expect(app.page.locator(".head li").first()).toHaveText("f 5 = 5 + 0");
});

test("a link keeps the panel, the strategy that is replayed and its step", async ({ app, page }) => {
  await app.open("#/search?n=6&run=1");
  await app.press("IDS", "Path", "Step forward", "Step forward");
  await expect(page).toHaveURL(/panel=path&replay=ids&step=2&run=1$/);
  const queens = await app.board.getAttribute("data-queens");
  await page.reload();
  await expect(app.narration).toContainText("Move 2.");
  await expectQueens(app, queens);
  await expect(page.getByRole("list", { name: "Moves of IDS" })).toBeVisible();

  await app.goTo("Watch");
  await app.goTo("State search");
  await expect(page).toHaveURL(/replay=ids&step=2&run=1$/);

  await app.press("Top row");
  await expectQueens(app, "A6 B6 C6 D6 E6 F6");

  await app.open("#/search?n=7&panel=steps&step=2");
  await expectQueens(app, "A6 B7 C7 D7 E7 F7 G7");
  await app.open("#/search?n=6&step=9&run=1");
  await expect(app.alert).toContainText("from 0 to 5");
});

test("the steps wait for a search that may need all the memory", async ({ app }) => {
  await app.visit("#/search?n=16&strategy=astar&panel=steps&run=1");
  await expect(app.region("Details")).toContainText("when the searches have ended");
  await app.press("Cancel", "Step forward");
  await expect(app.narration).toContainText("Expansion 1.");
});

test("results are saved with their settings and paths", async ({ app, page }) => {
  await app.open("#/search?n=4&run=1");
  await app.press("Save results");
  await expect(page.getByRole("textbox", { name: "Markdown" })).toHaveValue(/\| A\* \| Solved \| 3 \| 21 \| 3 \| 18 \|/);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("group", { name: "CSV" }).getByRole("button", { name: "Download" }).click()]);
  expect(download.suggestedFilename()).toBe("n-queens-4-search.csv");
});

test("results outlast a visit to another page, and a search that was running is marked cancelled", async ({ app }) => {
  await app.visit("#/search?n=10&run=1");
  await expect(row(app, "astar")).toContainText("Solved");
  await expect(row(app, "ids").locator("[data-stat=generated]")).toHaveAttribute("data-value", /\d/);
  await app.goTo("Watch");
  await app.goTo("State search");
  await expect(row(app, "astar")).toContainText("Solved");
  await expect(row(app, "ids")).toContainText("Cancelled (partial)");
  await app.press("IDS rounds");
  await expect(app.region("Details").getByRole("row").last()).toContainText("(partial)");
});

test("the first strategy in the table is on show, though it finishes last", async ({ app }) => {
  await app.open("#/search?n=7");
  await app.press("Run");
  await app.ready();
  await expect(app.button("BFS")).toHaveAttribute("aria-pressed", "true");
});
