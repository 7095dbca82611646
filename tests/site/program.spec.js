// What the run means is tested natively, in crates/program. These test the page and the sandbox.
import { App } from "./support/app.js";
import { downloadOf } from "./support/download.js";
import { editor, escapeAttempts, listener, programLink, run, runCode, sample, type } from "./support/program.js";
import { POLICY, serveSite } from "./support/server.js";
import { expect, expectQueens, expectStat, test } from "./support/test.js";

// Playwright's way of blocking them throws in a sandboxed frame.
test.use({ serviceWorkers: "allow" });

const result = (app) => app.region("Verdict");
const expectEnding = (app, ending) => expect(result(app)).toHaveAttribute("data-ending", ending);
const expectVerdict = (app, verdict) => expect(result(app)).toHaveAttribute("data-verdict", verdict);
const outputLines = (app) => app.region("Output so far").locator("code");

test("a pasted program opens on its bug, and every part of the page rewinds", async ({ app, page }) => {
  await app.open();
  await app.tab("Check").click();
  await app.tab("Program").click();
  await runCode(app, sample("one_diagonal.py"));
  await expectEnding(app, "finished");
  await expectVerdict(app, "faulty");
  await expect(result(app)).toContainText("Line 7: allowed(cols, 2, 3) returned True, but the queen at (1, 4) attacks (2, 3) along a diagonal.");
  for (const [name, value] of Object.entries({ "suspect-line": 7, line: 16, step: 462, "total-steps": 4_911, "solutions-seen": 10 })) await expectStat(app, name, value);
  await expectQueens(app, "A5 D3 E4");
  await expect(page.locator(".suspect")).toHaveText("    return True");
  await expect(outputLines(app)).toHaveText(["[0, 2, 4, 1, 3]", "[0, 3, 1, 4, 2]"]);

  await app.press("Step back");
  await expect(page.locator("[aria-current=step]")).toHaveText("    return True");
  await expect(app.region("Call stack").getByRole("button").first()).toContainText("allowed(cols, 2, 3)");
  await expect(app.region("Variables")).toContainText("earlier = 1");
  await app.region("Call stack").getByRole("button").nth(2).click();
  await expect(app.region("Variables")).toContainText("row = 1");

  await outputLines(app).first().click();
  await expectQueens(app, "A5 B2 C4 D1 E3");
  await expectStat(app, "line", 12);
  await app.choose("Stop at", "Board changes");
  await app.press("Step forward");
  await expectQueens(app, "A5 B2 C4 E3");

  // The link keeps the code and the step, and runs nothing.
  const [step, link] = [await app.value("step"), await app.sharedLink()];
  await app.open(new URL(link).hash);
  await expect(editor(app)).toContainText("def allowed");
  await expect(result(app)).toHaveCount(0);
  expect(page.frames()).toHaveLength(1);
  await run(app);
  await expectStat(app, "step", step);
  await app.press("Reset");
  await expect(outputLines(app)).toHaveCount(0);
  await app.press("Go to that step");
  await expectStat(app, "step", 462);

  // Arrow keys in the editor are the editor's, and an edit takes the marks away.
  await editor(app).click();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type(" ");
  await expectStat(app, "step", 462);
  await expect(result(app)).toContainText("The program has changed");
  await expect(page.locator(".suspect")).toHaveCount(0);
  await type(app, sample("one_diagonal.py").replace("col - cols[earlier]", "abs(col - cols[earlier])"));
  await page.keyboard.press("Control+Enter");
  await expectVerdict(app, "complete");
  await expectStat(app, "suspect-line", "");
  await app.press("Open the output in Check");
  await expectStat(app, "boards", 10);
});

test("a program is asked for its input, its arguments or a call, and NumPy comes when it is imported", async ({ app, page }) => {
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await app.open(programLink(`while True:\n  try:\n    input("Ready? ")\n    break\n  except:\n    pass\n${sample("stale_vector.py")}`));
  await run(app);
  for (const [prompt, answer] of [["Ready?", ""], ["How many queens?", "6"]]) {
    await expect(result(app)).toContainText(prompt);
    await expect(page.getByRole("textbox", { name: "Your answer" })).toBeFocused();
    await page.keyboard.type(`${answer}\n`);
  }
  await expectVerdict(app, "complete");
  await expectStat(app, "solutions-seen", 4);

  await app.follow(programLink(sample("pairs_and_sets.py")));
  await run(app);
  await result(app).getByRole("textbox").fill("5");
  await run(app, "Use these arguments");
  await expectStat(app, "solutions-seen", 10);

  await app.follow(programLink(sample("method_only.py")));
  await run(app);
  await expect(result(app).getByRole("textbox")).toHaveValue("Solution().solveNQueens(6)");
  await run(app, "Make this call");
  await expectVerdict(app, "complete");

  expect(fetched.join()).not.toContain("numpy");
  await app.follow(programLink(sample("array_restarts.py")));
  await run(app);
  await expectVerdict(app, "valid");
  await expectStat(app, "solutions-seen", 1);
  await page.getByRole("combobox", { name: "Variable to draw" }).selectOption({ index: 1 });
  await expect(page).toHaveURL(/variable=2/);
});

test("an endless loop, endless printing, deep recursion and too much memory each end clearly", async ({ app, page }) => {
  await app.open(programLink(sample("endless.py"), { seconds: 1 }));
  await run(app);
  await expectEnding(app, "cut-off");
  await expect(result(app)).toContainText("lines 4 to 8");
  await expect(app.board).toHaveAttribute("data-n", "4");
  await app.press("Allow a minute");
  await expect(page.getByText("Running your program")).toBeVisible();
  await run(app, "Stop");
  await expectEnding(app, "stopped");

  const cases = [
    ["while True: print('Q' * 999)", "cut-off", "printed more than"],
    ["hoard = []\nwhile True: hoard.append([0] * 1_000_000)", "cut-off", "ran out of memory"],
    ["def down(n):\n    return down(n + 1)\ndown(0)", "crashed", "Line 2: RecursionError"],
    ["import sys\nsys.setrecursionlimit(10 ** 7)\ndef down(n):\n    return list(map(down, [n]))\ndown(0)", "crashed", "ecursion"],
    ["print('<img src=x onerror=alert(1)>')\nraise ValueError('<b>bold</b>')", "crashed", "<b>bold</b>"],
  ];
  for (const [code, ending, words] of cases) {
    await runCode(app, code);
    await expect(result(app)).toContainText(words);
    await expectEnding(app, ending);
  }
  await expect(outputLines(app)).toHaveText(["<img src=x onerror=alert(1)>"]);

  await app.tab("Learn").click();
  await expect.poll(() => page.frames().length).toBe(1);
});

test.describe(() => {
  test.use({ expectsErrors: true });

  // A static host may send no policy at all, so the frame's own must be enough.
  for (const policy of [POLICY, null]) {
    test(`a program reaches no storage and no network, ${policy ? "under the policy" : "on a host with no policy"}`, async ({ page }) => {
      const [site, outside] = [await serveSite(undefined, policy), await listener()];
      const app = new App(page, site.url);
      await fetch(`${outside.url}control`);
      await app.open(programLink(escapeAttempts(outside.url)));
      await run(app);
      await app.press("Open the output in Check");
      const output = await page.getByRole("textbox", { name: "Program output" }).inputValue();
      expect(output).toContain("origin null document False storage False\ncaches refused\ndatabase refused\neval refused\nrequest refused\nfetch tried\n");
      expect(output).toContain("done");
      expect(outside.connections).toEqual(["GET /control HTTP/1.1"]);
      [site, outside].forEach((server) => server.close());
    });
  }

  test("under a policy that lacks either of the sandbox's sources, the page says what the host must change", async ({ page }) => {
    for (const source of [/ 'sha256-\S+'/, " data:"]) {
      const site = await serveSite(undefined, POLICY.replace(source, ""));
      const app = new App(page, site.url);
      await app.open(programLink("print(1)"));
      await run(app);
      await expect(app.alert).toContainText("Content-Security-Policy");
      site.close();
    }
  });

  test("a download that fails says so, and the next press tries again", async ({ app, page }) => {
    await page.context().route("**/python_stdlib.zip", (route) => route.fulfill({ body: "Sign in to this network" }), { times: 1 });
    await page.context().route("**/service-worker.js", (route) => route.abort());
    await app.open(programLink(sample("fringe.py")));
    await run(app);
    await expect(app.alert).toContainText("could not be downloaded");
    await run(app);
    await expectVerdict(app, "complete");
  });
});

test("no other page downloads the editor, and nothing but Run downloads Python", async ({ app, page }) => {
  const ofPython = (download) => [...download.keys()].filter((file) => file.startsWith("python-")).map((file) => file.split("/")[1]);
  expect(ofPython(await downloadOf(app, "#/check"))).toEqual([]);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const cached = await page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map((request) => request.url));
  expect(cached.join()).toMatch(/^(?!.*python-).*app_bg\.wasm/);
  expect(ofPython(await downloadOf(app, "#/program"))).toEqual(["editor.js"]);
});

test("code outlasts a reload, however long it is, and Undo brings back what a file replaced", async ({ app, page }) => {
  await app.open("#/program");
  await app.press("Bug: too few boards");
  await expect(editor(app)).toContainText("def is_free");
  for (const code of ["short = 1", `long = 1\n${"# and so on\n".repeat(4_000)}`]) {
    await type(app, code);
    await page.reload();
    await expect(editor(app)).toContainText(code.split("\n")[0]);
  }
  const open = (name, buffer) => page.locator("main input[type=file]").setInputFiles({ name, mimeType: "text/x-python", buffer });
  await open("big.py", Buffer.alloc(200_001, "#"));
  await expect(app.alert).toContainText("“big.py” is too long");
  await open("wide.py", Buffer.from("\ufeffwide = '♛'\r\n", "utf16le"));
  await expect(editor(app)).toHaveText("wide = '♛'");
  await editor(app).press("ControlOrMeta+Z");
  await expect(editor(app)).toContainText("long = 1");
});

test("Python pasted into Check runs on one press, and Watch's Python opens to be changed", async ({ app, page }) => {
  await app.open("#/check");
  await page.getByRole("textbox", { name: "Program output" }).fill(sample("short_loop.py"));
  await app.press("Check");
  await expect(result(app)).toContainText("This is Python code.");
  await app.press("Run it");
  await expectStat(app, "suspect-line", 17);

  await app.follow("#/watch?n=5&code=python");
  await app.press("Edit");
  await expect(editor(app)).toContainText("N = 5");
  await expect(result(app)).toHaveCount(0);
});

test("pasting something that has no text leaves the program alone", async ({ app, page }) => {
  await app.open(programLink("mine = 1"));
  await expect(editor(app)).toContainText("mine = 1");
  await page.evaluate(() => document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData: new DataTransfer(), bubbles: true })));
  await app.frames(2);
  await expect(editor(app)).toContainText("mine = 1");
});
