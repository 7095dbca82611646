// Packs what Trunk and the splitter leave in dist/ into fewer and smaller files.
// Usage: node pack.js FOLDER, where FOLDER is the one in dist/ that holds the app's modules.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { joinChunks } from "./parts.js";
import { seal, shortHash } from "./seal.js";

const folder = process.argv[2];
process.chdir("dist");

/** @param {string} file */
const read = (file) => readFileSync(file, "utf8");

/** @param {string} file */
function take(file) {
  const text = read(file);
  rmSync(file);
  return text;
}

/** Each of the app's imports ends in a hash, which gzip cannot shrink. A count does as well. */
function numberImports() {
  const [numbers, counts] = [new Map(), new Map()];
  /** @type {(name: string, stem: string) => string} */
  const numbered = (name, stem) => {
    if (!numbers.has(name)) {
      numbers.set(name, counts.get(stem) ?? 0);
      counts.set(stem, numbers.get(name) + 1);
    }
    // The length stays the same, since a wasm module records it.
    return stem + String(numbers.get(name)).padStart(16, "0");
  };
  for (const file of [`${folder}/app.js`, `${folder}/app_bg.wasm`]) {
    writeFileSync(file, readFileSync(file, "latin1").replace(/(__wbg_\w+?_)[0-9a-f]{16}/g, numbered), "latin1");
  }
}

/** @param {string} page */
function joinStyleSheets(page) {
  const link = /<link href=\.\/(\S+\.css)[^>]*>/g;
  const rules = [...page.matchAll(link)].map(([, file]) => take(file)).join("");
  const name = `style-${shortHash(rules)}.css`;
  writeFileSync(name, rules);
  return page.replace(link, "").replace("<script type=module>", `<link href=./${name} rel=stylesheet>$&`);
}

/**
 * Trunk's inline start-up script joins the app's own, which leaves the page with no inline script.
 * @param {string} page
 */
async function bundleScripts(page) {
  const [inline, start] = page.match(/<script type=module>(.*?)<\/script>/s) ?? [];
  if (!inline) throw new Error("Trunk wrote no start-up script");
  const { outputFiles } = await build({
    stdin: { contents: `import "../assets/offline.js";${start}`, resolveDir: process.cwd() },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    // wasm-bindgen lists the splitter's module once for each import.
    logOverride: { "duplicate-object-key": "silent" },
  });
  writeFileSync(`${folder}/app.js`, outputFiles[0].text);
  // GitHub Pages would leave this out, for the underscore.
  rmSync(`${folder}/__wasm_split.js`);
  return page.replace(inline, `<script type=module src=./${folder}/app.js></script>`);
}

numberImports();
writeFileSync(`${folder}/__wasm_split.js`, joinChunks(folder));
writeFileSync("index.html", await bundleScripts(joinStyleSheets(read("index.html"))));
seal(".");
