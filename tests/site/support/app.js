// The site as a user finds it: by role, by name, and by the documented page hooks.

import { readFile } from "node:fs/promises";

export const SETTINGS_KEY = "n-queens.settings";
export const SANDBOX_KEY = "n-queens.sandbox";
export const LESSONS_KEY = "n-queens.lessons";

const SECTIONS = { Solvers: ["Watch", "State search", "Local search", "Benchmark"], Puzzle: ["Puzzles", "Sandbox", "Solutions", "Variants"] };

export class App {
  constructor(page, siteUrl) {
    this.page = page;
    this.siteUrl = siteUrl;
    this.board = page.locator("[data-board]");
    this.alert = page.getByRole("alert");
    this.narration = page.locator(".narration").first();
    this.options = page.getByRole("region", { name: "Options", includeHidden: true });
    this.sizeField = page.getByRole("spinbutton", { name: "N", exact: true });
  }

  /** Loads the site afresh at a link, without waiting for what the link asks for. */
  async visit(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.siteUrl + fragment);
  }

  async open(fragment = "") {
    await this.visit(fragment);
    await this.ready();
  }

  /** Goes to a link as a click on it would, with no new load. */
  async follow(fragment) {
    await this.page.evaluate(async (link) => {
      const followed = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
      if (location.hash === link) return;
      location.hash = link;
      await followed;
    }, fragment);
    await this.frames(1);
    await this.ready();
  }

  /** Another tab of the same browser. */
  async newTab(fragment) {
    const other = new App(await this.page.context().newPage(), this.siteUrl);
    await other.open(fragment);
    return other;
  }

  /** Looks at another page, and comes back by its tab. */
  async leaveAndReturn(tab) {
    await this.goTo("Solutions");
    await this.button("Rotate").waitFor();
    await this.goTo(tab);
    await this.button("Rotate").waitFor({ state: "detached" });
  }

  async resize(width, height) {
    await this.page.setViewportSize({ width, height });
    await this.frames(2);
  }

  async sharedLink() {
    await this.press("Share");
    const link = await this.page.getByRole("textbox", { name: "Link" }).inputValue();
    await this.press("Close");
    return link;
  }

  stored(key) {
    return this.page.evaluate((name) => JSON.parse(localStorage.getItem(name)), key);
  }

  ready() {
    return this.page.locator("main[data-state=ready]").waitFor({ timeout: 100_000 });
  }

  /** Stores settings before each load. */
  useSettings(settings) {
    const record = JSON.stringify({ version: 1, ...settings });
    return this.page.addInitScript(
      ([key, text]) => location.protocol === "http:" && localStorage.setItem(key, text),
      [SETTINGS_KEY, record],
    );
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Presses buttons in turn, by way of Options for those that are there. */
  async press(...names) {
    for (const name of names) {
      const click = () => this.button(name).click();
      await ((await this.option(name).count()) ? this.inOptions(click) : click());
    }
  }

  /** A button under Options, whether that is open or not. */
  option(name) {
    return this.options.getByRole("button", { name, exact: true, includeHidden: true });
  }

  /** Does something with Options open, and leaves it closed. */
  async inOptions(act) {
    if (await this.options.isHidden()) await this.button("Options").click();
    await act();
    await this.page.keyboard.press("Escape");
  }

  /** Goes to a page by the top bar: its section, and then its own tab. */
  async goTo(name) {
    const section = Object.keys(SECTIONS).find((key) => SECTIONS[key].includes(name));
    if (section) await this.tab(section).click();
    await this.tab(name).click();
  }

  tab(name) {
    return this.page.getByRole("navigation").getByRole("link", { name, exact: true });
  }

  region(name) {
    return this.page.getByRole("region", { name, exact: true });
  }

  slider(name) {
    return this.page.getByRole("slider", { name, exact: true });
  }

  choose(menu, label) {
    return this.page.getByRole("combobox", { name: menu }).selectOption({ label });
  }

  square(name) {
    return this.board.locator(`[data-square="${name}"]`);
  }

  stat(name) {
    return this.page.locator(`[data-stat="${name}"]`);
  }

  async value(name) {
    return Number(await this.stat(name).getAttribute("data-value"));
  }

  async paste(text) {
    await this.press("Paste board");
    await this.page.getByRole("textbox", { name: "Board text" }).fill(text);
    await this.press("Load");
  }

  /** Presses a button, and gives the name and the bytes of the file that it saves. */
  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  frames(count) {
    return this.page.evaluate(async (left) => {
      while (left--) await new Promise(requestAnimationFrame);
    }, count);
  }
}
