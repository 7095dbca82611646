// Faults that other visualisers have, and failures of the browser around this one.
import { expect, expectQueens, expectStat, test } from "./support/test.js";

test("Reset and Play, however often, leave one clock, and Pause leaves none", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window;
    window.clocks = new Set();
    window.requestAnimationFrame = (callback) => {
      const id = request((time) => {
        window.clocks.delete(id);
        callback(time);
      });
      window.clocks.add(id);
      return id;
    };
    window.cancelAnimationFrame = (id) => {
      window.clocks.delete(id);
      cancel(id);
    };
  });
  // A clock has no frame on order while it handles the last one, so one look may miss it.
  const clocks = () =>
    page.evaluate(async () => {
      let most = 0;
      for (let look = 0; look < 20; look++) {
        most = Math.max(most, window.clocks.size);
        await new Promise((resolve) => setTimeout(resolve, 5));
      }
      return most;
    });
  await app.open();
  await app.press("Play", "Reset", "Play", "Reset", "Play");
  expect(await clocks()).toBe(1);
  await app.press("Pause");
  expect(await clocks()).toBe(0);
  await app.press("Play");
  await app.goTo("Benchmark");
  await expect(app.button("Run")).toBeVisible();
  expect(await clocks()).toBe(0);
});

for (const [what, change] of [
  ["size", (app) => app.press("4")],
  ["algorithm", (app) => app.choose("Algorithm", "Branch and bound")],
]) {
  test(`a change of ${what} in mid-run leaves nothing behind`, async ({ app }) => {
    await app.useSettings({ heatmap: true });
    await app.open("#/watch?n=12&step=6400");
    await app.press("Play");
    const leftovers = app.page.locator(".ray, .probe, .frame, .band, .mark [d^=M], .piece, .heat[d^=M], .windowed li");
    expect(await leftovers.count()).toBeGreaterThan(20);
    await change(app);
    await app.frames(30);
    await expect(leftovers).toHaveCount(0);
    await expectQueens(app, "");
    for (const name of ["step", "checks", "backtracks", "solutions", "depth"]) await expectStat(app, name, 0);
  });
}

test("the page is no larger late in a run than early", async ({ app, page }) => {
  const elementsAt = async (step) => {
    await app.slider("Timeline").fill(String(step));
    await expectStat(app, "step", step);
    return page.locator("*").count();
  };
  await app.open("#/watch?n=12&step=end");
  expect(await elementsAt(21_000_000)).toBeLessThan((await elementsAt(100_000)) + 100);
});

for (const [line, query, from, to] of [
  ["column", "step=4", "a7", "a8"],
  ["main diagonal", "step=6", "b7", "a8"],
  ["anti-diagonal", "step=2976", "b3", "e6"],
  ["column of branch and bound", "step=2976&algo=branch-and-bound", "b3", "b5"],
  ["main diagonal of branch and bound", "step=6&algo=branch-and-bound", "b7", "a8"],
]) {
  test(`a ray along the ${line} is painted, and ends at the attacker`, async ({ app, page }) => {
    await app.open(`#/watch?${query}`);
    const centre = async (name) => {
      const { x, y, width, height } = await app.square(name).boundingBox();
      return [x + width / 2, y + height / 2];
    };
    const [start, end] = [await centre(from), await centre(to)];
    const tip = await page.locator(".ray .ink").evaluate((ray) => {
      const { x, y } = ray.getPointAtLength(ray.getTotalLength()).matrixTransform(ray.getScreenCTM());
      return [x, y];
    });
    expect(Math.hypot(tip[0] - end[0], tip[1] - end[1])).toBeLessThan(1);

    const clip = { x: (start[0] + end[0]) / 2 - 4, y: (start[1] + end[1]) / 2 - 4, width: 8, height: 8 };
    const midpoint = () => page.screenshot({ clip, animations: "disabled" });
    const withRay = await midpoint();
    await app.press("Rays");
    expect(withRay.equals(await midpoint())).toBe(false);
  });
}

test("the log, the narration and the board name a square alike", async ({ app, page }) => {
  await app.open("#/watch?n=12&step=2");
  await expect(app.region("Log").getByRole("listitem").last()).toContainText("Placed A12");
  await expect(app.narration).toContainText("A12");
  await expectQueens(app, "A12");
  const square = await app.square("a12").boundingBox();
  const middle = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2 - square.x, y: y + height / 2 - square.y };
  };
  const label = (text) => app.board.getByText(text, { exact: true });
  const queen = await middle(page.locator(".piece"));
  for (const offset of [queen.x, queen.y, (await middle(label("A"))).x, (await middle(label("12"))).y]) {
    expect(Math.abs(offset - square.width / 2)).toBeLessThan(4);
  }
});

for (const typed of ["0", "-1", "4.5", "50", ""]) {
  test(`N typed as "${typed}" is refused, and the run is kept`, async ({ app, page }) => {
    await app.open("#/watch?step=2976");
    await app.sizeField.fill(typed);
    await page.keyboard.press("Enter");
    await expect(app.alert).toHaveText(
      `N must be a whole number from 1 to 26, not ${typed ? `“${typed}”` : "empty"}. It stays at 8.`,
    );
    await expectStat(app, "step", 2_976);
    await expect(app.sizeField).toHaveValue("8");

    await app.sizeField.fill("12");
    await expect(app.board).toHaveAttribute("data-n", "12");
    await expect(app.alert).toHaveCount(0);
  });
}

test("the site plays where there is no audio and storage is blocked", async ({ app, page }) => {
  await page.addInitScript(() => {
    delete window.AudioContext;
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  });
  await app.open();
  await app.press("Heatmap", "Play");
  await expect(page.locator(".heat").first()).toBeVisible();
  await expect(app.alert).toHaveCount(0);
});

test.describe("failures", () => {
  test.use({ expectsErrors: true });

  for (const file of ["app_bg.wasm", "app.js"]) {
    test(`a failed load of ${file} gives a message and a way to reload`, async ({ app, page }) => {
      await page.route(`**/${file}`, (route) => route.abort());
      await app.visit("#/watch?step=2976");
      await expect(app.alert).toContainText("could not be loaded");
      await page.unrouteAll();
      await app.press("Reload");
      await expectStat(app, "step", 2_976);
    });
  }

  test("a panic gives a message and a way to reload", async ({ app, page }) => {
    // On the bare address, the demo would meet the fault before the press does.
    await app.open("#/watch?n=8");
    await page.evaluate(() => {
      document.createElementNS = () => {
        throw new Error("Out of elements");
      };
    });
    await app.press("10");
    await expect(app.alert).toContainText("Something went wrong");
    await app.press("Reload");
    await expect(app.button("Play")).toBeVisible();
  });

  for (const file of ["worker-loader.js", "index_worker_bg.wasm"]) {
    test(`Watch does without a worker whose ${file} does not load`, async ({ app, page }) => {
      await page.route(`**/${file}*`, (route) => route.abort());
      await app.open("#/watch?n=10&step=end");
      await expect(app.alert).toContainText("Part of the site could not be loaded");
      await expectStat(app, "solutions", 724);
    });
  }

  for (const link of ["#/sandbox?n=12", "#/solutions?n=12", "#/watch?n=10&race=mrv", "#/local?n=3&algo=annealing"]) {
    test(`${link} says so if its worker does not load, and is not left waiting`, async ({ app, page }) => {
      await page.route("**/worker-loader.js*", (route) => route.abort());
      await app.open(link);
      await expect(app.alert).toContainText("Part of the site could not be loaded");
    });
  }

  test("a worker from another build is refused", async ({ app, page }) => {
    await page.route("**/worker-loader.js*", async (route) => {
      // Another build may encode its messages in another way.
      const changeMessages = "const post = postMessage; self.postMessage = (bytes) => post(bytes.with(-1, bytes.at(-1) ^ 1));";
      await route.fulfill({ body: changeMessages + (await (await route.fetch()).text()), contentType: "text/javascript" });
    });
    await app.open("#/benchmark?n=8&method=bitwise&run=1");
    await expect(app.alert).toContainText("has been updated");
  });
});
