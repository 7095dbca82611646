import { readFileSync } from "node:fs";

const webdriver = JSON.parse(readFileSync(new URL("../../browser/webdriver.json", import.meta.url), "utf8"));

/** The installed Chromium, with the same flags as the wasm tests give it. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: webdriver["goog:chromeOptions"].args,
};
