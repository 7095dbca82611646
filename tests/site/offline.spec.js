import { appendFileSync, cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesOf, seal } from "../../scripts/lib/seal.js";
import { App } from "./support/app.js";
import { WORKER_JOBS } from "./support/pages.js";
import { DIST, serveSite } from "./support/server.js";
import { expect, expectStat, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

const MARK = "second-build";

/** Each test has a host of its own, to deploy to and to take down. */
const withHost = (use) => async ({ page }) => {
  const site = await serveSite();
  try {
    await use(new App(page, site.url), site);
  } finally {
    site.close();
  }
};

const codeFolder = (site) => readdirSync(site).find((name) => name.startsWith("app-"));
const kept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function expectEveryPageToWork(app) {
  for (const [link, name, value] of WORKER_JOBS) {
    await app.open(link);
    await expectStat(app, name, value);
    await expect(app.alert).toHaveCount(0);
  }
}

/** The same with no new load, so that it is this tab's own build that has to find its parts and workers. */
async function expectEveryPageToWorkInPlace(app) {
  for (const [link, name, value] of WORKER_JOBS) {
    await app.page.evaluate((fragment) => (location.hash = fragment), link);
    await expectStat(app, name, value);
    await expect(app.alert).toHaveCount(0);
  }
}

/** A build that differs as a real one would, in its id and its folder, and whose every script and module says so. */
async function secondBuild(app) {
  const [worker] = await Promise.all([app.page.waitForEvent("worker"), app.open("#/benchmark?n=8&run=1")]);
  const id = new URL(worker.url()).searchParams.get("build");
  const site = test.info().outputPath(MARK);
  cpSync(DIST, site, { recursive: true });
  const folder = codeFolder(site);
  renameSync(join(site, folder), join(site, "app-second"));
  for (const file of filesOf(site).map((name) => join(site, name))) {
    writeFileSync(file, readFileSync(file, "latin1").replaceAll(id, "2".repeat(id.length)).replaceAll(folder, "app-second"), "latin1");
    if (file.endsWith(".wasm")) appendFileSync(file, Buffer.from([0, MARK.length + 1, MARK.length, ...Buffer.from(MARK)]));
    if (file.endsWith(".html")) appendFileSync(file, `<!-- ${MARK} -->`);
    if (/\.(js|css)$/.test(file)) appendFileSync(file, `\n/* ${MARK} */`);
  }
  seal(site);
  return site;
}

/** Which builds a page is given, when it asks for the page, and for the code beside its script. */
const buildsSeenBy = (page) =>
  page.evaluate(async (mark) => {
    const script = document.querySelector("[type=module]").src;
    const files = ["./", ...["app.js", "app_bg.wasm", "split_local.wasm", "worker.js", "simd_worker_bg.wasm"].map((name) => new URL(name, script))];
    const texts = await Promise.all(files.map(async (file) => (await fetch(file)).text()));
    return [...new Set(texts.map((text) => (text.includes(mark) ? "second" : "first")))];
  }, MARK);

/** Has the browser look for a new build, and gives the state that its worker ends in. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => registration.addEventListener("updatefound", () => resolve(registration.installing)));
    registration.update();
    const worker = await found;
    while (worker.state === "installing") await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
  });

test("after one visit every page works with no host, workers and dialogs included", withHost(async (app, site) => {
  await app.open();
  await kept(app.page);
  site.close();
  await expectEveryPageToWork(app);
  expect(await app.page.workers()[0].evaluate("location.search")).toContain("program=simd_worker");
  await app.open("index.html?from=slides#/watch?panel=compare&n=5");
  await expect(app.page.getByRole("table")).toContainText("Brute force");
  await app.press("Help");
  await expect(app.page.getByRole("dialog")).toContainText("The rules");
}));

test("a new deploy is offered, and each build runs whole", withHost(async (app, site) => {
  const second = await secondBuild(app);
  await kept(app.page);
  site.folder = second;
  expect(await lookForUpdate(app.page)).toBe("installed");
  await expect(app.page.getByText("A new version of N-Queens is ready.")).toBeVisible();
  await app.press("Later");

  // The host has none of the first build now, and this tab has not loaded these parts yet.
  await expectEveryPageToWorkInPlace(app);
  await app.page.reload();
  expect(await buildsSeenBy(app.page)).toEqual(["first"]);

  await Promise.all([app.page.waitForEvent("load"), app.press("Reload")]);
  await expectStat(app, "solutions", 14_200);
  site.close();
  expect(await buildsSeenBy(app.page)).toEqual(["second"]);
  await expectEveryPageToWork(app);
}));

test("a deploy that is half uploaded is not taken", withHost(async (app, site) => {
  const second = await secondBuild(app);
  await kept(app.page);
  cpSync(join(DIST, codeFolder(DIST), "worker_bg.wasm"), join(second, codeFolder(second), "worker_bg.wasm"));
  site.folder = second;
  expect(await lookForUpdate(app.page)).toBe("redundant");
  await expect.poll(() => app.page.evaluate(() => caches.keys())).toHaveLength(1);
  await expectEveryPageToWork(app);
  expect(await buildsSeenBy(app.page)).toEqual(["first"]);
}));

test("a tab that is left on the old build is not reloaded, and goes on working", withHost(async (app, site) => {
  const second = await secondBuild(app);
  await app.open("#/watch?step=2976");
  await kept(app.page);
  const other = new App(await app.page.context().newPage(), site.url);
  await other.open();
  site.folder = second;
  await lookForUpdate(other.page);
  await Promise.all([other.page.waitForEvent("load"), other.press("Reload")]);

  expect(await buildsSeenBy(other.page)).toEqual(["second"]);
  await expect(app.page.locator("[type=module]")).not.toHaveAttribute("src", /second/);
  await expectEveryPageToWorkInPlace(app);
}));

test("a tab with no copy of its build takes nothing of a new deploy, and asks for a reload", withHost(async (app, site) => {
  await app.page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  const second = await secondBuild(app);
  site.folder = second;
  await app.tab("Sandbox").click();
  await expect(app.alert).toContainText("could not be loaded. Check the connection, then reload.");
  await app.page.reload();
  await expectStat(app, "completions", 92);
  expect(await buildsSeenBy(app.page)).toEqual(["second"]);
}));

test("Chromium finds the site installable", async ({ app, page, context }) => {
  await app.open();
  await kept(page);
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = readFileSync(join(DIST, src));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  // Every context of a test is a private window.
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter((error) => error.errorId !== "in-incognito")).toEqual([]);
});
