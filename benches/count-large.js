import { pressRun } from "./count.js";

export default async function countLarge(bench) {
  for (const n of [19, 20]) {
    await bench.withApp("#/learn", {}, async (app, page) => {
      // Benchmark starts its workers when it opens.
      await bench.watchWorkerMemory(page);
      await app.follow(`#/benchmark?n=${n}&workers=2`);
      const ms = await pressRun(app);
      bench.note(`N=${n}, two workers: ${(await app.value("solutions")).toLocaleString("en")}, as published`, ms / 1000, "s");
      bench.note("  wasm memory of a worker", await bench.largestWorkerMegabytes(page), "MB");
      await bench.noLongTasks("during the count", page);
    });
  }
}
