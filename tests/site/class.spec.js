// The rule of a task, and what a ZIP may hold, are tested natively. These test the pages.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { editor, run, runCode, sample } from "./support/program.js";
import { expect, expectQueens, expectStat, test } from "./support/test.js";

// Playwright's way of blocking them throws in a sandboxed frame.
test.use({ serviceWorkers: "allow" });

const BOTH = "[1, 3, 0, 2]\n[2, 0, 3, 1]\n";
const SOLVER = `from itertools import permutations
def solve(n):
    return [p for p in permutations(range(n)) if len({c + r for r, c in enumerate(p)}) == len({c - r for r, c in enumerate(p)}) == n]
`;

const row = (app, name) => app.page.locator(`[data-submission=${JSON.stringify(name)}]`);
const results = (app) => app.page.locator("[data-submission]").evaluateAll((rows) => rows.map(({ dataset }) => `${dataset.submission} ${dataset.result ?? dataset.verdict ?? "waits"}`));
const expectResults = (app, expected) => expect.poll(() => results(app)).toEqual(expected);
const expectResult = (app, result) => expect(app.region("Verdict")).toHaveAttribute("data-result", result);

async function add(app, files) {
  await app.page.locator("input[type=file]").setInputFiles(Object.entries(files).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) })));
  await app.frames(2);
  await app.ready();
}

/** Python's library shares no code with ours. */
const python = (code, input) => execFileSync("python3", ["-c", `import io, json, sys, zipfile\n${code}`], { input });
const zipOf = (files) => python("with zipfile.ZipFile(sys.stdout.buffer, 'w', zipfile.ZIP_DEFLATED) as z:\n for item in json.load(sys.stdin).items(): z.writestr(*item)", JSON.stringify(files));
const unzipped = (bytes) => JSON.parse(python("z = zipfile.ZipFile(io.BytesIO(sys.stdin.buffer.read()))\nprint(json.dumps({name: z.read(name).decode() for name in z.namelist()}))", bytes));

/** Runs in the page: all that the site has stored, but for its own offline copy. */
async function allStored() {
  const cached = [];
  for (const name of (await caches.keys()).filter((cache) => !cache.includes(location.origin))) {
    cached.push(...(await Promise.all((await (await caches.open(name)).matchAll()).map((response) => response.text()))));
  }
  return JSON.stringify([localStorage, sessionStorage, cached]);
}

test("a lecturer sets a task, and a student sees pass or fail on Check and on Program", async ({ app, page }) => {
  await app.open();
  await app.tab("Check").click();
  await app.tab("Class").click();
  await app.choose("Task", "Every solution");
  await app.sizeField.fill("5");
  await app.press("Given queens");
  await app.square("a5").click();
  await expectQueens(app, "A5");
  await page.getByRole("dialog").getByRole("button", { name: "Done" }).click();
  await app.press("Link for students");
  const links = await page.getByRole("textbox", { name: "Link" }).evaluateAll((fields) => fields.map((field) => new URL(field.value).hash));
  expect(links).toEqual(["#/check?task=all&n=5&queens=a5", "#/program?task=all&n=5&queens=a5"]);

  await app.open(links[0]);
  await expect(app.region("Task")).toContainText("Find every solution of 5×5 with a queen on A5.");
  for (const [text, result, reason] of [
    [BOTH, "fail", "The task is for 5×5, but your answer is for 4×4."],
    ["[0, 2, 4, 1, 3]", "fail", "You found 1 of the 2 solutions"],
    ["?", "review", "there is no board"],
    ["[0, 2, 4, 1, 3]\n[0, 3, 1, 4, 2]", "pass", "You found all 2 solutions of 5×5 with the given queens."],
  ]) {
    await page.getByRole("textbox", { name: "Program output" }).fill(text);
    await app.press("Check");
    await expect(app.region("Verdict")).toContainText(reason);
    await expectResult(app, result);
  }
  await page.reload();
  await expectResult(app, "pass");

  await app.tab("Program").click();
  await expect(app.region("Task")).toContainText("Each input() gives 5");
  await runCode(app, `${SOLVER}print([p for p in solve(int(input("N? "))) if p[0] == 0])`);
  await expectResult(app, "pass");
  await app.press("Leave the task");
  await expect(app.region("Task")).toHaveCount(0);
  await expect(editor(app)).toContainText("def solve");
});

test("a task that could not be marked is refused, and the controls show the one that stays", async ({ app, page }) => {
  await app.open("#/class?task=one&n=20&queens=a1");
  await app.choose("Task", "The count");
  await expect(app.alert).toContainText("counted only up to N = 14");
  await expect(page.getByRole("combobox", { name: "Task" })).toHaveValue("one");
  await app.open("#/class?task=one&n=4&queens=a1");
  await expect(page.locator(".statement")).toContainText("There is no solution");
});

test("a course's ZIP is marked, overruled, saved, kept through a reload, and cleared", async ({ app, page }) => {
  await app.open("#/class?task=all&n=4");
  const [odd, files] = ["=odd <b>\"name\".txt", { "Week/s1/out.txt": BOTH, "Week/s2/out.txt": "[1, 3, 0, 2]", "Week/s3/work.pdf": "%PDF-", "__MACOSX/Week/._s1": "x" }];
  await add(app, { "class.zip": zipOf({ ...files, [odd]: "[0, 2, 4, 1, 3]" }) });
  await expectResults(app, ["Week/s3/work.pdf review", `${odd} fail`, "Week/s2/out.txt fail", "Week/s1/out.txt pass"]);
  await expect(page.getByRole("group", { name: "Common mistakes" }).getByRole("button")).toHaveText(["Stops at the first solution: 1", "Wrong size: 1"]);
  await expect(page.getByText("Left out: 1 file")).toBeVisible();

  await row(app, "Week/s3/work.pdf").getByRole("combobox").selectOption("Pass");
  await row(app, "Week/s3/work.pdf").getByRole("textbox").pressSequentially("+ read it");
  await page.reload();
  const overruled = ["Week/s3/work.pdf pass", `${odd} fail`, "Week/s2/out.txt fail", "Week/s1/out.txt pass"];
  await expectResults(app, overruled);
  await expect(row(app, "Week/s3/work.pdf").getByRole("textbox")).toHaveValue("+ read it");
  await expect(row(app, "Week/s3/work.pdf").getByRole("combobox")).toHaveValue("pass");
  const other = await app.newTab("#/class");
  await expectResults(other, overruled);

  const csv = String((await app.download("Save CSV")).bytes).split("\n");
  expect(csv[1]).toMatch(/^"'=odd <b>""name"".txt",fail,fail,valid,/);
  expect(csv[4]).toMatch(/^Week\/s3\/work.pdf,pass,review,.*,'\+ read it$/);
  const reports = unzipped((await app.download("Save reports")).bytes);
  expect(Object.keys(reports)).toHaveLength(4);
  expect(reports["Week/s2/out.txt.report.txt"]).toContain("Result: Fail. You found 1 of the 2 solutions of 4×4.");

  await row(app, "Week/s2/out.txt").getByRole("button").click();
  await expectResult(app, "fail");
  await page.getByRole("textbox", { name: "Program output" }).fill(BOTH);
  await app.press("Check");
  await expectResult(app, "pass");
  expect(await app.sharedLink()).toMatch(/#\/check\?task=all&n=4&kept=\d+&labels=chess$/);
  await page.goBack();
  expect(await page.evaluate(allStored)).toContain("Week/s2");
  await app.press("Clear class", "Keep the class");
  await expectResults(app, overruled);
  await app.press("Clear class", "Clear everything");
  await app.ready();
  await expectResults(app, []);
  await expectResults(other, []);
  expect(await page.evaluate(allStored)).not.toMatch(/Week|read it|1, 3, 0, 2/);
});

test("a row opens in Check with no text in the address, and Back returns to the table as it was", async ({ app, page }) => {
  await app.open("#/class");
  await add(app, Object.fromEntries(Array.from({ length: 250 }, (_, index) => [`s${index}.txt`, index % 5 ? BOTH : "[0, 1, 2, 3]"])));
  await app.press("Submission", "Submission", "Complete: 200");
  await page.getByRole("searchbox").fill("s");
  await app.ready();
  const before = await results(app);
  expect([before.length, before[0], before.at(-1)]).toEqual([200, "s249.txt complete", "s1.txt complete"]);
  await row(app, "s21.txt").scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(() => scrollY);
  await app.press("s21.txt");
  await expect(app.region("Verdict")).toContainText("s21.txt");
  await expectStat(app, "boards", 2);
  expect(page.url()).toMatch(/#\/check\?kept=\d+$/);
  await page.goBack();
  await expectResults(app, before);
  await expect(app.button("s21.txt")).toBeFocused();
  await expect(page.getByRole("searchbox")).toHaveValue("s");
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
});

test("an unchecked edit of a student's file is cleared with the class", async ({ app, page }) => {
  await app.open("#/class");
  await add(app, { "a.txt": "[1, 3, 0, 2]" });
  await app.press("a.txt");
  await expectStat(app, "boards", 1);
  const address = page.url();
  await page.locator(".check textarea").fill("Ada [1, 3, 0, 2]");
  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
  expect(await page.evaluate(allStored)).toMatch(/Ada/);
  await page.goBack();
  await app.press("Clear class", "Clear everything");
  await app.ready();
  expect(await page.evaluate(allStored)).not.toMatch(/Ada/);
  await page.evaluate((to) => (location.href = to), address);
  await expect(app.alert).toBeVisible();
  await expect(page.locator(".check textarea")).toHaveValue("");
});

test("Undo brings a student's program back with its name, and not into the address", async ({ app, page }) => {
  await app.open("#/class");
  await add(app, { "ada.py": "print('Lovelace')" });
  await app.press("ada.py");
  await editor(app).click();
  for (const key of ["ControlOrMeta+A", "Delete"]) await page.keyboard.press(key);
  await expect(page.getByText("ada.py")).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(editor(app)).toContainText("Lovelace");
  await expect(page.getByText("ada.py")).toBeVisible();
  expect(await app.sharedLink()).toMatch(/#\/program\?kept=\d+/);
});

test("programs wait for one press, and one that hangs, crashes or meddles costs only its own row", async ({ app, page }) => {
  await app.open("#/class?task=all&n=5&seconds=3");
  await add(app, {
    "1.py": "while True: pass",
    "2.py": "import builtins, itertools, js\nbuiltins.print = itertools.permutations = js.self.meddled = None\nraise ValueError",
    "3.py": `import js\nassert not hasattr(js.self, "meddled")\n${SOLVER}print(solve(int(input())))`,
    "4.py": SOLVER,
    "5.py": sample("one_diagonal.py"),
  });
  await expectResults(app, ["1.py waits", "2.py waits", "3.py waits", "4.py waits", "5.py waits"]);
  expect(page.frames()).toHaveLength(1);
  await app.press("Run programs");
  await expect(page.getByText("Running program 1 of 5")).toBeVisible();
  await app.press("Cancel");
  await expect.poll(() => page.frames().length).toBe(1);
  await run(app, "Run programs");
  await expectResults(app, ["1.py review", "2.py fail", "5.py fail", "3.py pass", "4.py pass"]);
  await expect(row(app, "5.py")).toContainText("Look at line 7.");

  await app.press("5.py");
  await expectStat(app, "suspect-line", 7);
  await expectResult(app, "fail");
  await page.goBack();
  await app.inOptions(() => page.getByRole("spinbutton", { name: "Seconds allowed" }).fill("4").then(() => page.keyboard.press("Enter")));
  await expectResults(app, ["1.py waits", "2.py fail", "5.py fail", "3.py pass", "4.py pass"]);
});

test("several files dropped on Check come here with its task, and so does a chosen folder", async ({ app, page }, testInfo) => {
  await app.open("#/check?task=one&n=4");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    for (const text of ["2413", "1234"]) dataTransfer.items.add(new File([text], "out.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expectResults(app, ["out.txt (2) fail", "out.txt pass"]);

  for (const name of ["chosen/a/out.txt", "dragged/b/out.txt"]) {
    mkdirSync(dirname(testInfo.outputPath(name)), { recursive: true });
    writeFileSync(testInfo.outputPath(name), BOTH);
  }
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.press("Add a folder")]);
  await chooser.setFiles(testInfo.outputPath("chosen"));
  await expect(row(app, "chosen/a/out.txt")).toHaveAttribute("data-result", "pass");
  const browser = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", { type, x: 600, y: 600, data: { items: [], files: [testInfo.outputPath("dragged")], dragOperationsMask: 1 } });
  }
  await expect(row(app, "dragged/b/out.txt")).toHaveAttribute("data-result", "pass");
});

test("what is refused leaves the class as it was, and a browser that cannot store it says so", async ({ app, page }) => {
  await page.addInitScript(() => window.Cache && (Cache.prototype.put = () => Promise.reject(new Error("full"))));
  await app.open("#/class");
  await add(app, { "a.txt": BOTH });
  await expect(app.alert).toContainText("Your browser cannot store this class.");
  for (const [zip, reason] of [
    [zipOf(Object.fromEntries(Array.from({ length: 2_000 }, (_, index) => [`${index}.txt`, BOTH]))), "more submissions than the limit of 2,000"],
    [zipOf({ "b.txt": BOTH }).subarray(0, 60), "the ZIP is damaged"],
  ]) {
    await add(app, { "class.zip": zip });
    await expect(app.alert.filter({ hasText: "Nothing was added" })).toContainText(reason);
    await expectResults(app, ["a.txt complete"]);
  }
});
