// A first visit: how much it downloads, and how long it waits for a board on a slow connection.
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { FIRST_SCREEN_BUDGET, downloadOf, total } from "../tests/site/support/download.js";
import { DIST, serveSite } from "../tests/site/support/server.js";
import { median } from "./bench.js";

const ROUNDS = 5;
const LATENCY_MS = 40;

/** A copy of the site with a gzipped twin of each file, which the server then sends, as a real host would. */
function gzippedSite() {
  const folder = mkdtempSync(join(tmpdir(), "n-queens-"));
  cpSync(DIST, folder, { recursive: true });
  for (const name of readdirSync(folder, { recursive: true }).filter((file) => /\.(html|js|css|wasm|svg)$/.test(file))) {
    writeFileSync(join(folder, `${name}.gz`), gzipSync(readFileSync(join(folder, name))));
  }
  return folder;
}

/** Runs in the page: notes when the frame with the first board has been drawn. */
function watchForBoard() {
  window.firstBoard = new Promise((resolve) => {
    const look = () => (document.querySelector("[data-board]") ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
    look();
  });
}

/** From the start of the navigation, with nothing cached. */
async function secondsToBoard(browser, url, megabits) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" });
  try {
    const devtools = await page.context().newCDPSession(page);
    const throughput = (megabits * 1e6) / 8;
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: LATENCY_MS,
      downloadThroughput: throughput,
      uploadThroughput: throughput,
    });
    await page.addInitScript(watchForBoard);
    await page.goto(url);
    return (await page.evaluate(() => window.firstBoard)) / 1000;
  } finally {
    await page.close();
  }
}

export default async function load(bench) {
  const bytes = await bench.withApp("", {}, async (app) => total(await downloadOf(app, "")));
  bench.atMost("first screen, gzipped", bytes / 1000, FIRST_SCREEN_BUDGET / 1000, "KB");

  const site = await serveSite(gzippedSite());
  try {
    const [fast, slow] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      fast.push(await secondsToBoard(bench.browser, site.url, 10));
      slow.push(await secondsToBoard(bench.browser, site.url, 1.6));
    }
    bench.atMost("time to the first board at 10 Mbit/s", median(fast), 2.5, "s");
    bench.note("time to the first board at 1.6 Mbit/s", median(slow), "s");
  } finally {
    site.close();
    rmSync(site.folder, { recursive: true });
  }
}
