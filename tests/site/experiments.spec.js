import { expect, expectStat, test } from "./support/test.js";

const table = async (app, name) => {
  const [heading, ...lines] = (await app.download(name)).bytes.toString().trim().split("\n").map((line) => line.split(","));
  return lines.map((cells) => Object.fromEntries(heading.map((column, index) => [column, cells[index]])));
};
const choose = (page, name, value) => page.getByRole("combobox", { name, exact: true }).selectOption(value);

test("swaps, attacked queens, restarts and a fixed queen are chosen under Options, and Check reads the run", async ({ app, page }) => {
  await app.open("#/local?algo=stochastic");
  await app.inOptions(async () => {
    await choose(page, "Moves", "swap");
    await choose(page, "Score", "queens");
    await choose(page, "Fixed queen", "2");
    await app.button("Restart when stuck").click();
  });
  await expect(page).toHaveURL(/neighbours=swap&score=queens&restart=1&fixed=c\d/);
  await expect(app.board.locator("[data-look=fixed]")).toHaveCount(1);
  await expect(page.getByText("attacked queens left if that column’s queen swapped rows")).toBeVisible();
  await app.square("c8").click();
  await expect(page).toHaveURL(/fixed=c8/);
  await app.press("Run");
  await expect(app.narration).toContainText(/Solved. (Swapping|The new random board)/);
  await expectStat(app, "attacked-queens", 0);
  expect(await app.board.getAttribute("data-queens")).toContain("C8");
  await app.press("Copy boards");
  const text = await page.getByRole("textbox", { name: "Boards" }).inputValue();
  await app.open(`#/check?text=${encodeURIComponent(text)}`);
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "ends-solved");
});

test("a large board leads to its experiment, whose times, quartiles and plots are saved", async ({ app, page }) => {
  await app.open("#/local?n=64&runs=9&algos=min-conflicts,hill-climbing");
  await page.getByRole("link", { name: "Compare the other algorithms at N = 64" }).click();
  await page.getByRole("spinbutton", { name: "to N" }).fill("256");
  await choose(page, "Sizes", "double");
  await app.press("Run experiment");
  await expect(page.getByText("9 runs of each on 64×64 to 256×256")).toBeVisible();
  await choose(page, "Measure", "time");
  await choose(page, "Figure to plot", "median");
  await choose(page, "Size to show", "128");
  await expect(page.getByRole("img", { name: "Time in ms, median, against N" })).toBeVisible();
  await expect(page.getByRole("columnheader")).toHaveText(["Algorithm", "Solved", "Mean", "Lower quartile", "Median", "Upper quartile"]);
  expect((await app.download("Save box plot")).bytes.toString()).toContain("<title>Time in ms, on 128×128</title>");
  const rows = await table(app, "CSV");
  expect(rows.map((row) => row.n)).toEqual(["64", "64", "128", "128", "256", "256"]);
  for (const row of rows) {
    const times = ["q1", "median", "q3"].map((name) => Number(row[`${name}-time-ms`]));
    expect(times[0] > 0 && times[0] <= times[1] && times[1] <= times[2]).toBe(true);
  }
  await page.getByText("Every run. Choose").click();
  await expect(page.getByText("64×64 Hill climbing, seed 3")).toBeVisible();
  await expect(page.getByRole("link", { name: "seed 3" })).toHaveCount(0);
});

test("a setting is swept in place of N, and a bad list of values changes nothing", async ({ app, page }) => {
  await app.open("#/local?panel=experiment&runs=20");
  await choose(page, "Vary", "half-life");
  const values = page.getByRole("textbox", { name: "Values" });
  await values.fill("200, many");
  await app.press("Run experiment");
  await expect(app.alert).toContainText("numbers from 1 to 10000");
  await expect(page.locator("[data-stage=ready]")).toBeVisible();
  await values.fill("200 5, 50");
  await app.press("Run experiment");
  await expect(page.getByRole("img", { name: "Per cent solved, against Steps to halve the temperature" })).toBeVisible();
  await app.ready();
  expect((await table(app, "CSV")).map((row) => [row.algo, row["half-life"]])).toEqual([5, 50, 200].map((value) => ["annealing", `${value}`]));
});

test("a long experiment says how long it will take, and keeps its runs when it is cancelled", async ({ app, page }) => {
  await app.visit("#/local?panel=experiment&algos=hill-climbing&from=200&to=200&runs=100000&run=1");
  await expect(page.getByText(/so far… About \d+ (minute|hour)s? left/)).toBeVisible();
  await app.press("Cancel experiment");
  const [{ runs, status }] = await table(app, "CSV");
  expect([status, Number(runs) > 0, (await table(app, "Save every run")).length]).toEqual(["cancelled", true, Number(runs)]);
});

test("Work against N puts min-conflicts beside backtracking", async ({ app, page }) => {
  await app.open("#/watch?panel=growth&solvers=backtracking&from=8&to=9");
  await page.getByText("Solvers: 1").click();
  await app.press("Min-conflicts");
  await expect(page).toHaveURL(/solvers=backtracking,min-conflicts.*until=first&work=checks/);
  await expect(page.getByRole("row", { name: /^8 876 [\d,]+$/ })).toBeVisible();
  await choose(page, "Measure", "time");
  await expect(page.getByRole("row", { name: /^9 [\d.]+ [\d.]+$/ })).toBeVisible();
});
