// The service worker for a development server. It replaces any service worker that a release left
// at the same address, which would keep serving that release, and then unregisters itself.

const retiring = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function retire() {
  await retiring.registration.unregister();
  for (const page of await retiring.clients.matchAll({ type: "window" })) {
    // Navigating to the same URL with its fragment would only scroll the page, not reload it.
    page.navigate(page.url.replace(/#.*/, ""));
  }
}

retiring.addEventListener("install", () => retiring.skipWaiting());
retiring.addEventListener("activate", (event) => event.waitUntil(retire()));
