// Serves dist/ from a sub-folder on loopback, as a plain static host would.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));
const FOLDER = "/some/folder";

/** @returns {Promise<{ url: string, close: () => void }>} */
export async function serveSite() {
  const files = sirv(DIST, { dev: true });
  const server = createServer((request, response) => {
    if (request.url.startsWith(`${FOLDER}/`)) {
      request.url = request.url.slice(FOLDER.length);
      files(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${FOLDER}/`,
    close: () => server.close().closeAllConnections(),
  };
}
