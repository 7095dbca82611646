// A development server's service worker. It replaces any that a release left at the same address,
// which would go on showing that release, and then takes itself away.

const retiring = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function retire() {
  await retiring.registration.unregister();
  for (const page of await retiring.clients.matchAll({ type: "window" })) {
    // With its fragment, the address would only scroll the page.
    page.navigate(page.url.replace(/#.*/, ""));
  }
}

retiring.addEventListener("install", () => retiring.skipWaiting());
retiring.addEventListener("activate", (event) => event.waitUntil(retire()));
