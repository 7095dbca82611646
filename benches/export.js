import { readFile } from "node:fs/promises";
import { median } from "./bench.js";

/** From the press of Save GIF, as soon as Export is open, to the file. */
async function gif(bench) {
  const rounds = [];
  for (let round = 0; round < 3; round++) {
    await bench.withApp("", {}, async (app, page) => {
      // Not by role: Playwright's search of the page would count as the page's own work.
      await page.evaluate(() => window.pressButton("Export"));
      await app.frames(2);
      const start = performance.now();
      const [download] = await Promise.all([page.waitForEvent("download"), page.evaluate(() => window.pressButton("Save GIF"))]);
      const bytes = await readFile(await download.path());
      rounds.push({ seconds: (performance.now() - start) / 1000, megabytes: bytes.length / 1e6 });
      if (round === 0) await bench.noLongTasks("while it is made", page);
    });
  }
  bench.atMost("8×8's 218 moves as a GIF, 600 px wide, with a cold worker", median(rounds.map(({ seconds }) => seconds)), 10, "s");
  bench.atMost("  its size", rounds[0].megabytes, 3, "MB");
}

export default gif;
