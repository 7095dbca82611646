import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { ROOT } from "../tests/site/support/server.js";
import { median } from "./bench.js";
import { pressRun } from "./count.js";

const ROUNDS = 5;

/** The time of the whole process. */
function timeCount(...options) {
  const start = performance.now();
  const total = execFileSync(`${ROOT}target/release/n-queens`, ["count", "18", ...options], { encoding: "utf8" });
  assert.equal(total, "666090624\n");
  return performance.now() - start;
}

export default async function command(bench) {
  execFileSync("cargo", ["build", "--quiet", "--release", "--locked", "--package", "n-queens-cli"], { cwd: ROOT, stdio: "inherit" });
  await bench.withApp("#/benchmark?n=18&workers=1", {}, async (app) => {
    const [page, one, all] = [[], [], []];
    for (let round = 0; round < ROUNDS; round++) {
      page.push(await pressRun(app));
      one.push(timeCount("--threads", "1"));
      all.push(timeCount());
    }
    bench.note("N=18, the page's one worker", median(page), "ms");
    bench.note("N=18, n-queens count on one thread", median(one), "ms");
    bench.atLeast("  as a ratio", median(page) / median(one), 1.8, "×");
    bench.note("N=18, n-queens count on every core", median(all), "ms");
  });
}
