// Each page's main job in Firefox. Playwright drives only its own build of it, so this uses Puppeteer.
import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import puppeteer from "puppeteer-core";
import { WORKER_JOBS } from "../site/support/pages.js";
import { serveSite } from "../site/support/server.js";

let site, browser, page;
const errors = [];

before(async () => {
  site = await serveSite();
  browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 120_000, defaultViewport: { width: 1366, height: 768 } });
  page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
});

afterEach(() => assert.deepEqual(errors.splice(0), []));

after(async () => {
  await browser?.close();
  site?.close();
});

const find = (selector) => page.waitForSelector(selector);
const stat = (name, value) => find(`[data-stat="${name}"][data-value="${value}"]`);
const queens = (label) => find(`[data-board][data-queens="${label}"]`);
const press = (name) => page.locator(`::-p-xpath(//button[normalize-space()="${name}"])`).click();

async function open(fragment) {
  await page.goto("about:blank");
  await page.goto(site.url + fragment);
  await find("main[data-state=ready]");
}

async function runEveryWorker() {
  for (const [link, name, value] of WORKER_JOBS) {
    await open(link);
    await stat(name, value);
    assert.equal(await page.$("[role=alert]"), null, link);
  }
}

test("Watch plays to a solution, and its tree seeks", async () => {
  await open("#/watch?n=4&first=1&step=50");
  await press("Play");
  await queens("A2 B4 C1 D3");
  await page.locator("[role=treeitem][aria-level='1']").click();
  await stat("step", 0);
});

test("the Sandbox takes a queen, and hints finish the board", async () => {
  await open("#/sandbox?n=4");
  await page.click("[data-square=a2]");
  await stat("completions", 1);
  for (let hint = 0; hint < 3; hint++) await press("Hint");
  await queens("A2 B4 C1 D3");
});

test("Solutions turns one solution into the other", async () => {
  await open("#/solutions?n=4");
  await press("Mirror");
  await queens("A3 B1 C4 D2");
});

test("State search finds five moves by each strategy", async () => {
  await open("#/search");
  await press("Run");
  for (const strategy of ["bfs", "ids", "astar"]) await find(`[data-strategy=${strategy}] [data-stat=cost][data-value="5"]`);
});

test("Local search climbs from the textbook board", async () => {
  await open("#/local?algo=hill-climbing&queens=a4,b3,c2,d5,e4,f3,g2,h3");
  await stat("attacking-pairs", 17);
  await press("Step forward");
  await stat("attacking-pairs", 12);
});

test("Benchmark counts 14×14", async () => {
  await open("#/benchmark?n=14");
  await press("Run");
  await stat("solutions", 365_596);
});

test("every page's worker runs", runEveryWorker);

test("and again with no host", async () => {
  await page.waitForFunction(() => Boolean(navigator.serviceWorker.controller), { polling: 100 });
  site.close();
  await runEveryWorker();
});
