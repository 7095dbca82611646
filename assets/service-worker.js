// Keeps one whole build for use offline, and answers from that build alone.

/**
 * scripts/lib/seal.js puts this in front: a name for the build, and each file with its hash.
 * @type {{ name: string, files: [string, string][] }}
 */
// @ts-expect-error It is defined in front of this script.
const build = BUILD;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Copies of the site in other folders share this origin's caches.
const prefix = `n-queens ${worker.registration.scope} `;
const cacheName = prefix + build.name;
const addresses = new Set(build.files.map(([file]) => new URL(file, worker.registration.scope).href));

/** All or nothing: a file of another build fails its hash, and the browser tries again later. */
async function keepEveryFile() {
  const cache = await caches.open(cacheName);
  await cache.addAll(build.files.map(([file, integrity]) => new Request(file, { integrity, cache: "no-cache" })));
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} address
 */
async function answer(request, address) {
  const kept = await caches.match(address, { cacheName, ignoreVary: true });
  if (!kept) return fetch(request);
  // A worker would take the kept file's address for its own, and lose the query that names its program.
  return request.destination === "worker" ? new Response(kept.body, kept) : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(keepEveryFile()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
// A new build waits until the user asks for it, or until every tab of the old one is closed.
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (event.request.method === "GET" && addresses.has(address)) event.respondWith(answer(event.request, address));
});
