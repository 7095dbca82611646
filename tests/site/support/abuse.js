// Seeded random use of the whole site, for a test and for the endurance benchmark.

/** Runs in the page before the app does: keeps the timers and frames that are pending, with their delays, in `window.pending`. */
export function trackTimers() {
  window.pending = new Map();
  for (const [startName, stopName] of [["setTimeout", "clearTimeout"], ["setInterval", "clearInterval"], ["requestAnimationFrame", "cancelAnimationFrame"]]) {
    const [start, stop] = [window[startName], window[stopName]];
    window[startName] = (callback, ...rest) => {
      const id = start((...given) => {
        if (startName !== "setInterval") window.pending.delete(startName + id);
        callback(...given);
      }, ...rest);
      window.pending.set(startName + id, rest[0] ?? 0);
      return id;
    };
    window[stopName] = (id) => {
      window.pending.delete(startName + id);
      stop(id);
    };
  }
}

/** Runs in the page, since it is far quicker there than through Playwright. */
export async function useAtRandom([seed, actions]) {
  let state = seed;
  const below = (count) => (state = (state * 48_271) % 2_147_483_647) % count;
  const pick = (items) => items[below(items.length)];
  const fire = (element, type) => element.dispatchEvent(new Event(type, { bubbles: true }));

  function mangleLink() {
    const names = "n algo race step queens first run seed index unique strategy moves method workers panel enlarge replay temperature heatmap rays stop measure runs zoom completions finished text example list size reading kept lesson screen predict level date spoilers labels by values race-values solvers from to work boards goal count match ties population keep algos plot board regions draft forward smallest letters".split(" ");
    const values = "0 1 1 1 4 9 27 -1 2.5 99999999999999999999 end mrv annealing bfs any a1,b3 a1,a2 z99 %ff %00 <b> compare move checks steps experiment 1,1,9 log missing hard 2026-12-01 zero column least-constraining backjumping textbook growth no-worse expanded genetic ..w/x../... AAB/ABB/CCC".split(" ");
    const [page, query = ""] = location.hash.split("?");
    const route = below(3) ? page : `#/${pick(["watch", "sandbox", "solutions", "search", "local", "benchmark", "check", "program", "class", "learn", "puzzles", "variants", "chess", ""])}`;
    location.hash = `${route}?${query.slice(0, below(80))}&${pick(names)}=${pick(values)}`;
  }

  function pressKey() {
    const key = pick([" ", "ArrowLeft", "ArrowRight", "ArrowRight", "ArrowDown", "Home", "End", "Enter", "Escape", "PageDown", "z", "?"]);
    const target = below(3) ? document.body : (pick([...document.querySelectorAll("[role=gridcell], [role=tree]")]) ?? document.body);
    target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true, shiftKey: !below(5), ctrlKey: key === "z" }));
  }

  function useControl() {
    const scope = document.querySelector("dialog[open]") ?? document.querySelector(below(12) ? "main" : ".app");
    const all = (selector) => [...scope.querySelectorAll(selector)].filter((element) => !element.closest("[hidden], .downloads, [target]"));
    const control = pick(below(4) ? all(":is(button, a[href], input, select):not(.windowed *, [type=file])") : all(".windowed button, [role=treeitem], [role=gridcell], textarea"));
    if (!control || /Save (?!results)|CSV|Download|Open file|Add files|Add a folder|Run programs|Load a file|Print/.test(control.textContent)) return;

    // No link runs a program, so its run could not be compared with its link.
    if (control.matches(".program .run-buttons *")) return;
    // Nor does a link hold a student's file, a note, or a filter that may name a student.
    if (control.matches(".submissions tbody *, .class :is(.find, .mistakes *)")) return;

    if (control.matches("[type=range], [type=number]")) {
      control.value = below(8) ? 1 + below(Math.min(Number(control.max), below(4) ? 26 : 1e6) || 1) : pick(["", "0", "99", "2.5"]);
      fire(control, "input");
      fire(control, "change");
    } else if (control.matches("select")) {
      control.selectedIndex = below(control.length);
      fire(control, "input");
      fire(control, "change");
    } else if (control.matches(".export-form input, .match-form input")) {
      control.value = pick(["", "0", "5", "40", "end", "-1"]);
      fire(control, "input");
    } else if (control.matches("textarea")) {
      control.value = pick(["2413", "a1 b3", "0 0 0 0 0", "n=26 z1", "[9]", "?"]);
      fire(control, "input");
    } else {
      control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    }
  }

  for (let action = 0; action < actions; action++) {
    const draw = below(100);
    if (draw < 2) mangleLink();
    else if (draw < 4 && window.navigation.canGoBack) await window.navigation.back().finished.catch(() => {});
    else if (draw < 18) pressKey();
    else useControl();
    await new Promise((resolve) => (below(3) ? setTimeout(resolve) : requestAnimationFrame(resolve)));
  }
}

/** Closes what is open, and goes to a link by way of another page, as a user would who had had enough. */
export async function comeToRest(app, fragment) {
  await app.page.evaluate(() => {
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
  });
  for (const stop of ["#/benchmark?resting", fragment]) await app.follow(stop);
}
