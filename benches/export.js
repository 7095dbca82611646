import { median } from "./bench.js";

/** From the press of Save GIF, as soon as Export is open, to the file. */
async function gif(bench) {
  const rounds = [];
  for (let round = 0; round < 3; round++) {
    await bench.withApp("", {}, async (app, page) => {
      await app.press("Export");
      const start = performance.now();
      const { bytes } = await app.download("Save GIF");
      rounds.push({ seconds: (performance.now() - start) / 1000, megabytes: bytes.length / 1e6 });
      if (round === 0) await bench.noLongTasks("while it is made", page);
    });
  }
  bench.atMost("8×8's 218 moves as a GIF, 600 px wide, with a cold worker", median(rounds.map(({ seconds }) => seconds)), 10, "s");
  bench.atMost("  its size", rounds[0].megabytes, 3, "MB");
}

export default gif;
