// Seeded random use of every control. The `app` fixture fails it on any panic or console error.
import { expect, test } from "./support/test.js";

/** Runs in the page, since it is far quicker there than through Playwright. */
async function useAtRandom([seed, actions]) {
  let state = seed;
  const below = (count) => (state = (state * 48_271) % 2_147_483_647) % count;
  const pick = (items) => items[below(items.length)];
  const fire = (element, type) => element.dispatchEvent(new Event(type, { bubbles: true }));

  for (let action = 0; action < actions; action++) {
    const scope = document.querySelector("dialog[open]") ?? document.querySelector(below(12) ? "main" : ".app");
    const all = (selector) => [...scope.querySelectorAll(selector)].filter((element) => !element.closest("[hidden], .downloads"));
    const control = pick(below(4) ? all(":is(button, a[href], input, select):not(.windowed *, [type=file])") : all(".windowed button, [role=treeitem], [role=gridcell], textarea"));
    if (!control || /Save [PSt]|CSV|Download|Open file/.test(control.textContent)) continue;

    if (control.matches("[type=range], [type=number]")) {
      control.value = below(8) ? 1 + below(Math.min(Number(control.max), 1e6) || 1) : pick(["", "0", "99", "2.5"]);
      fire(control, "input");
      fire(control, "change");
    } else if (control.matches("select")) {
      control.selectedIndex = below(control.length);
      fire(control, "change");
    } else if (control.matches("textarea")) {
      control.value = pick(["2413", "a1 b3", "0 0 0 0 0", "n=26 z1", "[9]", "?"]);
      fire(control, "input");
    } else {
      control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    }
    if (!below(6)) {
      const key = pick([" ", "ArrowLeft", "ArrowRight", "Home", "End"]);
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
    await new Promise((resolve) => (below(3) ? setTimeout(resolve) : requestAnimationFrame(resolve)));
  }
}

for (const [seed, link] of ["#/watch", "#/watch?n=5&race=mrv", "#/sandbox", "#/solutions", "#/search", "#/local", "#/benchmark"].entries()) {
  test(`600 random actions from ${link} break nothing`, async ({ app, page }) => {
    await app.open(link);
    await page.evaluate(useAtRandom, [seed + 1, 600]);
    await page.evaluate(() => (location.hash = "#/watch?n=4&first=1&step=end&unknown"));
    await expect(app.board).toHaveAttribute("data-queens", "A2 B4 C1 D3");
    await expect(page.locator("#crash")).toBeHidden();
  });
}
