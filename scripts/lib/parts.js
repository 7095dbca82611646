// The splitter makes a module for each part of the app, and a chunk for each set of parts that share
// code, so one page would fetch some forty files. This copies each part's chunks into it as custom
// sections, which makes that one request, and compresses far better.
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";

/**
 * @param {number} number
 * @returns {number[]}
 */
const leb128 = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...leb128(number >> 7)]);

/**
 * @param {string} name
 * @param {Buffer} content
 */
function customSection(name, content) {
  const label = [...leb128(name.length), ...Buffer.from(name)];
  return Buffer.concat([Buffer.from([0, ...leb128(label.length + content.length), ...label]), content]);
}

/**
 * Rewrites the parts in a folder, and gives the script that replaces the splitter's loader.
 * @param {string} folder
 */
export function joinChunks(folder) {
  const read = (/** @type {string} */ name) => readFileSync(`${folder}/${name}.wasm`);
  const loader = readFileSync(`${folder}/__wasm_split.js`, "utf8");
  const parts = [...loader.matchAll(/export const __wasm_split_load_(\w+) =.*?, \[(.*?)\]\)\);/gs)];
  if (!parts.length) throw new Error("The splitter's loader is not in the form that was expected");

  const lines = parts.map(([, name, needs]) => {
    const chunks = needs.match(/chunk_\d+/g) ?? [];
    const sections = chunks.map((chunk) => customSection(chunk, read(chunk)));
    writeFileSync(`${folder}/split_${name}.wasm`, Buffer.concat([read(`split_${name}`), ...sections]));
    return `export const __wasm_split_load_${name} = loaderOf(initSync, "split_${name}", ${JSON.stringify(chunks)});`;
  });
  for (const file of readdirSync(folder)) if (file.startsWith("chunk_")) rmSync(`${folder}/${file}`);
  return ['import { initSync } from "./app.js";', 'import { loaderOf } from "../../assets/part-loader.js";', ...lines].join("\n");
}
