// Writes a finished site's service worker, which knows every other file by its hash.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";

const SERVICE_WORKER = "service-worker.js";

/** @param {string | Buffer} content */
export const shortHash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 16);

/**
 * The files in a folder and below it, as addresses relative to it.
 * @param {string} site
 */
export function filesOf(site) {
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" }).filter((path) => statSync(join(site, path)).isFile());
  return paths.map((path) => path.replaceAll(sep, "/")).sort();
}

/** @param {string} site */
export function seal(site) {
  const kept = filesOf(site).filter((file) => file !== SERVICE_WORKER);
  // Some hosts redirect index.html to its folder, and a redirected answer cannot open a page.
  const files = kept.map((file) => [
    file === "index.html" ? "./" : file,
    `sha256-${createHash("sha256").update(readFileSync(join(site, file))).digest("base64")}`,
  ]);
  const source = readFileSync(new URL(`../../assets/${SERVICE_WORKER}`, import.meta.url), "utf8");
  const build = JSON.stringify({ name: shortHash(source + files), files });
  writeFileSync(join(site, SERVICE_WORKER), `const BUILD = ${build};\n${source}`);
}
