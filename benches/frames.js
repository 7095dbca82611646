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

export default async function frames(bench) {
  for (const [what, interval_us] of [["10 ms a step", 10_000], ["top speed", 1]]) {
    await bench.withApp("#/watch?n=12&step=end", { interval_us }, async (app, page) => {
      await page.evaluate(() => window.slide("Timeline", 1_000_000));
      await app.frames(10);
      await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await page.evaluate(() => document.querySelector(".play").click());
      await app.frames(20);
      bench.atLeast(`Watch at N=12, the processor slowed 4×, at ${what}`, await page.evaluate(framesShown, SECONDS), 45, "frames/s");
    });
  }
}
