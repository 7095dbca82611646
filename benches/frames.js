// How smooth Watch is on a cheap phone's processor.
const SECONDS = 5;

/** A frame counts if the page moved on in it, or else if the pieces slide between steps. */
function framesShown({ seconds, piecesSlide }) {
  return new Promise((resolve) => {
    let [shown, step] = [0, window.stat("step")];
    const start = performance.now();
    const look = () => {
      shown += piecesSlide || step !== (step = window.stat("step"));
      const passed = (performance.now() - start) / 1000;
      if (passed < seconds) requestAnimationFrame(look);
      else resolve(shown / passed);
    };
    requestAnimationFrame(look);
  });
}

function whilePlaying(bench, [width, height], interval_us, { piecesSlide = false } = {}) {
  return bench.withApp("#/watch?n=12&step=end", { interval_us }, async (app, page) => {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => window.slide("Timeline", 1_000_000));
    await app.frames(10);
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.evaluate(() => document.querySelector(".play").click());
    await app.frames(20);
    return page.evaluate(framesShown, { seconds: SECONDS, piecesSlide });
  });
}

export default async function frames(bench) {
  for (const screen of [[1366, 768], [390, 844]]) {
    const where = `Watch at N=12, ${screen.join("×")}, slowed 4×`;
    for (const [what, interval_us] of [["10 ms a step", 10_000], ["top speed", 1]]) {
      bench.atLeast(`${where}, at ${what}`, await whilePlaying(bench, screen, interval_us), 50, "frames/s");
    }
    bench.note(`${where}, at 80 ms a step`, await whilePlaying(bench, screen, 80_000, { piecesSlide: true }), "frames/s");
  }
}
