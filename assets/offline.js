// Installs the service worker, and offers a reload when the server has a newer build than this
// page.

const SERVICE_WORKER = "service-worker.js";

/** The delay before fetching the whole site, so that the first screen has the network to itself. */
const INSTALL_DELAY_MS = 1_500;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} message */
function offerReload(message) {
  element("update-message").textContent = message;
  element("update").hidden = false;
}

/**
 * True if the server responds but has no service worker. Ours would then hide the server's new
 * content for ever, unless it is removed.
 */
async function isSiteGone() {
  const { status, headers } = await fetch(SERVICE_WORKER, { cache: "no-store" });
  return status === 404 || status === 410 || (status === 200 && /html/.test(headers.get("content-type") ?? ""));
}

/** @param {ServiceWorkerRegistration} registration */
async function unregisterAndClearCaches(registration) {
  await registration.unregister();
  const ourCaches = (await caches.keys()).filter((name) => name.startsWith(`n-queens ${registration.scope} `));
  await Promise.all(ourCaches.map((name) => caches.delete(name)));
}

/** Each build is offered only once, so that "Later" is respected. */
const offered = new WeakSet();

/** @param {ServiceWorkerRegistration} registration */
function offerNewBuilds(registration) {
  const offerIfReady = () => {
    if (!registration.waiting || !registration.active || offered.has(registration.waiting)) return;
    offered.add(registration.waiting);
    offerReload("A new version of N-Queens is ready.");
  };
  const watchInstall = () => {
    if (registration.installing) registration.installing.onstatechange = offerIfReady;
  };
  registration.onupdatefound = watchInstall;
  watchInstall();
  offerIfReady();
}

/** @param {ServiceWorkerContainer} workers */
function start(workers) {
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;

  // An interrupted first install leaves no registration, so every check registers again.
  async function checkForUpdate() {
    try {
      registration = await workers.register(SERVICE_WORKER);
      offerNewBuilds(registration);
      await registration.update();
    } catch {
      if (registration && workers.controller && (await isSiteGone().catch(() => false))) {
        await unregisterAndClearCaches(registration);
        offerReload("N-Queens is no longer at this address. Reload to see what is.");
      }
    }
  }

  workers.addEventListener("message", ({ data }) => console.warn(data));
  element("update-now").addEventListener("click", () => {
    if (!registration?.waiting || !workers.controller) return location.reload();
    // Only the tab that asked is reloaded, since another tab may be in use in front of a class.
    workers.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  });
  element("update-later").addEventListener("click", () => (element("update").hidden = true));

  // An installed app can stay open for weeks, with no page load to trigger an update check.
  document.addEventListener("visibilitychange", () => document.hidden || checkForUpdate());
  addEventListener("online", checkForUpdate);
  setTimeout(checkForUpdate, INSTALL_DELAY_MS);
}

export function keepForOffline() {
  // A board embedded in another page should not make that page's visitors download the whole site.
  if (window !== top) return;
  try {
    start(navigator.serviceWorker);
  } catch {
    // There are no service workers on plain HTTP or with storage blocked. Only offline use is lost.
    console.info("N-Queens cannot be kept for use offline here.");
  }
}
