import assert from "node:assert/strict";
import { FRAME_MS, median } from "./bench.js";

/** Real clicks, each timed from the release of the button until the board is laid out again. */
async function clicks(bench, n) {
  await bench.withApp(`#/sandbox?n=${n}`, {}, async (app, page) => {
    await page.evaluate(() => {
      window.clicks = [];
      const pieces = () => document.querySelectorAll(".piece").length;
      const time = (event) => {
        const [start, before] = [performance.now(), pieces()];
        event.currentTarget.requestAnimationFrame(() => (window.clicks.at(-1).isInNextFrame = pieces() !== before));
        addEventListener("click", () => {
          document.body.getBoundingClientRect();
          window.clicks.at(-1).ms = performance.now() - start;
        }, { once: true });
        window.clicks.push({});
      };
      addEventListener("pointerup", time, true);
    });
    const corner = await page.evaluate((rank) => document.querySelector(`[data-square=a${rank}]`).getBoundingClientRect().toJSON(), n);
    for (let click = 0; click < 40; click++) {
      // Queens at peace first, which start a count, and then more and more conflicts.
      const [row, column] = [click % n, (2 * click + Math.floor(click / n) * 3) % n];
      await page.mouse.click(corner.x + (column + 0.5) * corner.width, corner.y + (row + 0.5) * corner.height);
      await app.frames(6);
    }
    const timed = await page.evaluate(() => window.clicks);
    assert.ok((await page.evaluate(() => window.stat("attacking-pairs"))) > 0);
    bench.atLeast(`clicks shown in the next frame, N=${n}`, timed.filter((click) => click.isInNextFrame).length, 40, "of 40");
    bench.atMost("  script and layout, median", median(timed.map((click) => click.ms)), FRAME_MS, "ms");
    await bench.noLongTasks("while clicking", page);
  });
}

async function hints(bench) {
  const crowd = Array.from({ length: 60 }, (_, index) => `${String.fromCharCode(97 + ((index * index) % 26))}${1 + ((index * 7) % 26)}`);
  for (const [what, queens] of [["an empty board", []], ["a crowded dead end", crowd]]) {
    const hint = () => window.timeUntil(() => window.pressButton("Hint"), () => /Placed|Take off/.test(document.querySelector(".hint-card").textContent));
    bench.note(`hint at N=26, ${what}`, await bench.withApp(`#/sandbox?n=26&queens=${queens}`, {}, (_, page) => page.evaluate(hint)), "ms");
  }
}

/** A megabyte of grids, the slowest form to read. */
async function largestPaste(bench) {
  await bench.withApp("#/sandbox", {}, async (_, page) => {
    const paste = () => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", ". Q . .\n. . . Q\nQ . . .\n. . Q .\n\n".repeat(30_000));
      return window.timeUntil(() => dispatchEvent(new ClipboardEvent("paste", { clipboardData })), () => window.stat("queens") === "4");
    };
    bench.note("reading 1 MB of text", await page.evaluate(paste), "ms");
    await bench.noLongTasks("while reading it", page);
  });
}

export default async function sandbox(bench) {
  for (const n of [8, 12, 26]) await clicks(bench, n);
  await hints(bench);
  await largestPaste(bench);
}
