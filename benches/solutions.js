export default async function solutions(bench) {
  await bench.withApp("#/solutions", {}, async (_, page) => {
    const list = () => window.timeUntil(() => window.slide("Board size", 14), () => window.stat("solutions") === "365596");
    bench.note("listing the 365,596 solutions of N=14", await page.evaluate(list), "ms");

    for (const mode of ["In order", "In families"]) {
      const elements = await page.evaluate(async (name) => {
        window.pressButton(name);
        let most = 0;
        for (let frame = 0; frame <= 120; frame++) {
          await new Promise(requestAnimationFrame);
          const scroller = document.querySelector(".windowed");
          scroller.scrollTo(0, (scroller.scrollHeight * frame) / 120);
          most = Math.max(most, scroller.querySelectorAll("*").length);
        }
        return most;
      }, mode);
      bench.atMost(`elements while scrolling from end to end, ${mode.toLowerCase()}`, elements, 1_000, "");
    }

    const start = performance.now();
    await Promise.all([page.waitForEvent("download"), page.evaluate(() => window.pressButton("JSON"))]);
    bench.note("writing them all as JSON", performance.now() - start, "ms");
    await bench.noLongTasks("in all of that", page);
    bench.atMost("wasm memory, page and worker", (await bench.wasmMegabytes(page)).total, 64, "MB");
  });
}
