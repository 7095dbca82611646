const SEEDS = 10;

/** From a change of link to the givens on the board. */
export default async function puzzles(bench) {
  await bench.withApp("#/benchmark", {}, async (app, page) => {
    const open = (link) => window.timeUntil(() => (location.hash = link), () => document.querySelector(".puzzle[data-state=ready]"));
    for (const level of ["easy", "medium", "hard"]) {
      const times = [];
      for (let n = 7; n <= 12; n++) {
        for (let seed = 0; seed < SEEDS; seed++) {
          times.push(await page.evaluate(open, `#/puzzles?n=${n}&level=${level}&seed=${seed}`));
          await app.follow("#/benchmark");
        }
      }
      bench.atMost(`the slowest of ${times.length} ${level} puzzles of all sizes`, Math.max(...times), 300, "ms");
    }
    await bench.noLongTasks("while opening them", page);
  });
}
