import { appendFileSync, cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { App } from "./support/app.js";
import { MARK, codeFolder, copyOfSite, rebuilt } from "./support/builds.js";
import { WORKER_JOBS } from "./support/pages.js";
import { DIST, serveSite } from "./support/server.js";
import { expect, expectStat, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

/** Each test has a host of its own, to deploy to and to take down. */
const withHost = (use) => async ({ page }) => {
  const site = await serveSite();
  try {
    await use(new App(page, site.url), site);
  } finally {
    site.close();
  }
};

const kept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function expectEveryPageToWork(app) {
  await app.open("#/puzzles?n=9&level=hard&seed=3");
  await expect(app.board).toHaveAttribute("data-queens", "D1 G8 I9");
  await app.open("#/search");
  await app.press("Export");
  expect((await app.download("Save GIF")).bytes.toString("latin1")).toMatch(/^GIF89a/);
  for (const [link, name, value] of WORKER_JOBS) {
    await app.open(link);
    await expectStat(app, name, value);
    await expect(app.alert).toHaveCount(0);
  }
}

/** The same with no new load, so that it is this tab's own build that has to find its workers. */
async function expectEveryPageToWorkInPlace(app) {
  for (const [link, name, value] of WORKER_JOBS) {
    await app.page.evaluate((fragment) => (location.hash = fragment), link);
    await expectStat(app, name, value);
    await expect(app.alert).toHaveCount(0);
  }
}

/** A build whose every script, style sheet and module says that it is the second. */
function secondBuild() {
  return rebuilt((file) => {
    if (file.endsWith(".wasm")) appendFileSync(file, Buffer.from([0, MARK.length + 1, MARK.length, ...Buffer.from(MARK)]));
    if (file.endsWith(".html")) appendFileSync(file, `<!-- ${MARK} -->`);
    if (/\.(js|css)$/.test(file)) appendFileSync(file, `\n/* ${MARK} */`);
  });
}

/** Which builds a page is given, when it asks for the page, and for the code beside its script. */
const buildsSeenBy = (page) =>
  page.evaluate(async (mark) => {
    const script = document.querySelector("[type=module]").src;
    const files = ["./", ...["app.js", "app_bg.wasm",  "worker.js", "simd_worker_bg.wasm"].map((name) => new URL(name, script))];
    const texts = await Promise.all(files.map(async (file) => (await fetch(file)).text()));
    return [...new Set(texts.map((text) => (text.includes(mark) ? "second" : "first")))];
  }, MARK);

/** Has the browser look for a new build, and gives the state that its worker ends in. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => registration.addEventListener("updatefound", () => resolve(registration.installing)));
    // The page's own look may be under way from before the deploy, and then the first of these only joins it.
    await registration.update();
    if (!registration.installing) registration.update();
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
  await app.open("#/learn?lesson=backtracking");
  await app.square("a4").click();
  await expect(app.narration).toContainText("Right.");
  await app.open("#/watch?panel=growth&solvers=bitwise&to=8");
  await expect(app.page.getByRole("table")).toContainText("2,056");
  await app.press("Export", "Worksheets");
  await expect(app.page.locator(".preview .handout.key")).toBeVisible();
  await app.open("#/watch?match=1");
  await app.page.getByRole("textbox", { name: "Count" }).fill("876");
  await app.press("Find");
  await expect(app.page.getByRole("dialog")).toContainText("876 constraint checks to the first solution");
  await app.open("#/local?panel=experiment&algos=genetic&n=5&runs=5&run=1");
  await expect(app.page.locator(".experiment [data-stage]")).toHaveAttribute("data-stage", "finished");
  await app.open("index.html?from=slides#/watch?panel=compare&n=5");
  await expect(app.page.getByRole("table")).toContainText("Brute force");
  await app.press("Help");
  await expect(app.page.getByRole("dialog")).toContainText("The rules");
}));

test("a new deploy is offered, and each build runs whole", withHost(async (app, site) => {
  const second = secondBuild();
  await app.open("#/benchmark?n=8");
  await kept(app.page);
  site.folder = second;
  expect(await lookForUpdate(app.page)).toBe("installed");
  await expect(app.page.getByText("A new version of N-Queens is ready.")).toBeVisible();
  await app.press("Later");
  await app.page.evaluate(() => dispatchEvent(new Event("online")));

  // The host has none of the first build now, and this tab has not loaded these workers yet.
  await expectEveryPageToWorkInPlace(app);
  await expect(app.button("Later")).toBeHidden();
  await app.page.reload();
  expect(await buildsSeenBy(app.page)).toEqual(["first"]);

  await Promise.all([app.page.waitForEvent("load"), app.press("Reload")]);
  await expectStat(app, "solutions", 14_200);
  site.close();
  expect(await buildsSeenBy(app.page)).toEqual(["second"]);
  await expectEveryPageToWork(app);
}));

test("a deploy that is half uploaded is not taken", withHost(async (app, site) => {
  const second = secondBuild();
  await app.open("#/benchmark?n=8");
  await kept(app.page);
  cpSync(join(DIST, codeFolder(DIST), "worker_bg.wasm"), join(second, codeFolder(second), "worker_bg.wasm"));
  site.folder = second;
  expect(await lookForUpdate(app.page)).toBe("redundant");
  await expect.poll(() => app.page.evaluate(() => caches.keys())).toHaveLength(1);
  await expectEveryPageToWork(app);
  expect(await buildsSeenBy(app.page)).toEqual(["first"]);
}));

test("a tab that is left on the old build is not reloaded, and goes on working", withHost(async (app, site) => {
  const second = secondBuild();
  await app.open("#/watch?step=2976");
  await kept(app.page);
  const other = new App(await app.page.context().newPage(), site.url);
  await other.open();
  site.folder = second;
  await lookForUpdate(other.page);
  await Promise.all([other.page.waitForEvent("load"), other.press("Reload")]);

  expect(await buildsSeenBy(other.page)).toEqual(["second"]);
  await expect(app.page.locator("[type=module]")).toHaveAttribute("src", new RegExp(codeFolder(DIST)));
  await expectEveryPageToWorkInPlace(app);
}));

test("a tab with no copy of its build takes nothing of a new deploy, and asks for a reload", withHost(async (app, site) => {
  await app.page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  const second = secondBuild();
  await app.open("#/benchmark?n=8");
  site.folder = second;
  await app.press("Run");
  await expect(app.alert).toContainText("could not be loaded. Check the connection, or reload the page.");
  await app.page.reload();
  await app.press("Run");
  await expectStat(app, "solutions", 92);
  expect(await buildsSeenBy(app.page)).toEqual(["second"]);
}));

test("a deploy that changes only a script reaches a returning visitor", withHost(async (app, site) => {
  const second = rebuilt((file) => file.endsWith("start.js") && appendFileSync(file, "\nwindow.isSecond = true;"));
  await app.open();
  await kept(app.page);
  site.folder = second;
  await lookForUpdate(app.page);
  await Promise.all([app.page.waitForEvent("load"), app.press("Reload")]);
  await expect.poll(() => app.page.evaluate(() => window.isSecond)).toBe(true);
}));

test("a host that leaves out the licence does not cost the use offline", withHost(async (app, site) => {
  site.folder = copyOfSite();
  rmSync(join(site.folder, "LICENSE"));
  await app.open();
  await kept(app.page);
  site.close();
  await app.open("#/benchmark?n=8&run=1");
  await expectStat(app, "solutions", 92);
}));

test("a copy that the browser has emptied is filled again by the next visit", withHost(async (app, site) => {
  const keptFiles = () => app.page.evaluate(async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().length);
  await app.open("");
  await kept(app.page);
  const whole = await keptFiles();
  await app.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await app.page.reload();
  await expect.poll(keptFiles).toBe(whole);
  site.close();
  await expectEveryPageToWork(app);
}));

test("an install that breaks off names the missing file, and is tried again when the network returns", withHost(async (app, site) => {
  site.folder = copyOfSite();
  rmSync(join(site.folder, codeFolder(DIST), "simd_worker_bg.wasm"));
  await Promise.all([app.page.waitForEvent("console", (message) => /not kept.*simd_worker_bg/.test(message.text())), app.open()]);
  site.folder = DIST;
  await expect(async () => {
    await app.page.evaluate(() => dispatchEvent(new Event("online")));
    expect(await app.page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  }).toPass();
}));

test("the service worker does not outlive the site", withHost(async (app, site) => {
  await app.open();
  await kept(app.page);
  site.folder = join(DIST, "icons");
  await app.page.reload();
  await expect(app.page.getByText("no longer at this address")).toBeVisible();
  expect(await app.page.evaluate(async () => [await caches.keys(), await navigator.serviceWorker.getRegistrations()])).toEqual([[], []]);
}));

test("a development server at the same address takes over from a release", withHost(async (app, site) => {
  const development = rebuilt((file) => file.endsWith(".html") && appendFileSync(file, "<template id=live>.well-known/trunk/ws</template>"));
  await app.open();
  await kept(app.page);
  site.folder = development;
  await app.page.reload();
  await expect(app.page.locator("#live")).toBeAttached();
}));

test("Chromium finds the site installable", { tag: "@whole-browser" }, async ({ app, page, context }) => {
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
