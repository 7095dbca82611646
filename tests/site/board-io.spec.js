import { expect, expectQueens, fixture, test } from "./support/test.js";

const notice = (app) => app.page.locator(".notice");

function drop(page, name, bytes) {
  return page.evaluate(
    ([fileName, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(content)], fileName));
      document.querySelector("main").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, bytes],
  );
}

test("every sample is loaded, or refused with the board untouched", async ({ app }) => {
  await app.open();
  for (const [sample, { form, text, n, queens, refused }] of JSON.parse(fixture("boards.json")).entries()) {
    await app.follow(`#/sandbox?n=8&queens=h1&sample=${sample}`);
    await app.paste(text);
    await expect(refused ? app.alert : notice(app), form).toContainText(refused?.replace("4x4", "4×4") ?? "Read as");
    await expectQueens(app, queens ?? "H1");
    await expect(app.board).toHaveAttribute("data-n", String(n ?? 8));
  }
});

test("the page says how it read a vector, and offers the other reading", async ({ app }) => {
  await app.open("#/sandbox");
  await app.paste("1,3,0,4,2\n0,2,4,1,3");
  await expect(notice(app)).toContainText("0-based vector: the column of the queen in each row");
  await expect(notice(app)).toContainText("first of 2 boards");
  await expect(notice(app)).toContainText("not a solution of 5×5: it has 2 attacking pairs");
  await app.press("Swap rows and columns");
  await expectQueens(app, "A4 B2 C5 D1 E3");
  await expect(notice(app)).toContainText("of the queen in each column");
});

test("what was typed is shown only as text, and is kept after a refusal", async ({ app, page }) => {
  await app.open("#/sandbox");
  const text = "[1, 2, 3, &lt;b&gt, 5, 6, 7, 8, 9, 10, 11, 12]";
  await app.paste(text);
  await expect(app.alert).toContainText("“&lt”");
  await expect(page.getByRole("textbox", { name: "Board text" })).toHaveValue(text);
  await drop(page, "<img src=x>.txt", [120]);
  await expect(app.alert).toContainText("“<img src=x>.txt”");
});

test("a file can be opened or dropped, but not one that is too large or not text", async ({ app, page }) => {
  const open = async (buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.press("Open file")]);
    await chooser.setFiles({ name: "out.txt", mimeType: "text/plain", buffer });
  };
  await app.open("#/sandbox");
  await app.press("Paste board");
  await open(Buffer.alloc(1_000_001, "a1 "));
  await expect(app.alert).toHaveText("The file “out.txt” was not loaded: it is over the limit of 1 MB.");
  await open(Buffer.from("\ufeff2 4 1 3\r\n", "utf16le"));
  await expectQueens(app, "A2 B4 C1 D3");

  await drop(page, "long.txt", [...Buffer.from("3 1 4 2\n".repeat(5_000))]);
  await expect(notice(app)).toContainText("first of 5,000 boards");
  await drop(page, "photo.png", [137, 80, 78, 71, 0, 0, 0, 13]);
  await expect(app.alert).toContainText("not a text file");
  await drop(page, "board.txt", [...Buffer.from("n=5 e5")]);
  await expectQueens(app, "E5");
});

test("text pasted anywhere on Watch becomes its fixed queens, if they are at peace", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const paste = async (text) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press("Control+v");
  };
  await app.open();
  await paste("b4 d5");
  await expect(page.locator("[data-look=fixed]")).toHaveCount(2);
  await paste("a1 c3");
  await expect(app.alert).toContainText("A1 and C3 attack each other");
  await expectQueens(app, "B4 D5");
  await page.getByRole("link", { name: "Open in Sandbox" }).click();
  await expectQueens(app, "A1 C3");
});

test("Solutions finds a pasted solution, of any size that it lists", async ({ app }) => {
  await app.open("#/solutions");
  await app.paste("[2, 0, 3, 1]");
  await expect(app.narration).toContainText("Solution 2. A3 B1 C4 D2");
  await app.paste("a1");
  await expect(app.alert).toContainText("solutions only");
  await expectQueens(app, "A3 B1 C4 D2");
});

test("each form is copied, and one that cannot hold the board says why", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#/solutions?n=4");
  await app.press("Export");
  for (const [form, text] of [
    ["Squares", "A2 B4 C1 D3"],
    ["Vector", "[1, 3, 0, 2]"],
    ["Grid", ". Q . .\n. . . Q\nQ . . .\n. . Q ."],
    ["FEN", "1Q2/3Q/Q3/2Q1 w - - 0 1"],
    ["LaTeX", "% \\usepackage{chessboard}\n\\chessboard[maxfield=d4, showmover=false, setwhite={Qa2,Qb4,Qc1,Qd3}]"],
  ]) {
    await app.press(form);
    await expect(page.getByRole("dialog")).toContainText(`${form} copied`);
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  }
  await app.open("#/sandbox?queens=a4,c4");
  await app.press("Export");
  expect((await app.download("CSV")).bytes.toString().trim().split("\n")).toHaveLength(93);
  await expect(app.button("Vector")).toBeDisabled();
  await expect(app.button("Vector")).toHaveAccessibleDescription(/row 4 has more/);
});

test("Export pauses playback, so that its text and its pictures are of one board", async ({ app, page }) => {
  await app.useSettings({ interval_us: 10_000 });
  await app.open("#/watch?n=10&step=100");
  await app.press("Play", "Export");
  await expect(page.locator(".play")).toHaveText("Play");
  await expect(page.getByRole("textbox", { name: "Exported text" })).toHaveValue(`n=10 ${await app.board.getAttribute("data-queens")}`);
});

/** The share of sampled pixels that differ between the page's board and a saved picture of it. */
async function difference(page, screenshot, picture, type) {
  // The site's policy would refuse these pictures.
  await page.goto("about:blank");
  return page.evaluate(
    async ([shown, saved]) => {
      const pixels = async (source, crop) => {
        const image = Object.assign(new Image(), { src: source });
        await image.decode();
        // An SVG is drawn large first, so that it is smoothed in the same way as the others.
        const large = new OffscreenCanvas(1260, 1260);
        large.getContext("2d").drawImage(image, 0, 0, 1260, 1260);
        const context = new OffscreenCanvas(210, 210).getContext("2d");
        context.imageSmoothingQuality = "high";
        context.drawImage(large, ...crop);
        return context.getImageData(0, 0, 210, 210).data;
      };
      // The picture has a margin on all four sides, where the page has one on two.
      const [left, right] = [await pixels(shown, [0, 0, 210, 210]), await pixels(saved, [0, -10, 220, 220])];
      return left.filter((value, index) => Math.abs(value - right[index]) > 48).length / left.length;
    },
    [`data:image/png;base64,${screenshot.toString("base64")}`, `data:${type};base64,${picture.toString("base64")}`],
  );
}

for (const [link, settings] of [
  ["#/watch?queens=h1&step=900", { board: "obsidian" }],
  ["#/sandbox?queens=a1,c3,e2,h3,b8", { board: "monochrome", interface: "light", heatmap: true }],
]) {
  test(`the PNG and the SVG of ${link} look like the board`, async ({ app, page }) => {
    await app.useSettings(settings);
    await app.open(link);
    const screenshot = await app.board.screenshot({ animations: "disabled" });
    await app.press("Export");
    const [png, svg] = [await app.download("Save PNG"), await app.download("Save SVG")];
    expect([png.name, svg.name]).toEqual(["n-queens-8.png", "n-queens-8.svg"]);
    expect(await difference(page, screenshot, png.bytes, "image/png")).toBeLessThan(0.01);
    expect(await difference(page, screenshot, svg.bytes, "image/svg+xml")).toBeLessThan(0.01);
  });
}

test("a few queens at peace are a start, and no failure", async ({ app, page }) => {
  await app.open();
  await app.paste("a2 b4 f1");
  await expect(page.locator(".notice strong")).toHaveText("No attacks. With 3 of 8 queens, it is not a solution of 8×8 yet.");
});
