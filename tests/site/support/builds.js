// Other builds of the site, made from the real one by the build's own last step.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { DIST, ROOT } from "./server.js";

export const MARK = "second-build";

export const codeFolder = (site) => readdirSync(site).find((name) => name.startsWith("app-"));

export function copyOfSite() {
  const site = test.info().outputPath("site");
  cpSync(DIST, site, { recursive: true });
  return site;
}

/** `change` is given the path of each file, as Trunk would have staged it. */
export function rebuilt(change) {
  const site = copyOfSite();
  const page = join(site, "index.html");
  rmSync(join(site, "service-worker.js"));
  for (const sealed of readdirSync(site).filter((name) => /^(app|python)-/.test(name))) {
    const unsealed = sealed.replace(/-.*/, "-unsealed");
    renameSync(join(site, sealed), join(site, unsealed));
    writeFileSync(page, readFileSync(page, "utf8").replaceAll(sealed, unsealed));
  }
  for (const name of readdirSync(site, { recursive: true })) change(join(site, name));
  execFileSync("cargo", ["run", "--quiet", "--package", "n-queens-seal"], { cwd: ROOT, env: { ...process.env, TRUNK_STAGING_DIR: site } });
  return site;
}
