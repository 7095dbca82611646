// Writes the files that only Program downloads. Trunk runs this, and crates/seal renames its folder.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { numpyWheel } from "./numpy.js";

const folder = join(process.env.TRUNK_STAGING_DIR ?? "dist", "python-unsealed");
const INSTALLED = "node_modules/.package-lock.json";

if (!existsSync(INSTALLED) || statSync(INSTALLED).mtimeMs < statSync("package-lock.json").mtimeMs) {
  execSync("npm ci --no-audit --no-fund --loglevel=error", { stdio: "inherit" });
}
const { buildSync, transformSync } = await import("esbuild");

/** @type {Set<string>} The npm packages that end up in the site. */
const shipped = new Set();

/**
 * @param {string} name
 * @param {Record<string, unknown>} constants
 */
function bundle(name, constants = {}) {
  const { metafile } = buildSync({
    entryPoints: [`python/${name}`],
    outfile: join(folder, name),
    define: Object.fromEntries(Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)])),
    loader: { ".py": "text" },
    // Pyodide imports these only when it runs in Node.
    external: ["node:*", "ws"],
    logLevel: "error",
    ...{ bundle: true, format: "esm", metafile: true, minify: true },
  });
  for (const input of Object.keys(metafile.inputs)) input.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.slice(0, 1).forEach((path) => shipped.add(path));
}

/** @param {string} path An npm package's folder. */
function licenceOf(path) {
  const { name, version, license, homepage } = JSON.parse(readFileSync(join(path, "package.json"), "utf8"));
  const text = existsSync(join(path, "LICENSE")) ? readFileSync(join(path, "LICENSE"), "utf8") : `Its source and licence: ${homepage}\n`;
  return `${name} ${version} (${license})\n\n${text}`;
}

mkdirSync(folder, { recursive: true });
for (const name of ["pyodide.asm.wasm", "python_stdlib.zip"]) copyFileSync(`node_modules/pyodide/${name}`, join(folder, name));
copyFileSync(numpyWheel(), join(folder, "numpy.zip"));
bundle("worker.js");

const script = transformSync(readFileSync("python/frame.js", "utf8"), { minifyWhitespace: true }).code.trim();
bundle("sandbox.js", {
  FILE_SIZES: Object.fromEntries(readdirSync(folder).map((name) => [name, statSync(join(folder, name)).size])),
  FRAME_SCRIPT: { script, hash: `sha256-${createHash("sha256").update(script).digest("base64")}` },
});
bundle("editor.js");
writeFileSync(join(folder, "licences.txt"), [...shipped].sort().map(licenceOf).join("\n\n"));
