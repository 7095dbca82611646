// Serves a site from a sub-folder on loopback, as a plain static host would.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = process.env.SITE_FOLDER ?? `${ROOT}dist`;
const FOLDER = "/some/folder";

/** The very policy that the docs recommend. */
export const POLICY = readFileSync(`${ROOT}docs/deployment.md`, "utf8").match(/^default-src .*/m)[0];

/** `site.folder` may be changed while it runs, as a deploy would. */
export async function serveSite(folder = DIST, policy = POLICY) {
  const server = createServer((request, response) => {
    if (request.url.startsWith(`${FOLDER}/`)) {
      request.url = request.url.slice(FOLDER.length);
      if (policy) response.setHeader("Content-Security-Policy", policy);
      sirv(site.folder, { dev: true, gzip: true })(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const site = {
    folder,
    url: `http://127.0.0.1:${server.address().port}${FOLDER}/`,
    close: () => server.close().closeAllConnections(),
  };
  return site;
}
