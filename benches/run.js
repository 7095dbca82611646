// Runs the benchmark suites one at a time, and prints each figure beside its target.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/site/support/chromium.js";
import { serveSite } from "../tests/site/support/server.js";
import { Bench } from "./bench.js";

const SUITES = ["load", "watch", "frames", "play", "sandbox", "solutions", "variants", "search", "local", "count", "command", "check", "program", "class", "export", "puzzles"];

// These take minutes, so they run only when named.
const LONG_SUITES = ["count-large", "endurance"];

const chosen = process.argv.length > 2 ? process.argv.slice(2) : SUITES;
const unknown = chosen.find((name) => ![...SUITES, ...LONG_SUITES].includes(name));
if (unknown) {
  console.error(`There is no suite called "${unknown}". The suites are: ${[...SUITES, ...LONG_SUITES].join(", ")}.`);
  process.exit(2);
}

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
const bench = new Bench(browser, site.url);
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
try {
  for (const name of chosen) {
    console.log(`\n${name}`);
    await (await import(`./${name}.js`)).default(bench);
  }
} finally {
  await browser.close();
  site.close();
}
console.log(bench.missed ? `\nTargets missed: ${bench.missed}` : "\nEvery target was met.");
process.exitCode = bench.missed ? 1 : 0;
