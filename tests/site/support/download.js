import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./server.js";

/** It only guards against an accident, such as shipping a debug build. scripts/bench measures the wait. */
export const FIRST_SCREEN_BUDGET = 1_500_000;

/** The gzipped bytes of every file that opening a link fetches, by file name. */
export async function downloadOf(app, fragment) {
  const files = new Set();
  const note = (request) => {
    if (request.url().startsWith(app.siteUrl)) {
      files.add(request.url().slice(app.siteUrl.length).replace(/[?#].*/, "") || "index.html");
    }
  };
  app.page.context().on("request", note);
  await app.open(fragment);
  await app.page.waitForLoadState("networkidle");
  app.page.context().off("request", note);
  return new Map([...files].map((file) => [file, gzipSync(readFileSync(join(DIST, file))).length]));
}

export const total = (download) => [...download.values()].reduce((sum, bytes) => sum + bytes, 0);
