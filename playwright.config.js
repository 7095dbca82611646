import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/site/support/chromium.js";

export default defineConfig({
  testDir: "tests/site",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // Generous, since no test here is about speed: scripts/bench is.
  timeout: 420_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  // A service worker would answer in place of the routes that tests set. offline.spec.js allows it.
  use: { launchOptions, serviceWorkers: "block", viewport: { width: 1366, height: 768 }, actionTimeout: 30_000 },
  projects: [
    { name: "shell", grepInvert: /@whole-browser/, use: { launchOptions: { ...launchOptions, executablePath: process.env.CHROMIUM_SHELL || process.env.CHROMIUM } } },
    { name: "whole browser", grep: /@whole-browser/ },
  ],
});
