// What a page shows, for holding it against the page that its address opens. Each runs in the page.

/**
 * Closes what is open, pauses, and waits until the page is at rest and its address is written. Work
 * that goes on for long is given up for a small board. It needs `trackTimers`.
 */
export async function settle() {
  const PATIENCE_MS = 700;
  const press = (name) => [...document.querySelectorAll("button")].find((button) => button.textContent.trim() === name)?.click();
  const isStirring = () => [...window.pending.values()].some((delay) => delay < 1_000);
  const isBusy = () => document.querySelector("main").dataset.state === "busy";
  const nextFrame = () => new Promise(requestAnimationFrame);
  let since = performance.now();
  do {
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
    press("Stop presenting");
    press("Pause");
    if (isBusy() && performance.now() - since > PATIENCE_MS) {
      press("Cancel");
      press("Reset");
      document.querySelector("[aria-label='Size presets'] button")?.click();
      since = performance.now();
    }
    await nextFrame();
    await nextFrame();
  } while (isBusy() || isStirring());
}

/** The parts with the partial figures of something that was cancelled, which a link does not start again, or of a count that has not ended. */
export function cancelledParts() {
  const parts = {
    ".measuring": ".explorer",
    ".experiment": ".details",
    ".count-card": ".count-card",
    ".check > .side > [role=status]": ".check",
    ":is(.benchmark, .large) > .narration": ".narration, .telemetry",
    "[data-strategy=bfs]": "[data-strategy=bfs], .details",
    "[data-strategy=ids]": "[data-strategy=ids], .details",
    "[data-strategy=astar]": "[data-strategy=astar], .details",
  };
  return Object.keys(parts).filter((sign) => /Cancelled|count was stopped|Still counting/.test(document.querySelector(sign)?.textContent)).map((sign) => parts[sign]);
}

/** Whether a run is still being indexed. */
export function isIndexing() {
  return /so far/.test(document.querySelector(".timeline-caption")?.textContent);
}

/** It leaves out what no link carries: times, scrolling, hints, guesses, families found, a sweep, what came of a copy, and the view of the tree. */
export function onShow({ cancelled, wasIndexing }) {
  const main = document.querySelector("main");
  const all = (selector) => [...main.querySelectorAll(selector)].filter((element) => !element.closest(["dialog, .sweep, .hint-card, .tree-tools, .asking > .narration, [data-score], .lesson-board, .lesson-task", ...cancelled].join()));
  // State search's charts have its times in them.
  const timed = main.querySelector(".side.search") ? ", .charts" : "";
  const textOf = (element) => {
    const copy = element.cloneNode(true);
    for (const part of copy.querySelectorAll(".windowed, .tree, .tree-tools, .tree-preview, .copy-program .note, dialog, [role=tooltip]" + timed)) part.remove();
    return copy.textContent;
  };
  const boards = all("[data-board]").map(({ dataset }) => `${dataset.n}: ${dataset.queens ?? ""}`);
  const heading = main.querySelector("h1").textContent;
  // A puzzle's link spoils nothing: it has the puzzle, and none of the game.
  if (heading === "Puzzles") return { puzzle: textOf(main.querySelector(".setup h2")), givens: all("[data-look=fixed]").map((queen) => queen.style.transform) };
  const isLarge = Number.parseInt(boards[0]) > 12;
  // How far a long run is indexed, or a large board counted, is a matter of time.
  const isGrowing = wasIndexing || (isLarge && ["Watch", "Race", "Sandbox"].includes(heading));
  // With no spoilers, the verdict is an answer that was asked for, as a hint is.
  const isUnspoiled = /Am I on track/.test(main.textContent);
  const unsteady = ["families-found", "elapsed-ms", "solutions-per-second", ...(isGrowing ? ["total-steps", "completions"] : []), ...(isUnspoiled ? ["completions"] : [])];
  return {
    // Check's Example menu goes once the text is edited, and a link has only the text that was checked.
    setup: { heading, size: boards[0]?.split(":")[0], menus: all("select:not(.other-examples *)").map((menu) => menu.value) },
    boards,
    pressed: all("[aria-pressed=true]:not([data-strategy] *)").map(textOf),
    figures: all("[data-stat]").filter(({ dataset }) => !unsteady.includes(dataset.stat)).map(({ dataset }) => `${dataset.stat} ${dataset.value}`),
    // Solutions says how the last one was reached.
    sentences: heading === "Solutions" || (isGrowing && heading === "Sandbox") || isUnspoiled ? [] : all(".narration, .verdict, .verdict-card, .remarks").map((part) => textOf(part).replace(" It is a new family for you.", "")),
    panels: all(isGrowing ? ".code, .strip" : ".code, .strip, .timeline-caption, .explorer, .details, .picture-frame, .chosen-card, .lesson-prompt").map(textOf),
  };
}
