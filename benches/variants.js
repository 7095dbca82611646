import assert from "node:assert/strict";
import { median } from "./bench.js";

const ROUNDS = 5;

/** Each has one solution. */
const REGIONS = [
  "ABCCCCCDEEE/ABBBCCCDEEE/BBBBBCDDEEE/BBBBBDDDDDE/BBBBBDDDDDE/BBBBFDDDDEE/BBBBBDGDDDD/BBHBBGGDDDD/BBBBBBIDIII/BBBBBIIIIJJ/BBBBBIKKKKJ",
  "AAAABBBBBBB/AAAAAABBBBC/AAAADDDBBBB/AAAAAADBEEE/AAAAAADBEEE/FFFGAADEEEE/HIFGAAEEEEE/HHFFFEEEEJJ/HFFFFFEEEJJ/FFFFFEEEEEJ/FFFFFKEEEEE",
  "ABBBCCCCDCC/ACCCCCCCDDC/CCCCCCCCDDC/EFFFFCCCDCC/EECCCCCCCCC/GGCCCHCCCCI/GGCHCHCCHII/GGHHHHHCHIJ/GGGGHHHHHHJ/GGKKKKHHKKK/GGGKKKKKKKK",
];

/** Ten walls, spread over 16×16 in another way for each seed. */
function walledBoard(seed) {
  const squares = Array(256).fill(".");
  for (let wall = 0; wall < 10; wall++) squares[(seed * 37 + wall * 101) % 256] = "w";
  return squares.join("").match(/.{16}/g).join("/");
}

/** From a change of link to the answer on the page. */
export default async function variants(bench) {
  await bench.withApp("#/benchmark", {}, async (app, page) => {
    const open = ([link, selector, text]) => window.timeUntil(() => (location.hash = link), () => document.querySelector(selector)?.textContent.includes(text));
    const slowest = async (links, selector, text) => {
      const medians = [];
      for (const link of links) {
        const times = [];
        for (let round = 0; round < ROUNDS; round++) {
          times.push(await page.evaluate(open, [link, selector, text]));
          assert.equal(await app.alert.count(), 0);
          await app.follow("#/benchmark");
        }
        medians.push(median(times));
      }
      return Math.max(...medians);
    };
    const regions = REGIONS.map((rows) => `#/variants?regions=${rows}`);
    bench.atMost(`11×11 regions counted, the slowest of ${regions.length}`, await slowest(regions, ".count-card", "Exactly one"), 100, "ms");
    const walled = [1, 2, 3, 4, 5].map((seed) => `#/variants?board=${walledBoard(seed)}&first=1&step=end`);
    bench.atMost(`16 queens among ten walls, the slowest of ${walled.length}`, await slowest(walled, ".stage .narration", "Solution 1"), 1_000, "ms");
  });
}
