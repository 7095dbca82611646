const SEEDS = 10;
const KINDS = [
  { kind: "classic", sizes: [7, 8, 9, 10, 11, 12], targetMs: 300 },
  { kind: "regions", sizes: [6, 7, 8, 9, 10, 11], targetMs: 1_000 },
];

/** From a change of link to the puzzle on the board. */
export default async function puzzles(bench) {
  await bench.withApp("#/benchmark", {}, async (app, page) => {
    const open = (link) => window.timeUntil(() => (location.hash = link), () => document.querySelector(".puzzle[data-state=ready]"));
    for (const { kind, sizes, targetMs } of KINDS) {
      for (const level of ["easy", "medium", "hard"]) {
        const times = [];
        for (const n of sizes) {
          for (let seed = 0; seed < SEEDS; seed++) {
            times.push(await page.evaluate(open, `#/puzzles?kind=${kind}&n=${n}&level=${level}&seed=${seed}`));
            await app.follow("#/benchmark");
          }
        }
        bench.atMost(`the slowest of ${times.length} ${level} ${kind} puzzles of all sizes`, Math.max(...times), targetMs, "ms");
      }
    }
    await bench.noLongTasks("while opening them", page);
  });
}
