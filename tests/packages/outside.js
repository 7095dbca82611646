// Every way to get the project, tried outside the checkout. All but the release archive are of HEAD.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { App } from "../site/support/app.js";
import { launchOptions } from "../site/support/chromium.js";
import { ROOT, serveSite } from "../site/support/server.js";

const outside = mkdtempSync(join(tmpdir(), "n-queens-"));
const VERSION = readFileSync(join(ROOT, "Cargo.toml"), "utf8").match(/^version = "(.*)"/m)[1];
const repository = pathToFileURL(ROOT).href;
after(() => rmSync(outside, { recursive: true }));

/** The builds share a target folder, so that the dependencies are compiled once. */
const env = { ...process.env, CARGO_TARGET_DIR: join(outside, "target") };
const run = (cwd, command, ...options) => execFileSync(command, options, { cwd, env, encoding: "utf8", stdio: "pipe", maxBuffer: 1e8 });

/** Unpacks the one file in a folder that has this ending, and gives the folder that it held. */
function unpack(folder, ending) {
  const into = mkdtempSync(join(outside, "unpacked-"));
  run(into, "tar", "-xzf", join(folder, readdirSync(folder).find((name) => name.endsWith(ending))));
  return join(into, readdirSync(into)[0]);
}

async function expectWatchToRun(folder) {
  const [site, browser] = [await serveSite(folder), await chromium.launch(launchOptions)];
  try {
    const app = new App(await browser.newPage(), site.url);
    await app.open("#/watch?n=10");
    await app.press("Go to end");
    await app.ready();
    assert.equal(await app.value("solutions"), 724);
    assert.ok((await app.page.getByRole("treeitem").count()) > 1);
    assert.equal(await app.alert.count(), 0);
  } finally {
    await browser.close();
    site.close();
  }
}

function build(source) {
  run(source, "scripts/build");
  return join(source, "dist");
}

test("the unpacked release archive runs Watch", () => expectWatchToRun(unpack(join(ROOT, "release"), ".tar.gz")));

test("an unpacked source archive builds a site that runs Watch", () => {
  run(ROOT, "git", "archive", "--prefix=source/", `--output=${join(outside, "source.tar.gz")}`, "HEAD");
  return expectWatchToRun(build(unpack(outside, ".tar.gz")));
});

test("a clone builds a site that runs Watch", () => {
  run(outside, "git", "clone", repository, "clone");
  return expectWatchToRun(build(join(outside, "clone")));
});

test("another crate uses the engine as a git dependency", () => {
  const crate = join(outside, "coursework");
  mkdirSync(join(crate, "src"), { recursive: true });
  writeFileSync(
    join(crate, "Cargo.toml"),
    `[package]\nname = "coursework"\nedition = "2024"\n[dependencies]\nn-queens = { git = "${repository}", default-features = false }\n`,
  );
  writeFileSync(
    join(crate, "src", "main.rs"),
    `use n_queens::engine::{Algorithm, Run, Size, Step};
    fn main() {
        let steps = Run::new(Algorithm::Mrv, Size::new(8).unwrap()).start();
        print!("{}", steps.filter(|&step| step == Step::Solution).count());
    }`,
  );
  assert.equal(run(crate, "cargo", "run", "--quiet"), "92");
});

function expectCommandToWork(root) {
  const script = `${join(root, "bin", "n-queens")} solve 6 --all | ${join(root, "bin", "n-queens")} check --task all --n 6 -`;
  assert.equal(run(outside, "sh", "-c", script), "-: pass. You found all 4 solutions of 6×6.\n");
  assert.equal(run(outside, join(root, "bin", "n-queens"), "count", "12"), "14200\n");
}

test("the command installs from a git address", () => {
  run(outside, "cargo", "install", "--locked", "--git", repository, "--root", "from-git", "n-queens-cli");
  expectCommandToWork(join(outside, "from-git"));
});

test("the command installs from the packaged crates", () => {
  const libraries = ["engine", "theme", "check", "program", "jobs", "model", "marking"].map((name) => `n-queens-${name}`);
  run(outside, "git", "clone", repository, "to-package");
  run(join(outside, "to-package"), "cargo", "package", "--no-verify", ...[...libraries, "n-queens-cli"].flatMap((name) => ["--package", name]));
  const unpacked = (name) => unpack(join(env.CARGO_TARGET_DIR, "package"), `${name}-${VERSION}.crate`);
  // The other packages stand in for a registry that has them.
  const patches = libraries.flatMap((name) => ["--config", `patch.crates-io.${name}.path=${JSON.stringify(unpacked(name))}`]);
  run(outside, "cargo", "install", "--path", unpacked("n-queens-cli"), "--root", "from-crates", ...patches);
  expectCommandToWork(join(outside, "from-crates"));
});
