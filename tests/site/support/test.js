import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { App } from "./app.js";
import { serveSite } from "./server.js";

export { expect };

export const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8");
export const reference = JSON.parse(fixture("reference.json"));

export const expectStat = (app, name, value) => expect(app.stat(name)).toHaveAttribute("data-value", String(value));
export const expectQueens = (app, label) => expect(app.board).toHaveAttribute("data-queens", label);

/** Every test also fails on an error in the page, or on a request to another origin. */
export const test = base.extend({
  expectsErrors: [false, { option: true }],

  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find dependencies.
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  app: async ({ page, site, expectsErrors }, use) => {
    const errors = [];
    const strays = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("request", (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(site.url)) strays.push(request.url());
    });
    await use(new App(page, site.url));
    expect(strays).toEqual([]);
    if (!expectsErrors) expect(errors).toEqual([]);
  },
});
