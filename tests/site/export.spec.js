// Export's files are read back by other software: the browser's decoders, and Python's.
import { execFileSync } from "node:child_process";
import { expect, expectQueens, expectStat, test } from "./support/test.js";

const field = (app, name) => app.page.getByRole("textbox", { name, exact: true });
const summary = (app) => app.page.locator(".summary");

/** A picture's frames, each with its time and with what a look at its squares finds. It runs in the page. */
async function decode([bytes, type, n]) {
  const decoder = new ImageDecoder({ data: Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0)), type });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
  const frames = [];
  for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const width = image.displayWidth;
    const context = new OffscreenCanvas(width, image.displayHeight).getContext("2d", { willReadFrequently: true });
    context.drawImage(image, 0, 0);
    const colour = (x, y) => [...context.getImageData(x, y, 1, 1).data.slice(0, 3)].join();
    const [margin, side] = [width / 22, (width * 20) / 22 / n];
    const queens = [];
    for (let column = 0; column < n; column++) {
      for (let row = 0; row < n; row++) {
        // A standing queen's foot is white, or red if it is attacked.
        const foot = colour(margin + (column + 0.5) * side, margin + (row + 0.815) * side);
        if (["255,255,255", "212,26,40"].includes(foot)) queens.push(String.fromCharCode(65 + column) + (n - row));
      }
    }
    const caption = new Set(new Uint32Array(context.getImageData(0, width, width, 30).data.buffer));
    frames.push({ width, ms: image.duration / 1000, queens: queens.join(" "), page: colour(1, 1), hasCaption: caption.size > 5 });
    image.close();
  }
  return { frames, loops: repetitionCount === Infinity };
}

const look = (app, bytes, type, n) => app.page.evaluate(decode, [bytes.toString("base64"), type, n]);

test("one press saves 8×8's moves as a looping GIF, which rests on the solution", async ({ app }) => {
  await app.open();
  await app.press("Export");
  await expect(summary(app)).toContainText("219 frames, showing only the moves");
  const { name, bytes } = await app.download("Save GIF");
  const { frames, loops } = await look(app, bytes, "image/gif", 8);
  expect([name, frames.length, loops]).toEqual(["n-queens-8-backtracking.gif", 219, true]);
  expect([0, 1, 2, 6, 218].map((index) => frames[index].queens)).toEqual(["", "A8", "A8 C7", "A8 B5 C7 E6", "A8 B2 C4 D1 E7 F5 G3 H6"]);
  expect([frames[5].ms, frames[218].ms]).toEqual([200, 3_000]);
  expect(frames.every(({ width, hasCaption }) => width === 600 && hasCaption)).toBe(true);
});

test("the range, the stops, the pace, the size and the theme are set beside a preview, and follow the direction", async ({ app, page }) => {
  await app.open("#/watch?n=4&by=column&labels=one");
  await app.press("Export", "GIF");
  await field(app, "From step").fill("2");
  for (const [menu, label] of [["Stops", "Moves only"], ["Each frame", "0.5 s"], ["Width", "400 px"], ["Background", "Light"]]) await app.choose(menu, label);
  await expect(summary(app)).toContainText("12 frames");
  await app.slider("Frame of the preview").fill("1");
  await expect(app.region("Preview")).toContainText("Nothing attacks (3, 2)");
  await app.press("Play the preview");
  await expect(app.region("Preview")).toContainText("Backtrack");
  const { frames } = await look(app, (await app.download("Save GIF")).bytes, "image/gif", 4);
  expect(frames[1]).toEqual({ width: 400, ms: 500, queens: "A4 B2", page: "255,255,255", hasCaption: true });
  expect(frames.at(-1).queens).toBe("A3 B1 C4 D2");
  await expect(page.getByRole("dialog")).toContainText("Saved n-queens-4-backtracking.gif");
});

for (const [link, n] of [["#/search?strategy=bfs&run=1", 6], ["#/local?algo=hill-climbing", 8]]) {
  test(`the GIF of ${link} has the boards that the page steps through`, async ({ app }) => {
    await app.open(link);
    await app.press("Export");
    const { frames } = await look(app, (await app.download("Save GIF")).bytes, "image/gif", n);
    await app.press("Close");
    expect(frames).toHaveLength(6);
    for (const [step, { queens }] of frames.entries()) {
      if (step) await app.press("Step forward");
      await expectQueens(app, queens);
    }
  });
}

test("a range over the limit is refused beforehand, and Cancel saves nothing", async ({ app, page }) => {
  let downloads = 0;
  page.on("download", () => downloads++);
  await app.open();
  await app.press("Export", "GIF");
  await field(app, "To step").fill("end");
  await expect(app.alert).toContainText("over the limit of 1,000 frames");
  await expect(app.button("Save GIF")).toHaveAttribute("aria-disabled", "true");
  await field(app, "To step").fill("7000");
  await app.choose("Width", "1,200 px");
  await app.press("Save GIF");
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^[1-9]/);
  await app.press("Table", "Cancel");
  await expect(page.getByRole("dialog")).toContainText("Cancelled");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await app.press("GIF");
  await field(app, "To step").fill("20");
  await app.choose("Width", "400 px");
  await app.download("Save GIF");
  await app.press("Close");
  await app.goTo("Learn");
  await expect.poll(() => page.workers().length).toBe(0);
  expect(downloads).toBe(1);
});

test("slides come as a ZIP of numbered pictures, a strip, and Beamer overlays", async ({ app, page }) => {
  await app.open("#/watch?n=4");
  await app.press("Export", "Slides");
  await app.choose("Stops", "Moves only");
  const unzip = "import base64, io, json, sys, zipfile; z = zipfile.ZipFile(io.BytesIO(sys.stdin.buffer.read())); print(json.dumps([[n, base64.b64encode(z.read(n)).decode()] for n in z.namelist()]))";
  const files = JSON.parse(execFileSync("python3", ["-c", unzip], { input: (await app.download("Save ZIP of pictures")).bytes, maxBuffer: 1e8 }));
  expect([files.length, files[0][0], files[12][0]]).toEqual([13, "001-step-0.png", "013-step-57.png"]);
  expect((await page.evaluate(decode, [files[12][1], "image/png", 4])).frames[0].queens).toBe("A2 B4 C1 D3");

  const svg = (await app.download("Save strip as SVG")).bytes.toString();
  const strip = await page.evaluate((text) => {
    const { documentElement } = new DOMParser().parseFromString(text, "image/svg+xml");
    return { width: Number(documentElement.getAttribute("width")), steps: documentElement.textContent.match(/Step \d+:/g).length };
  }, svg);
  expect(strip.steps).toBe(13);
  expect((await look(app, (await app.download("Save strip as PNG")).bytes, "image/png", 1)).frames[0].width).toBe(3 * strip.width);
  expect((await app.download("Save Beamer slides")).bytes.toString().match(/^\\only</gm)).toHaveLength(13);
});

test("a row of the table has the figures that the page shows at its step", async ({ app }) => {
  await app.open("#/watch?algo=mrv&step=300");
  await app.press("Export", "Table");
  await field(app, "To step").fill("300");
  const last = (await app.download("Save CSV")).bytes.toString().trim().split("\n").at(-1).split(",");
  for (const [index, name] of ["checks", "conflicts", "placements", "backtracks", "solutions"].entries()) await expectStat(app, name, last.at(index - 5));
  expect((await app.download("Save Markdown")).bytes.toString()).toContain("| 300 |");
});

const TOPICS = [["Backtracking’s next moves", 10], ["The search tree", 10], ["Forward checking and MRV", 10], ["Hill climbing’s scores", 8], ["A*’s expansions", 8]];

test("every sheet and every key takes one page of A4 or Letter, in black on white", async ({ app, page }) => {
  await app.open("#/watch?by=column&labels=zero");
  await app.press("Export", "Worksheets");
  await field(app, "Students").fill("4");
  for (const [topic, largest] of TOPICS) {
    for (const n of [4, 6, largest]) {
      await app.choose("Topic", topic);
      await field(app, "Board size").fill(String(n));
      await expect(page.locator("#printout h3")).toHaveText(Array(8).fill(`${topic}, on ${n}×${n}`));
      for (const format of ["A4", "Letter"]) {
        expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g), `${topic} ${n} ${format}`).toHaveLength(8);
      }
    }
  }
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#printout td").first()).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(page.locator(".app")).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  await page.evaluate(() => (window.print = () => (window.hasPrinted = true)));
  await app.press("Print", "Close");
  expect(await page.evaluate(() => window.hasPrinted)).toBe(true);
  await expect(page.locator("#printout")).toBeEmpty();
});

test("a key's links open the question's board, and the step of an answer", async ({ app, page }) => {
  await app.open("#/watch?by=column");
  await app.press("Export", "Worksheets");
  const reader = await app.newTab("");
  for (const [topic] of TOPICS) {
    await app.choose("Topic", topic);
    await expect(page.locator("#printout h3").first()).toContainText(topic);
    const [asked, answered] = [".handout:not(.key)", ".key"].map((kind) => page.locator(`#printout ${kind} .question`).first());
    const follow = async (link) => reader.open(new URL(await link.getAttribute("href")).hash);
    const queensOf = async (question) => (await question.locator("figure svg").getAttribute("aria-label")).split(" on ")[1];
    await follow(answered.locator(".address a"));
    await expectQueens(reader, await queensOf(asked));
    await expect(reader.alert).toHaveCount(0);
    await follow(answered.locator(".work a").last());
    if (/Backtracking|A\*/.test(topic)) await expectQueens(reader, await queensOf(answered));
    else if (/tree/.test(topic)) await expect(reader.narration).toContainText(await answered.locator("tr:last-child td").nth(1).textContent());
    else await expect(reader.narration).toContainText(await answered.locator("dd b").nth(/MRV/.test(topic) ? 2 : 1).textContent(), { ignoreCase: true });
  }
});
