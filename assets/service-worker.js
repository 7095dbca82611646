// Keeps a whole build for use offline, and opens every page on that build.

/**
 * src/bin/seal.rs puts this in front: a name for the build, and each file with its hash.
 * @type {{ name: string, files: [string, string][] }}
 */
// @ts-expect-error It is defined in front of this script.
const build = BUILD;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Copies of the site in other folders share this origin's caches.
const prefix = `n-queens ${worker.registration.scope} `;
const cacheName = prefix + build.name;

/** Code is in a folder named by its hash, so it is the one kind of file that any build's cache may give. */
const CODE = /^app-\w+\//;

/** The site runs without these, so a host that leaves one out does not cost the use offline. */
const EXTRA = /^(LICENSE|manifest\.json|icons\/.*|.*\.txt)$/;

/** @param {string} file */
const isInBuild = (file) => build.files.some(([kept]) => kept === file);

/** All or nothing: a file of another build fails its hash, and the page asks again later. */
async function keepEveryFile() {
  const wasKept = await caches.has(cacheName);
  const cache = await caches.open(cacheName);
  const outcomes = await Promise.allSettled(
    build.files.map(([file, integrity]) => cache.add(new Request(file, { integrity, cache: "no-cache" }))),
  );
  const missing = build.files.map(([file]) => file).filter((file, index) => outcomes[index].status === "rejected" && !EXTRA.test(file));
  if (!missing.length) return;

  if (!wasKept) await caches.delete(cacheName);
  const problem = `N-Queens was not kept for use offline. These files did not arrive as they were built: ${missing.join(", ")}`;
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) page.postMessage(problem);
  throw new Error(problem);
}

/** The two builds before this one stay, for any tab that is still on one of them. */
async function takeOver() {
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(others.slice(0, -2).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} file
 */
async function answer(request, file) {
  const kept = await caches.match(file, { cacheName: isInBuild(file) ? cacheName : undefined, ignoreVary: true });
  if (!kept) return fetch(request);
  // A worker would take the kept file's address for its own, and lose the query that names its program.
  return request.destination === "worker" ? new Response(kept.body, kept) : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(keepEveryFile()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
// A new build waits until the user asks for it, or until every tab of the old one is closed.
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const file = request.url.replace(worker.registration.scope, "").replace(/[?#].*/, "").replace(/^(index\.html)?$/, "./");
  // The folder may hold other pages too, which are left to the browser.
  const isOurs = CODE.test(file) || isInBuild(file);
  if (request.method === "GET" && isOurs) event.respondWith(answer(request, file));
});
