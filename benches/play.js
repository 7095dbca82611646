// Every other page that has a transport, played at 10 ms a step.
import assert from "node:assert/strict";

const REPLAYS = [
  ["a race at N=26", "#/watch?n=26&race=mrv"],
  ["the textbook's tree", "#/watch?n=5&panel=textbook"],
  ["State search's steps", "#/search?n=7&strategy=bfs&panel=steps"],
  ["annealing at N=26", "#/local?n=26&algo=annealing"],
  ["the genetic algorithm", "#/local?n=12&algo=genetic"],
  ["a log in Check", "#/check?example=log"],
];

export default async function play(bench) {
  for (const [what, link] of REPLAYS) {
    await bench.withApp(link, { interval_us: 10_000 }, async (app, page) => {
      const position = () => page.evaluate(() => document.querySelector("[aria-label=Timeline]").value);
      const before = await position();
      await page.evaluate(() => document.querySelector(".play").click());
      await app.frames(240);
      assert.notEqual(await position(), before);
      await bench.noLongTasks(`in ${what}`, page);
    });
  }
}
