// Every page at every width: nothing overlaps, is cut off, or scrolls sideways.
import { readdirSync, readFileSync } from "node:fs";
import { App } from "./support/app.js";
import { layoutFaults } from "./support/layout-faults.js";
import { LESSON_PAGES, MARKING_PAGES, PAGES } from "./support/pages.js";
import { ROOT } from "./support/server.js";
import { stayInWindow } from "./support/spies.js";
import { expect, test } from "./support/test.js";

/** Phones both ways up, a tablet, laptops and monitors. 683×384 is 1366×768 at 200% zoom. */
const DEVICES = [[320, 640], [360, 740], [390, 844], [640, 320], [683, 384], [844, 390], [932, 430], [768, 1024], [1024, 768], [1280, 720], [1280, 800], [1366, 768], [1440, 900], [1920, 1080]];

/** A layout is tightest at the width where it starts, and in a tall window, where the board is widest. */
function breakpoints() {
  const sheets = readdirSync(`${ROOT}style`).map((name) => readFileSync(`${ROOT}style/${name}`, "utf8"));
  const queries = sheets.flatMap((sheet) => sheet.match(/^@media .*/gm) ?? []).join();
  const widths = [...queries.matchAll(/([\d.]+)rem <=? width|width [<>]=? ([\d.]+)rem/g)].map(([, from, to]) => Math.ceil(16 * (from ?? to)));
  return [...new Set(widths)].map((width) => [width, 1024]);
}

const SIZES = [...DEVICES, ...breakpoints()].sort(([a], [b]) => a - b);

/** Loads the site in a frame, and gives an `App` for that. The frame is transparent, which spares painting it. */
async function framed({ page, siteUrl }) {
  await page.route("**/frame.html", (route) => route.fulfill({ contentType: "text/html", body: `<link rel=icon href=logo.svg><iframe style="opacity: 0" width=1280 height=700 src="./"></iframe>` }));
  await page.goto(`${siteUrl}frame.html`);
  const app = new App(page.frames()[1], siteUrl);
  await app.ready();
  return app;
}

const expectWhole = async (page, what, sizes = SIZES) => expect.soft(await page.evaluate(layoutFaults, sizes), what).toEqual([]);

/** The pages, and the longest names, figures and gallery labels. */
const LINKS = [...PAGES, ...LESSON_PAGES, ...MARKING_PAGES, "#/watch?n=10&panel=complexity", ...[12, 17, 25].map((n) => `#/watch?n=${n}&first=1&step=end`), "#/local?algo=restart-sideways"];

const pageOf = (link) => link.match(/\w+/)[0];

for (const name of new Set(LINKS.map(pageOf))) {
  test(`${name} is whole at every width`, async ({ app, page }) => {
    const inner = await framed(app);
    for (const link of LINKS.filter((link) => pageOf(link) === name)) {
      await inner.follow(link);
      await expectWhole(page, link);
    }
  });
}

test("the first screen, the dialogs and Options are whole at every width", async ({ app, page }) => {
  const inner = await framed(app);
  await expectWhole(page, "the first screen");
  const press = (name) => inner.button(name).dispatchEvent("click");
  for (const names of [["Share"], ["Help"], ["Settings"], ["Paste board"], ["Export", "GIF", "Table", "Worksheets"]]) {
    for (const name of names) {
      await press(name);
      await inner.page.getByRole("dialog").waitFor();
      await inner.ready();
      await expectWhole(page, name, DEVICES);
    }
    await press("Close");
  }
  for (const link of ["#/watch?n=6", "#/search", "#/local?algo=annealing", "#/benchmark", "#/sandbox"]) {
    await inner.follow(link);
    await press("Options");
    await inner.options.waitFor();
    await expectWhole(page, `Options of ${link}`, DEVICES);
  }
});

test("an embedded run is whole in Share's frame and in smaller ones, and names its algorithm", async ({ app, page }) => {
  const inner = await framed(app);
  for (const [link, name] of [["#/watch?algo=mrv&step=43", /MRV/], ["#/local?algo=annealing&step=9", /annealing/], ["#/search?strategy=ids&run=1", /IDS/]]) {
    await inner.follow(`${link}&embed=1`);
    await expect(inner.page.locator(".subject").filter({ visible: true })).toHaveText(name);
    await expectWhole(page, link, [[320, 480], [480, 320], [500, 500], [720, 480], [1200, 400]]);
  }
});

test("a presentation's figures are whole on a projector", async ({ app, page }) => {
  await page.addInitScript(stayInWindow);
  const inner = await framed(app);
  await inner.press("Present");
  for (const link of ["#/watch?step=2976", "#/watch?race=mrv&step=900", "#/search?run=1", "#/local?algo=annealing&step=9"]) {
    await inner.follow(link);
    await expectWhole(page, link, [[1024, 768], [1280, 800], [1920, 1080]]);
  }
});

/** Runs in the page that has the frame. Gives the sizes at which Run is elsewhere when Cancel is hidden. */
function sizesWhereRunMoves(sizes) {
  const frame = document.querySelector("iframe");
  const buttons = frame.contentDocument.querySelector(".run-buttons");
  const placeOfRun = (isRunning) => {
    buttons.classList.toggle("running", isRunning);
    buttons.lastElementChild.hidden = !isRunning;
    return JSON.stringify(buttons.firstElementChild.getBoundingClientRect());
  };
  return sizes.filter(([width, height]) => {
    Object.assign(frame, { width, height });
    return placeOfRun(false) !== placeOfRun(true);
  });
}

test("Run stays where it is when Cancel appears", async ({ app, page }) => {
  const inner = await framed(app);
  for (const link of ["#/search", "#/local?algo=restart-sideways", "#/local?n=1000", "#/benchmark"]) {
    await inner.follow(link);
    expect.soft(await page.evaluate(sizesWhereRunMoves, SIZES), link).toEqual([]);
  }
});
