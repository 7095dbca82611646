// Playwright drives only its own build of Firefox, so this uses Puppeteer.
import puppeteer from "puppeteer-core";
import { testMainJobs } from "../site/support/main-jobs.js";

testMainJobs(async () => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 120_000, defaultViewport: { width: 1366, height: 768 } });
  const [page, errors] = [await browser.newPage(), []];
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return {
    errors,
    go: (address) => page.goto(address),
    find: (selector) => page.waitForSelector(selector),
    click: (selector) => page.locator(selector).click(),
    press: (name) => page.locator(`::-p-xpath(//button[normalize-space()="${name}"])`).click(),
    evaluate: (script) => page.evaluate(script),
    waitFor: (condition) => page.waitForFunction(condition, { polling: 100 }),
    close: () => browser.close(),
  };
});
