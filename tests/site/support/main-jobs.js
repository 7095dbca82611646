// Each page's main job, online and then offline, for the browsers that Playwright cannot drive.
import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { WORKER_JOBS } from "./pages.js";
import { escapeAttempts, listener, programLink, sample } from "./program.js";
import { serveSite } from "./server.js";

let site, browser;

const stat = (name, value) => browser.find(`[data-stat="${name}"][data-value="${value}"]`);
const queens = (label) => browser.find(`[data-board][data-queens="${label}"]`);
const ready = () => browser.find("main[data-state=ready]");

async function open(fragment) {
  await browser.go("about:blank");
  await browser.go(site.url + fragment);
  await ready();
}

async function expectNoAlert() {
  assert.equal(await browser.evaluate(() => document.querySelector("[role=alert]")?.textContent ?? ""), "");
}

const JOBS = {
  async "a lesson takes a wrong answer and a right one"() {
    await open("#/learn?lesson=backtracking&screen=2");
    await browser.click("[data-square=b3]");
    await browser.find(".narration[data-tone=conflict]");
    await browser.click("[data-square=c3]");
    await queens("A4 C3");
  },

  async "Options opens, and Predict keeps a score"() {
    await open("#/watch?n=4");
    await browser.press("Options");
    await browser.press("Predict");
    await browser.click("[data-square=a4]");
    await stat("predicted", 1);
  },

  async "the textbook's tree follows a run by column"() {
    await open("#/watch?n=4&by=column&panel=textbook&first=1&step=56");
    await browser.press("Play");
    await queens("A3 B1 C4 D2");
    await browser.find(".textbook .on-path[data-step='56']");
  },

  async "Watch plays to a solution, and its tree seeks"() {
    await open("#/watch?n=4&first=1&step=54");
    await browser.press("Play");
    await stat("solutions", 1);
    await queens("A2 B4 C1 D3");
    await browser.click("[role=treeitem][aria-level='1']");
    await stat("step", 0);
  },

  async "Compare measures every solver"() {
    await open("#/watch?n=6");
    await browser.press("Compare");
    await browser.find(".comparison td[title='152']");
    await ready();
  },

  async "Work against N measures arc consistency"() {
    await open("#/watch?panel=growth&solvers=arc-consistency&from=8&to=8");
    await browser.waitFor(() => document.querySelector(".growth tbody td")?.textContent === "768");
  },

  async "Match my numbers names a count, and applies it"() {
    await open("#/watch?match=1");
    await browser.evaluate(() => {
      const field = document.querySelector(".match-form .text-field");
      field.value = "765";
      field.dispatchEvent(new Event("input", { bubbles: true }));
    });
    await browser.press("Find");
    await browser.find(".matches a");
    await ready();
    await browser.click(".matches a");
    await stat("checks", 765);
  },

  async "a race runs to its end"() {
    await open("#/watch?n=10&race=branch-and-bound");
    await browser.press("Go to end");
    for (const name of ["solutions", "rival-solutions"]) await stat(name, 724);
  },

  async "the Sandbox takes a queen, and hints finish the board"() {
    await open("#/sandbox?n=4");
    await browser.click("[data-square=a2]");
    await stat("completions", 1);
    for (let hint = 0; hint < 3; hint++) await browser.press("Hint");
    await queens("A2 B4 C1 D3");
  },

  async "a puzzle is made, and takes a cross and a queen"() {
    await open("#/puzzles?n=9&level=hard&seed=3");
    await browser.find(".puzzle [data-look=fixed]");
    await browser.click("[data-square=c7]");
    await browser.find("[data-square=c7][aria-label$='crossed out']");
    await browser.click("[data-square=c7]");
    await queens("C7 D1 G8 I9");
    await browser.press("Restart");
    await queens("D1 G8 I9");
  },

  async "Export draws a run's frames and a worksheet"() {
    await open("#/watch?n=4");
    for (const name of ["Export", "GIF"]) await browser.press(name);
    await browser.find(".preview > svg");
    await browser.press("Worksheets");
    await browser.find(".preview .handout.key");
  },

  async "Export makes a GIF"() {
    await open("#/watch?n=4&first=1");
    // The file is read in the page and not saved, since these drivers have no downloads.
    await browser.evaluate(() => {
      const addressOf = URL.createObjectURL;
      HTMLAnchorElement.prototype.click = () => {};
      URL.createObjectURL = (file) => {
        file.slice(0, 6).text().then((start) => (document.body.dataset.saved = start));
        return addressOf(file);
      };
    });
    await browser.press("Export");
    await browser.waitFor(() => /frames/.test(document.querySelector(".summary")?.textContent));
    await browser.press("Save GIF");
    await browser.find("[data-saved=GIF89a]");
  },

  async "Solutions turns one solution into the other"() {
    await open("#/solutions?n=4");
    await browser.press("Mirror");
    await queens("A3 B1 C4 D2");
  },

  async "Variants takes a wall, and finds the solutions around it"() {
    await open("#/variants?n=3&count=2");
    await browser.press("Wall");
    await browser.click("[data-square=b2]");
    await browser.press("Go to end");
    await stat("solutions", 12);
  },

  async "State search finds five moves by each strategy"() {
    await open("#/search");
    await browser.press("Run");
    for (const strategy of ["bfs", "ids", "astar"]) await browser.find(`[data-strategy=${strategy}] [data-stat=cost][data-value="5"]`);
  },

  async "Local search climbs from the textbook board"() {
    await open("#/local?algo=hill-climbing&queens=a4,b3,c2,d5,e4,f3,g2,h3");
    await stat("attacking-pairs", 17);
    await browser.press("Step forward");
    await stat("attacking-pairs", 12);
  },

  async "the genetic algorithm gives a seed's run, and an experiment finishes"() {
    await open("#/local?n=8&algo=genetic&seed=9&run=1");
    await stat("generation", 216);
    await open("#/local?panel=experiment&algos=first-choice&from=4&to=5&runs=20&run=1");
    await browser.find(".experiment [data-stage=finished]");
  },

  async "Benchmark counts 14×14 on four workers"() {
    await open("#/benchmark?n=14&workers=4");
    await browser.press("Run");
    await stat("solutions", 365_596);
  },

  async "Check names the bug of an example"() {
    await open("#/check");
    await browser.press("Repeats");
    await browser.find("[data-verdict=faulty]");
    await stat("repeats", 6);
  },

  async "Check replays a log from its first mistake"() {
    await open("#/check?example=log");
    await stat("first-mistake", 4);
    await browser.press("Step back");
    await queens("A5 C4");
  },

  async "Program points to a wrong line, and runs NumPy"() {
    await open(programLink(sample("one_diagonal.py")));
    await browser.press("Run");
    await stat("suspect-line", 7);
    await queens("A5 D3 E4");
    await open(programLink(sample("array_restarts.py")));
    await browser.press("Run");
    await browser.find("[data-verdict=valid]");
  },

  async "Class judges outputs, runs programs, and keeps them through a reload"() {
    await open("#/class?task=one&n=5");
    await browser.evaluate(() => {
      const [input, chosen] = [document.querySelector("input[type=file]"), new DataTransfer()];
      chosen.items.add(new File(["[1, 3, 0, 2]"], "a.txt"));
      chosen.items.add(new File(["print([2 * row % 5 for row in range(int(input()))])"], "b.py"));
      input.files = chosen.files;
      input.dispatchEvent(new Event("change"));
    });
    await browser.find('[data-submission="a.txt"][data-result=fail]');
    await browser.press("Run programs");
    await browser.find('main[data-state=ready] [data-submission="b.py"][data-result=pass]');
    await open("#/class");
    await browser.find('[data-submission="b.py"][data-result=pass]');
    await browser.press("Clear class");
    await browser.press("Clear everything");
    await browser.find("main[data-state=ready] .drop-zone");
  },

  async "every page's worker runs"() {
    for (const [link, name, value] of WORKER_JOBS) {
      await open(link);
      await stat(name, value);
      await expectNoAlert();
    }
  },
};

/** `launch` gives a browser that can `go`, `find`, `click`, `press`, `evaluate`, `waitFor` and `close`, with its `errors`. */
export function testMainJobs(launch) {
  before(async () => ([site, browser] = [await serveSite(), await launch()]));
  afterEach(async () => {
    await expectNoAlert();
    assert.deepEqual(browser.errors.splice(0), []);
  });
  after(async () => {
    await browser?.close();
    site?.close();
  });

  // This comes first. WebKit's driver uses a private window, which empties a site's caches when it visits another host.
  test("a program reaches no network, on a host with no policy", async () => {
    const [host, outside] = [await serveSite(undefined, null), await listener()];
    try {
      await browser.go(host.url + programLink(escapeAttempts(outside.url)));
      await ready();
      await browser.press("Run");
      await browser.find("[data-ending=finished]");
      await browser.press("Open the output in Check");
      await browser.find(".check textarea");
      assert.match(await browser.evaluate(() => document.querySelector("textarea").value), /origin null [^]*database refused[^]*request refused[^]*done/);
      assert.deepEqual(outside.connections, []);
      // The browser reports each request that it has refused.
      browser.errors.length = 0;
    } finally {
      [host, outside].forEach((server) => server.close());
    }
  });
  for (const [name, job] of Object.entries(JOBS)) test(name, job);
  test("the site is kept for use offline", async () => {
    await browser.waitFor(() => Boolean(navigator.serviceWorker.controller));
    site.close();
  });
  for (const [name, job] of Object.entries(JOBS)) test(`with no host, ${name}`, job);
}
