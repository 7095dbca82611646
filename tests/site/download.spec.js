import { FIRST_SCREEN_BUDGET, downloadOf, total } from "./support/download.js";
import { expect, test } from "./support/test.js";

for (const fragment of ["", "#/learn?lesson=search&screen=6", "#/puzzles", "#/sandbox", "#/solutions", "#/variants", "#/search", "#/local", "#/benchmark", "#/check", "#/program", "#/class"]) {
  test(`the first screen of "${fragment}" downloads at most 1.5 MB gzipped, fonts included`, async ({ app }) => {
    const download = await downloadOf(app, fragment);
    expect([...download.keys()].join(" ")).toMatch(/(?=.*\.wasm)(?=.*\.woff2)(?=.*\.css)/);
    if (!fragment) await expect(app.page.getByRole("treeitem").first()).toBeVisible();
    expect(total(download)).toBeLessThanOrEqual(FIRST_SCREEN_BUDGET);
  });
}
