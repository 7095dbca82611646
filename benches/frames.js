// How smooth Watch is on a cheap phone's processor.
const SECONDS = 5;

/** It counts the frames in which the page moved on, and not those in which the browser merely drew it again. */
function framesShown(seconds) {
  return new Promise((resolve) => {
    let [shown, step] = [0, window.stat("step")];
    const start = performance.now();
    const look = () => {
      shown += step !== (step = window.stat("step"));
      const passed = (performance.now() - start) / 1000;
      if (passed < seconds) requestAnimationFrame(look);
      else resolve(shown / passed);
    };
    requestAnimationFrame(look);
  });
}

/** Between two steps the pieces slide, so at a slower pace every frame counts. */
function framesDrawn(seconds) {
  return new Promise((resolve) => {
    let drawn = 0;
    const start = performance.now();
    const look = () => {
      const passed = (performance.now() - start) / 1000;
      if (passed >= seconds) return resolve(drawn / passed);
      drawn++;
      requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
}

function whilePlaying(bench, [width, height], interval_us, count) {
  return bench.withApp("#/watch?n=12&step=end", { interval_us }, async (app, page) => {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => window.slide("Timeline", 1_000_000));
    await app.frames(10);
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.evaluate(() => document.querySelector(".play").click());
    await app.frames(20);
    return page.evaluate(count, SECONDS);
  });
}

export default async function frames(bench) {
  for (const screen of [[1366, 768], [390, 844]]) {
    const where = `Watch at N=12, ${screen.join("×")}, slowed 4×`;
    for (const [what, interval_us] of [["10 ms a step", 10_000], ["top speed", 1]]) {
      bench.atLeast(`${where}, at ${what}`, await whilePlaying(bench, screen, interval_us, framesShown), 45, "frames/s");
    }
    bench.note(`${where}, at 80 ms a step`, await whilePlaying(bench, screen, 80_000, framesDrawn), "frames/s");
  }
}
