// Why a student's numbers differ, and the local searches that assignments ask for.
import { expect, expectQueens, expectStat, test } from "./support/test.js";

const dialog = (page) => page.getByRole("dialog", { name: "Match my numbers" });
const type = (page, name, text) => dialog(page).getByRole("textbox", { name }).fill(text);

test("each convention is chosen under Options, explained, and carried by the link and the exports", async ({ app, page }) => {
  await app.open("#/search?strategy=bfs");
  await app.inOptions(async () => {
    await app.choose("Move rule", "No-worse moves");
    await app.choose("BFS’s goal test", "When expanded");
    await app.choose("What counts as generated", "New states only");
  });
  await app.press("Run");
  await expectStat(app, "generated", 30_817);
  await expect(app.region("Results")).toContainText("only when it leaves the queue");
  expect(await app.sharedLink()).toMatch(/moves=no-worse.*goal=expanded&count=new/);
  await app.press("Save results");
  await expect(page.getByRole("textbox", { name: "CSV" })).toHaveValue(/,expanded,new\n$/);
});

test("Check leads to a search's match, and Apply gives the same figure", async ({ app, page }) => {
  await app.open("#/check");
  await page.getByRole("link", { name: "Match the figures of BFS" }).click();
  await type(page, "Generated", "120,904");
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toContainText("A match.");
  await dialog(page).getByRole("listitem").filter({ hasText: "goal tested when expanded" }).getByRole("link", { name: "Apply" }).first().click();
  await expectStat(app, "generated", 120_904);
  await expect(dialog(page)).toBeHidden();
});

test("a near miss is no match, a bad figure is refused, and a long search can be cancelled", async ({ app, page }) => {
  await app.open("#/search");
  await app.press("Options");
  await app.option("Match my numbers").click();
  await type(page, "Expanded", "3.5");
  await app.press("Find");
  await expect(app.alert).toContainText("Expanded must be a whole number from 0 to");
  await type(page, "Expanded", "3077");
  await app.press("Find");
  await expect(dialog(page)).toContainText("No match.");
  await expect(dialog(page)).toContainText("5 with safer moves");
  await expect(dialog(page).getByRole("link", { name: "Apply" })).toHaveCount(0);

  await app.open("#/search?n=9&match=1");
  await type(page, "Solution cost", "1");
  await app.press("Find");
  await dialog(page).getByRole("button", { name: "Cancel" }).click();
  await expect(dialog(page)).toContainText("Stopped.");
  await app.ready();
});

test("BFS on 8×8 has the memory to be matched", async ({ app, page }) => {
  await app.open("#/search?n=8&strategy=bfs&match=1");
  await type(page, "Generated", "30,792,605");
  await app.press("Find");
  await expect(dialog(page).getByRole("listitem").first()).toContainText("Generated 30,792,605", { timeout: 60_000 });
});

test("Check leads to Watch's match, which names the solver and the counter", async ({ app, page }) => {
  await app.open("#/check?example=right");
  await page.getByRole("link", { name: "Match a count" }).click();
  await dialog(page).getByRole("slider").fill("6");
  await type(page, "Count", "894");
  await app.press("Find");
  await expect(dialog(page)).toContainText("894 constraint checks in the whole search");
  await dialog(page).getByRole("slider").fill("8");
  await expect(dialog(page).getByRole("listitem")).toHaveCount(0);
  await type(page, "Count", "765");
  await app.press("Find");
  await expect(dialog(page).getByRole("listitem")).toHaveText([/Backjumping765 constraint checks to the first solution/]);
  await dialog(page).getByRole("link", { name: "Apply" }).click();
  await expectStat(app, "checks", 765);
});

test("ties and limits are set under Options, and the run's boards can be copied", async ({ app, page }) => {
  await app.open("#/local?algo=sideways&queens=a4,b3,c2,d5,e4,f3,g2,h3");
  await app.inOptions(async () => {
    await app.choose("Ties", "Ties to the left, then the top");
    await page.getByRole("spinbutton", { name: "Most steps" }).fill("100001");
    await expect(app.alert).toContainText("from 0 to 100,000");
    await page.getByRole("spinbutton", { name: "Most steps" }).fill("1");
    await page.keyboard.press("Enter");
  });
  await app.press("Run");
  await expect(app.narration).toContainText("The limit is 1 step");
  await app.press("Copy boards");
  await expect(page.getByRole("textbox", { name: "Boards" })).toHaveValue("A4 B3 C2 D5 E4 F3 G2 H3\nA4 B8 C2 D5 E4 F3 G2 H3\n");
});

test("the genetic algorithm rewinds by generation, and shows where a child came from", async ({ app, page }) => {
  await app.open("#/local");
  await app.choose("Algorithm", "Genetic algorithm");
  await app.ready();
  await app.press("Step forward", "Step forward");
  await expectStat(app, "generation", 2);
  const fittest = await app.board.getAttribute("data-queens");
  const cards = app.region("Population").getByRole("listitem").getByRole("button");
  await expect(cards.first()).toHaveText(new RegExp(`^${fittest.replace(/\D/g, "")} fitness \\d+, chance [\\d.]+%$`));

  await cards.nth(5).click();
  const [first, second, child] = await page.locator(".digits").allTextContents();
  await expect(cards.nth(5)).toContainText(child);
  const sources = await page.locator(".digits").last().locator("span").evaluateAll((all) => all.map((one) => one.dataset.source));
  expect(sources.map((source, at) => ({ first, second, mutation: child })[source][at]).join("")).toBe(child);

  await app.press("Step forward", "Step back");
  await expectQueens(app, fittest);
  await app.press("This run");
  await expect(page.getByText("Mean fitness").first()).toBeVisible();
});

test("an experiment over sizes has its plot and its runs, and outlasts the replay of one", async ({ app, page }) => {
  await app.open("#/local?panel=experiment&algos=hill-climbing&runs=40");
  await page.getByRole("spinbutton", { name: "From" }).fill("6");
  // The algorithms are on show, since the one on the board is not among them.
  await app.press("First-choice climbing", "Run experiment");
  await expect(page.getByText("40 runs of each on 6×6 to 8×8")).toBeVisible();
  await expect(page.getByRole("img", { name: "Per cent solved, against N" })).toBeVisible();
  const lines = (await app.download("Save every run")).bytes.toString().trim().split("\n");
  expect(lines).toHaveLength(1 + 40 * 3 * 2);

  await page.getByText("Every run. Choose").click();
  const solved = page.getByRole("link", { name: ": solved after" });
  await app.press("Only those that failed");
  await expect(page.getByRole("link", { name: ": stuck after" }).first()).toBeVisible();
  await expect(solved).toHaveCount(0);
  await app.press("Only those that failed");
  await page.getByRole("link", { name: "6×6 First-choice climbing, seed 3" }).click();
  await app.ready();
  await app.press("Run");
  await expectStat(app, "moves", lines[2].split(",")[5]);
  await page.goBack();
  await expect(page.getByText("40 runs of each on 6×6 to 8×8")).toBeVisible();
});

test("too many runs are refused with the range", async ({ app }) => {
  await app.open("#/local?panel=experiment&from=1&to=20&runs=100000&run=1");
  await expect(app.alert).toContainText("Runs must be from 1 to 10,000");
});

test("a board's digits in the population paste back as that board, in every notation", async ({ app, page }) => {
  for (const link of ["labels=chess", "labels=chess&n=11", "labels=one", "labels=zero"]) {
    await app.open(`#/local?algo=genetic&${link}&step=3`);
    const fittest = await app.board.getAttribute("data-queens");
    await app.paste(await page.locator(".population .list strong").first().textContent());
    await expect(page.locator(".notice")).toBeVisible();
    expect(new URLSearchParams((await app.sharedLink()).split("?")[1]).get("queens").toUpperCase(), link).toBe(fittest.replaceAll(" ", ","));
  }
});

test("the genetic algorithm reads bare digits from the bottom, says so, and can read them from the top", async ({ app, page }) => {
  await app.open("#/local?algo=genetic");
  await app.paste("24748552");
  await expect(page.locator(".notice")).toContainText("the row, from the bottom");
  await expect(page.locator(".digits")).toHaveText("24748552");
  await app.press("Count rows from the top");
  await expect(page.locator(".digits")).toHaveText("75251447");
  await app.paste("[3, 2, 7, 5, 2, 4, 1, 1]");
  await expect(page.locator(".digits")).toHaveText("67247588");
});
