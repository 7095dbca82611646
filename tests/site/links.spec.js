import { SANDBOX_KEY, SETTINGS_KEY } from "./support/app.js";
import { expect, expectQueens, expectStat, fixture, test } from "./support/test.js";

test("a changed fragment applies without a reload, and Back undoes it", async ({ app, page }) => {
  await app.open("#/watch?step=2976");
  await page.evaluate(() => {
    window.isSamePage = true;
    location.hash = "#/watch?n=4&first=1&step=end";
  });
  await expectQueens(app, "A2 B4 C1 D3");
  await page.goBack();
  await expectStat(app, "step", 2_976);
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
});

test("the address follows a pause, but not each step", async ({ app, page }) => {
  await app.useSettings({ interval_us: 10_000 });
  await app.open("#/watch?n=8");
  await app.press("Play");
  await app.frames(20);
  expect(page.url()).toMatch(/#\/watch\?n=8$/);
  await app.press("Pause", "Step forward", "Step forward");
  const step = await app.value("step");
  await expect(page).toHaveURL(new RegExp(`step=${step}$`));
  await page.reload();
  await expectStat(app, "step", step);
});

test("a tab leads back to its page as it was left", async ({ app, page }) => {
  await app.open("#/watch?n=6&step=100");
  await app.inOptions(() => page.getByRole("link", { name: "Bitwise benchmark" }).click());
  await expect(app.button("Run")).toBeVisible();
  await app.goTo("Watch");
  await expectStat(app, "step", 100);
  await expect(app.board).toHaveAttribute("data-n", "6");
});

test("Share copies a link to this moment", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#/watch?queens=B4,D5&algo=branch-and-bound");
  await app.press("Step forward", "Share");
  await expect(page.getByRole("dialog")).toContainText("Link copied");
  const link = `${app.siteUrl}#/watch?n=8&algo=branch-and-bound&queens=b4,d5&step=1&labels=chess&rays=1&heatmap=0&stop=step`;
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
});

test("Share shows the link where there is no clipboard", async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await app.open("#/watch?n=5");
  await app.press("Share");
  await expect(page.getByRole("dialog")).toContainText("Select the text");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#\/watch\?n=5/);
  await expect(page.getByRole("textbox", { name: "Link" })).toBeFocused();
});

for (const [query, message] of [
  ["n=50", /n=50.*from 1 to 26/],
  ["algo=<b>x</b>", /algo=<b>x<\/b>.*branch-and-bound/],
  ["queens=a1,h8", /A1 and H8 attack each other/],
  ["step=40000", /step=40000.*from 0 to 33,588/],
  ["n=10&step=99999999", /step=99999999.*from 0 to 732,562/],
]) {
  test(`the bad value in ${query} gives an alert and a working page`, async ({ app }) => {
    await app.open(`#/watch?${query}`);
    await expect(app.alert).toHaveText(message);
    await app.press("Dismiss", "Step forward");
    await expectStat(app, "step", 1);
    await expect(app.alert).toHaveCount(0);
  });
}

test("settings are stored as the version 1 record, and come back after a reload", async ({ app, page }) => {
  await app.open();
  await app.choose("Stop at", "Moves only");
  await app.slider("Speed").fill("9");
  await app.press("Rays", "Heatmap", "Mute", "Help", "Shortcuts", "Use shortcuts", "Close", "Settings");
  await page.getByRole("radio", { name: "Deep Obsidian" }).check();
  await page.getByRole("radio", { name: "Light" }).check();
  await app.slider("Volume").fill("35");
  const stored = await page.evaluate((key) => localStorage.getItem(key), SETTINGS_KEY);
  expect(JSON.parse(stored)).toEqual(JSON.parse(fixture("settings-v1.json")));

  await page.reload();
  await expect(app.button("Unmute")).toBeVisible();
  await expect(app.slider("Speed")).toHaveAttribute("aria-valuetext", "10 ms");
  await expect(page.getByRole("combobox", { name: "Stop at" })).toHaveValue("move");
  await expect(page.locator("html")).toHaveAttribute("data-board-theme", "obsidian");
});

test("a corrupt record costs only the settings", async ({ app, page }) => {
  await app.open();
  await page.evaluate((key) => localStorage.setItem(key, '{"version":1,"ra'), SETTINGS_KEY);
  await page.reload();
  await expect(app.option("Rays")).toHaveAttribute("aria-pressed", "true");
  await expect(app.alert).toHaveCount(0);
});

test("the stored version 1 settings open whole", async ({ app, page }) => {
  await app.useSettings(JSON.parse(fixture("settings-v1.json")));
  await app.open();
  await expect(page.locator("html")).toHaveAttribute("data-interface", "light");
  await expect(app.option("Heatmap")).toHaveAttribute("aria-pressed", "true");
  await expect(app.option("Rays")).toHaveAttribute("aria-pressed", "false");
  await app.press("Settings");
  await expect(app.slider("Volume")).toHaveValue("35");
});

test("the records that later releases added to version 1 open under their keys", async ({ app, page }) => {
  const store = (key, name) => page.evaluate(([where, text]) => localStorage.setItem(where, text), [key, fixture(name)]);
  await app.open();
  await store(SETTINGS_KEY, "settings-v1-labels.json");
  await store(SANDBOX_KEY, "sandbox-v1-resized.json");
  await store("n-queens.families", "families-v1.json");
  await app.open("#/sandbox");
  await expectQueens(app, "A1");
  await expect(app.square("a1")).toHaveAccessibleName(/^\(3, 0\)/);
  await expectStat(app, "families-found", 1);
  await app.sizeField.fill("8");
  await page.keyboard.press("Enter");
  await expectQueens(app, "A1 H7");

  await store(SETTINGS_KEY, "settings-v1-play.json");
  await app.open("#/sandbox");
  await expect(app.option("No spoilers")).toHaveAttribute("aria-pressed", "true");
  await app.follow("#/puzzles?n=7");
  for (const name of ["Automatic crosses", "Timer"]) await expect(app.option(name)).toHaveAttribute("aria-pressed", "false");
});

/** The names of the buttons that are pressed and of the choices in the menus, under Options too. */
const chosenOn = (page) => page.locator("[aria-pressed=true], option:checked").evaluateAll((all) => all.map((one) => one.textContent.trim().replace(/\s/g, " ")));
const rowsOf = (page) => page.locator(".explorer tbody tr").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(" ")));

// Someone has each of these on a slide. Add to the file, and change nothing in it.
// An entry's `settings` are the visitor's own, for a link that has to override them.
test("every released link still shows its board and its figures", async ({ app, page }) => {
  // Otherwise the bare address would solve itself, as first-visit.spec.js shows.
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const { link, settings, queens, figures, verdict, chosen = [], unchosen = [], table, dialog, says, alert } of JSON.parse(fixture("links.json"))) {
    await test.step(link, async () => {
      if (settings) await page.evaluate(([key, record]) => localStorage.setItem(key, JSON.stringify(record)), [SETTINGS_KEY, { version: 1, ...settings }]);
      await app.open(link);
      await (alert ? expect(app.alert).toContainText(alert) : expect(app.alert).toHaveCount(0));
      if (queens !== undefined) await expectQueens(app, queens);
      for (const [name, value] of Object.entries(figures)) await expectStat(app, name, value);
      if (verdict) await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", verdict);
      for (const name of chosen) await expect.poll(() => chosenOn(page)).toContain(name);
      for (const name of unchosen) await expect(page.getByRole("button", { name, exact: true, includeHidden: true })).toHaveAttribute("aria-pressed", "false");
      if (table) await expect.poll(() => rowsOf(page)).toEqual(table);
      if (dialog) await expect(page.getByRole("dialog", { name: dialog })).toBeVisible();
      if (says) await expect(page.locator("body")).toContainText(says, { useInnerText: true });
      if (settings) await page.evaluate((key) => localStorage.removeItem(key), SETTINGS_KEY);
    });
  }
});
