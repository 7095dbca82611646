import { expect, expectQueens, expectStat, fixture, test } from "./support/test.js";

const box = (app) => app.page.getByRole("textbox", { name: "Program output" });
const verdict = (app) => app.page.locator("[data-verdict]");
const expectVerdict = (app, name) => expect(verdict(app)).toHaveAttribute("data-verdict", name);
const markedLines = (app) => app.page.locator(".source-line[data-tone] .log-position");

async function check(app, text) {
  await box(app).fill(text);
  await app.press("Check");
  await app.ready();
}

async function openFile(app, name, buffer) {
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.press("Open file")]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer });
}

const RIGHT_AND_WRONG = "[1, 3, 0, 2]\n[0, 2, 1, 3]\n[1, 3, 0, 2]\nTotal: 3";

test("every sample gets its verdict and its figures, and a right one opens on its first board", async ({ app }) => {
  await app.open();
  await app.goTo("Check");
  for (const sample of JSON.parse(fixture("outputs.json"))) {
    await check(app, sample.text);
    await expect(verdict(app), sample.form).toHaveAttribute("data-verdict", sample.verdict);
    if (sample.first && ["valid", "complete"].includes(sample.verdict)) await expectQueens(app, sample.first);
    for (const name of ["boards", "valid", "repeats", "missing", "first-mistake"].filter((stat) => stat in sample)) {
      await expectStat(app, name, sample[name]);
    }
  }
});

test("the page gives the judge's verdicts", async ({ app }) => {
  await app.open("#/check");
  // The judge's own tests have them all. Every fourth is enough to show that the page agrees.
  for (const { form, text, verdicts } of JSON.parse(fixture("verdicts.json")).filter((_, index) => index % 4 === 0)) {
    await check(app, text);
    expect(verdicts, form).toContain(await verdict(app).getAttribute("data-verdict"));
  }
});

test("each example is one click from the empty page", async ({ app }) => {
  await app.open("#/check");
  for (const [example, said] of [
    ["A right program", "all the solutions of 6×6"],
    ["Too many boards", "checks only one diagonal"],
    ["Repeats", "in the middle then appear twice"],
    ["A log with a mistake", "of your log skips a solution"],
    ["A constraint solver", "a solution of 8×8"],
    ["A table of totals", "all 6 are right"],
  ]) {
    await app.press(example);
    await expect(verdict(app)).toContainText(said);
    await expect(verdict(app)).toBeFocused();
    await app.press("Clear");
    await expect(box(app)).toBeFocused();
  }
  await app.press("Check");
  await expect(app.alert).toContainText("Paste or type");
});

test("the lines of the first board are in view, and so is the report", async ({ app, page }) => {
  await app.open("#/check?example=right");
  await expect(markedLines(app).first()).toHaveText("2");
  await expect(markedLines(app).first()).toBeInViewport();
  await app.press("Report");
  expect((await page.getByRole("textbox", { name: "Report as Markdown" }).boundingBox()).height).toBeGreaterThan(150);
});

test("boards are browsed by list, key and line, and the address opens the same one", async ({ app, page }) => {
  await app.open("#/check");
  await check(app, RIGHT_AND_WRONG);
  await expect(verdict(app)).toContainText("1 of your 3 boards is wrong.");
  await expectQueens(app, "A4 B2 C3 D1");
  await expect(verdict(app)).toContainText("Line 4 gives 3 solutions, but 4×4 has 2.");
  await app.press("Faulty first");
  await expectQueens(app, "A4 B2 C3 D1");
  await expect(app.board.locator(".ray")).not.toHaveCount(0);
  await expect(markedLines(app)).toHaveText(["2"]);
  await page.keyboard.press("ArrowRight");
  await expect(app.narration).toContainText("the same one as board 1");
  await expect(page).toHaveURL(/index=2/);
  await expect((await app.newTab(new URL(page.url()).hash)).narration).toContainText("Board 3, line 3 of the output.");
  await app.press("Missing");
  await expectQueens(app, "A3 B1 C4 D2");
  await page.locator(".source-line").nth(1).click();
  await expect(app.narration).toContainText("Board 2, line 2 of the output.");
});

test("the verdict is of every size, and the page opens on the one that decides it", async ({ app }) => {
  await app.open("#/check?text=2+4+1+3%0A3+1+4+2%0A1+2+3+5+4");
  await expectVerdict(app, "faulty");
  await expectStat(app, "missing", 10);
  await app.choose("Size to show", "4×4: Complete");
  await expectStat(app, "missing", 0);
  await expectVerdict(app, "faulty");
});

test("a wrong total is marked in the text, and one solution has none missing", async ({ app, page }) => {
  await app.open("#/check");
  await check(app, "[1, 3, 5, 0, 2, 4]\nTotal solutions: 7");
  await expect(markedLines(app)).toHaveText(["2"]);
  await expect(page.locator("[data-stat=boards]")).toBeVisible();
  await expect(page.locator("[data-stat=missing]")).toBeHidden();
});

test("a reading is corrected, and the link keeps the corrections", async ({ app, page }) => {
  await app.open("#/check");
  await check(app, "n = 5\n[9, 9, 9, 9]\n[3, 3, 3, 3]\n[1, 3, 0, 2]");
  await expectVerdict(app, "unreadable");
  await app.press("Correct the reading");
  const lines = page.getByRole("textbox", { name: "Ignore lines" });
  await lines.fill("two");
  await lines.press("Enter");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("line numbers such as");
  await lines.fill("2");
  await page.getByRole("textbox", { name: "N", exact: true }).fill("4");
  await page.getByRole("dialog").getByText("Each run’s last board").click();
  await app.press("Check again");
  await expectVerdict(app, "valid");
  await expect(page.locator(".source-line.ignored code")).toHaveText(["[9, 9, 9, 9]"]);
  await expect(page).toHaveURL(/n=4&ignore=2&boards=last/);
  await expect(verdict(await app.newTab(new URL(page.url()).hash))).toContainText("Your corrections: N is 4; ignore line 2");
});

test("with two readings the user chooses, and can choose again", async ({ app, page }) => {
  await app.open("#/check");
  await check(app, "[0, 1, 5, 8, 6, 3, 7, 2, 4]");
  await expectVerdict(app, "unreadable");
  await page.getByRole("button", { name: /only a label/ }).click();
  await expectVerdict(app, "valid");
  await app.press("Read it the other way");
  await expectVerdict(app, "faulty");
});

test("a log opens at its first mistake, replays, and takes another N", async ({ app, page }) => {
  await app.open("#/check");
  await check(app, "place 0 0\nplace 1 2\nremove 1 2\nremove 0 0\nplace 0 1\nremove 0 1\nplace 0 2");
  await expect(verdict(app)).toContainText("N is 3, the smallest");
  await expectStat(app, "first-mistake", "");
  await app.sizeField.fill("4");
  await app.sizeField.press("Enter");
  await expectStat(app, "first-mistake", 6);
  await expect(app.narration).toContainText(/leads to the solution \(0,\s1\)/);
  await app.press("Reset", "Step forward", "Step forward");
  await expectQueens(app, "A4 C3");
  await expect(markedLines(app)).toHaveText(["2"]);
  await expect(page).toHaveURL(/step=2/);
  await expectQueens(await app.newTab(new URL(page.url()).hash), "A4 C3");
  await app.press("Missing");
  await expectQueens(app, "A2 B4 C1 D3");
  await app.press("Go to first mistake");
  await expect(markedLines(app)).toHaveText(["6"]);
});

test("the JavaScript that makes a log runs as it stands", async ({ app, page }) => {
  await app.open("#/check");
  await app.press("Make a log", "JavaScript");
  const search = await page.getByRole("textbox", { name: "Print lines" }).inputValue();
  await app.press("Close");
  const lines = [];
  new Function("console", search)({ log: (...words) => lines.push(words.join(" ")) });
  await check(app, lines.join("\n"));
  await expectVerdict(app, "complete");
});

test("a long file stays out of the box, can be cancelled, and outlasts another page and a reload", async ({ app, page }) => {
  await app.open("#/check");
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/worker-loader.js*", (route) => held.then(() => route.continue()).catch(() => {}));
  await openFile(app, "out.txt", Buffer.from("\ufeff" + "2 4 1 3\r\n".repeat(50_000), "utf16le"));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.press("Cancel");
  await expect(verdict(app)).toHaveCount(0);
  release();
  await app.press("Check");
  await expectStat(app, "repeats", 49_999);
  await expect(box(app)).toHaveValue("");
  await expect(box(app)).toHaveAttribute("placeholder", /“out.txt” \(0.5 MB\) is loaded/);
  await expect(page).toHaveURL(/kept=/);
  await app.press("Share");
  await expect(page.getByRole("dialog")).toContainText("too long for a link");
  await app.press("Close");
  await app.leaveAndReturn("Check");
  await expectStat(app, "repeats", 49_999);
  await page.reload();
  await expectStat(app, "repeats", 49_999);
  await openFile(app, "huge.txt", Buffer.alloc(32_000_001, "1 "));
  await expect(app.alert).toContainText("over the limit of 32 MB");
});

test("a long text that the browser cannot store says so at once", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await app.open("#/check");
  await check(app, "2 4 1 3\n".repeat(1_500));
  await expect(page.locator(".editor")).toContainText("a reload will lose it");
});

test("a long text that is put in the box is held aside", async ({ app }) => {
  await app.open("#/check");
  await check(app, "2 4 1 3\n".repeat(50_000));
  await expectStat(app, "boards", 50_000);
  await expect(box(app)).toHaveValue("");
});

test("a text that has changed says so, and outlasts another page and a reload", async ({ app, page }) => {
  await app.open("#/check");
  await check(app, "2 4 1 3");
  await box(app).fill("2 4 1 1");
  await expect(page.locator(".editor")).toContainText("The text has changed");
  await app.leaveAndReturn("Check");
  await expect(box(app)).toHaveValue("2 4 1 1");
  await page.reload();
  await expect(box(app)).toHaveValue("2 4 1 1");
});

test("Paste board loads the first of several boards, and leads to Check with them all", async ({ app, page }) => {
  for (const copies of [1, 2_000]) {
    await app.open("#/sandbox");
    await app.paste("[2, 4, 1, 3] [3, 1, 4, 2] ".repeat(copies));
    await expectQueens(app, "A2 B4 C1 D3");
    await page.getByRole("link", { name: "Check the whole text" }).click();
    await expectStat(app, "boards", 2 * copies);
  }
});

test("a board too large for its squares is drawn as dots, with its attack", async ({ app }) => {
  await app.open("#/check");
  await check(app, Array.from({ length: 100 }, (_, row) => row).join(", "));
  await expect(app.board).toHaveAttribute("data-n", "100");
  await expect(app.narration).toContainText("row 0, column 0 attacks the one at row 1, column 1");
  await expectStat(app, "missing", "");
});

test("the user's text stays text in the page, the Markdown and the CSV", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#/check");
  await openFile(app, "<b>_x_.txt", Buffer.from(`=cmd|"<img src=x>": ${RIGHT_AND_WRONG}`));
  await expect(app.region("The text")).toContainText("<img src=x>");
  await app.press("Report", "Copy Markdown");
  const markdown = await page.evaluate(() => navigator.clipboard.readText());
  expect(markdown).toContain("# N-Queens check: \\<b\\>\\_x\\_.txt\n\n**Faulty.** 1 of your 3 boards");
  expect(markdown).toMatch(/Missing solutions of 4×4\n\n- \\?\(0,\s2/);
  const rows = (await app.download("Save CSV")).bytes.toString().trim().split("\n");
  expect(rows).toHaveLength(8);
  expect(rows[3]).toBe(`4,board,1,1,solution,A2 B4 C1 D3,"'=cmd|""<img src=x>"": [1, 3, 0, 2]"`);
});

test("a log's mistake is in view in its text, whatever was checked before", async ({ app, page }) => {
  await app.open("#/check");
  await app.press("Too many boards", "Clear", "A log with a mistake");
  await expect(page.locator(".source-line[data-tone]")).toBeInViewport({ ratio: 0.9 });
});

test("one example leads to the others, until the text is the user's own", async ({ app, page }) => {
  await app.open("#/check");
  await app.press("A right program");
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "complete");
  await app.choose("Example", "Repeats");
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "faulty");
  await page.getByRole("textbox", { name: "Program output" }).fill("2 4 1 3");
  await expect(page.getByRole("combobox", { name: "Example" })).toHaveCount(0);
});
