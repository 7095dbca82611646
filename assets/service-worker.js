// Caches a whole build for offline use, and serves every page from that build.

/**
 * The build's name, and each file with its hash. crates/seal prepends the definition of `BUILD`.
 * @type {{ name: string, files: [string, string][] }}
 */
// @ts-expect-error `BUILD` is prepended to this script.
const build = BUILD;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Copies of the site in other folders share this origin's caches.
const prefix = `n-queens ${worker.registration.scope} `;
const cacheName = prefix + build.name;

/**
 * Code is in a folder named by its hash, so it is the only kind of file that may be served from any
 * build's cache.
 */
const CODE = /^(app|python)-\w+\//;

/** The site runs without these files, so offline use still works if the server leaves one out. */
const OPTIONAL = /^(LICENSE|manifest\.json|icons\/.*|.*\.txt)$/;

/** @param {string} file */
const isInBuild = (file) => build.files.some(([name]) => name === file);

/**
 * Caches all the required files or none. A file from another build fails its integrity check, and
 * the page tries again later.
 */
async function cacheEveryFile() {
  const wasCached = await caches.has(cacheName);
  const cache = await caches.open(cacheName);
  const outcomes = await Promise.allSettled(
    build.files.map(([file, integrity]) => cache.add(new Request(file, { integrity, cache: "no-cache" }))),
  );
  const missing = build.files.map(([file]) => file).filter((file, index) => outcomes[index].status === "rejected" && !OPTIONAL.test(file));
  if (!missing.length) return;

  if (!wasCached) await caches.delete(cacheName);
  const problem = `N-Queens was not kept for use offline. These files did not arrive as they were built: ${missing.join(", ")}`;
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) page.postMessage(problem);
  throw new Error(problem);
}

/**
 * Deletes old caches and takes control of the pages. The two previous builds are kept, for any tab
 * that still runs one of them. Program looks after its own cache.
 */
async function takeOver() {
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName && !name.startsWith(`${prefix}python-`));
  await Promise.all(others.slice(0, -2).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {FetchEvent} event
 * @param {string} file
 */
async function respond(event, file) {
  const { request } = event;
  const cached = await caches.match(file, { cacheName: isInBuild(file) ? cacheName : undefined, ignoreVary: true });
  // A browser may empty a cache and keep its worker, as WebKit does in a private window.
  if (!cached && file === "./") event.waitUntil(cacheEveryFile());
  if (!cached) return fetch(request);
  // A worker would take the cached response's URL as its own, and lose the query that names its
  // program. A new Response has no URL.
  return request.destination === "worker" ? new Response(cached.body, cached) : cached;
}

worker.addEventListener("install", (event) => event.waitUntil(cacheEveryFile()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
// A new build waits until the user asks for it, or until every tab of the old one is closed.
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const file = request.url.replace(worker.registration.scope, "").replace(/[?#].*/, "").replace(/^(index\.html)?$/, "./");
  // The folder may hold other pages too, which are left to the browser.
  const isOurs = CODE.test(file) || isInBuild(file);
  if (request.method === "GET" && isOurs) event.respondWith(respond(event, file));
});
