import assert from "node:assert/strict";
import { median } from "./bench.js";

const ROUNDS = 5;

/** Runs in the page: what a class prints for 8×8, as `window.outputs`. One in five checks only one diagonal. */
function printOutputs(count) {
  const solve = (isRight, columns = []) => {
    if (columns.length === 8) return [columns];
    const isFree = (column) => columns.every((other, row) => other !== column && (isRight ? Math.abs(other - column) : other - column) !== columns.length - row);
    return [0, 1, 2, 3, 4, 5, 6, 7].filter(isFree).flatMap((column) => solve(isRight, [...columns, column]));
  };
  const [right, wrong] = [solve(true), solve(false)];
  const grid = (columns) => columns.map((column) => `${". ".repeat(column)}Q ${". ".repeat(7 - column)}\n`).join("");
  const list = (boards, write) => `${boards.map((board, index) => `Solution ${index + 1}:\n${write(board)}\n`).join("")}Total solutions: ${boards.length}\n`;
  const vector = (columns) => `[${columns.join(", ")}]`;
  const kinds = [list(right, grid), list(right, vector), grid(right[0]), list(right, grid), list(wrong.slice(0, 200), vector)];
  window.outputs = Array.from({ length: count }, (_, index) => kinds[index % kinds.length]);
}

/** Runs in the page: drops the outputs as one file or as many, and gives the time until all is shown. */
async function drop(asOneFile) {
  const dataTransfer = new DataTransfer();
  (asOneFile ? [window.outputs.join("\n")] : window.outputs).forEach((text, index) => dataTransfer.items.add(new File([text], `${index}.txt`)));
  await new Promise((resolve) => setTimeout(resolve, 200));
  window.longTasks.length = 0;
  const isShown = () => window.isReady() && document.querySelectorAll("[data-verdict]").length === dataTransfer.files.length;
  return window.timeUntil(() => dispatchEvent(new DragEvent("drop", { dataTransfer })), isShown);
}

function timeDrop(bench, link, count) {
  return bench.withApp(link, {}, async (app, page) => {
    await page.evaluate(printOutputs, count);
    const ms = await page.evaluate(drop, link === "#/check");
    if (link === "#/class") assert.equal(await page.locator("[data-verdict=faulty]").count(), count / 5);
    await app.frames(5);
    return { ms, longest: Math.max(0, ...(await page.evaluate(() => window.longTasks))) };
  });
}

export default async function markClass(bench) {
  const [many, one] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    many.push((await timeDrop(bench, "#/class", 300)).ms);
    one.push((await timeDrop(bench, "#/check", 300)).ms);
  }
  bench.note("300 outputs of 8×8, from the drop to the stored table, cold worker", median(many), "ms");
  bench.note("  the same text as one file on Check", median(one), "ms");
  bench.atMost("  ratio", median(many) / median(one), 2, "×");
  const { ms, longest } = await timeDrop(bench, "#/class", 2_000);
  bench.note(`2,000 outputs (longest task ${longest} ms)`, ms, "ms");
}
