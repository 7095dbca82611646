// A page under the browser's Translate says what an untranslated twin says.
import { App } from "./support/app.js";
import { LESSON_PAGES, MARKING_PAGES, PAGES } from "./support/pages.js";
import { expect, test } from "./support/test.js";
import { MARK, translate } from "./support/translators.js";

/** Runs in the page. Gives its text with the translation undone, and any text that was treated wrongly. */
function read(mark) {
  const VERBATIM = "code, kbd, samp, textarea, .board-frame, .strip:not(.of-rows)";
  const isIndexing = /so far/.test(document.querySelector(".timeline-caption")?.textContent);
  const timed = ["[data-stat=elapsed-ms], [data-stat=solutions-per-second], .side.search .charts, td[data-label='Time in ms']", ...(isIndexing ? [".timeline-caption, .telemetry, .gallery, .explorer"] : [])].join();
  const [lines, untranslated, mistranslated] = [[], [], []];
  let previous;
  for (const element of document.querySelectorAll(".app :not(font)")) {
    const text = [...element.childNodes].filter((node) => node instanceof Text || node.nodeName === "FONT").map((node) => node.textContent).join("");
    const original = text.replaceAll(mark, "");
    if (!original.trim() || element.closest(timed)) continue;
    // Safari's copy of an element holds the rest of its text.
    const isCopy = element.matches("strong") && previous?.matches("strong") && previous.nextSibling === element;
    const isFigure = !isCopy && !/[a-z]/.test(text + (element.title ?? "")) && !element.querySelector(":not(font, wbr)");
    const isVerbatim = isFigure || element.closest(VERBATIM);
    if (isVerbatim && text !== original) mistranslated.push(original);
    if (!isVerbatim && text === original && /[a-z]{3}/.test(text)) untranslated.push(original);
    lines.push((isCopy ? lines.pop() : "") + original.replace(/(under )?[\d,.]+\s(µs|ms|s)\b/g, "(time)"));
    previous = element;
  }
  const split = [...document.querySelectorAll(".app [data-offered-in-pieces]")].map((element) => element.textContent);
  return { lines, untranslated, mistranslated, split };
}

/** Runs in the page. Each action changes most pages: it steps, plays a square, or goes back. */
function act(action) {
  if (action === "click") {
    const square = document.querySelector("[data-board] [data-square=b2]");
    square?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  } else {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: action, bubbles: true, cancelable: true }));
  }
}

const ACTIONS = ["ArrowRight", "click", "ArrowLeft"];

async function openTwin(browser, app, link) {
  const twin = new App(await browser.newPage({ serviceWorkers: "block", viewport: app.page.viewportSize() }), app.siteUrl);
  await Promise.all([app.open(link), twin.open(link)]);
  return twin;
}

async function expectSame(app, twin, message) {
  await expect(async () => {
    const [shown, { lines }] = await Promise.all([app, twin].map(({ page }) => page.evaluate(read, MARK)));
    expect(shown).toEqual({ lines, untranslated: [], mistranslated: [], split: [] });
  }, message).toPass({ intervals: [20, 50, 100], timeout: 20_000 });
}

/** The others differ only in how they rewrite a sentence, so a few pages are enough for them. */
const SOME_PAGES = ["#/watch?algo=mrv&step=43&predict=1", "#/sandbox?queens=a1,c3,h2", "#/check?example=log", "#/learn?lesson=tree&screen=3"];

for (const [name, links] of [["chrome", [...PAGES, ...LESSON_PAGES, ...MARKING_PAGES]], ["firefox", SOME_PAGES], ["safari", SOME_PAGES]]) {
  test(`${name}'s translator gets whole sentences and no figures, and the pages stay true`, async ({ app, page, browser }) => {
    if (name === "firefox") await page.addInitScript(() => Object.defineProperty(navigator, "userAgent", { value: "Firefox/140.0" }));
    const twin = await openTwin(browser, app, "#/watch?step=90");
    const both = (action) => Promise.all([app, twin].map(action));
    await translate(page, name);
    for (const link of ["#/watch?step=90", ...links]) {
      await both((tab) => tab.follow(link));
      await expectSame(app, twin, link);
      for (const action of ACTIONS) {
        await both((tab) => tab.page.evaluate(act, action));
        await expectSame(app, twin, `${link} after ${action}`);
      }
    }
    await twin.page.close();
  });
}

test("Show original gives the page as it is now, and it stays true", async ({ app, page, browser }) => {
  const twin = await openTwin(browser, app, "#/watch?step=90");
  const step = () => Promise.all([app, twin].map((tab) => tab.page.evaluate(act, "ArrowRight")));
  const textOf = (tab) => tab.page.locator(".app").textContent();
  const { showOriginal } = await translate(page, "chrome");
  await expectSame(app, twin);
  await step();
  await expectSame(app, twin);
  for (const change of [showOriginal, step]) {
    await change();
    await expect(async () => expect(await textOf(app)).toBe(await textOf(twin))).toPass({ intervals: [20, 50, 100], timeout: 20_000 });
  }
  await twin.page.close();
});

test("an untranslated page runs on the browser's own DOM calls", async ({ app, page }) => {
  await app.open("#/watch?step=90");
  await app.press("Step forward");
  const isNative = () => /\[native code\]/.test(Node.prototype.insertBefore);
  expect(await page.evaluate(isNative)).toBe(true);
  await translate(page, "chrome");
  expect(await page.evaluate(isNative)).toBe(false);
});
