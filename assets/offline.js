// Installs the service worker, and offers a reload when the host has something newer than this page.

const SERVICE_WORKER = "service-worker.js";

/** The whole site is fetched only once the first screen has had the network to itself. */
const HEAD_START_MS = 1_500;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} message */
function offerReload(message) {
  element("update-message").textContent = message;
  element("update").hidden = false;
}

/** The host answers, but with no service worker. Left alone, ours would hide what is there now for ever. */
async function isSiteGone() {
  const { status, headers } = await fetch(SERVICE_WORKER, { cache: "no-store" });
  return status === 404 || status === 410 || (status === 200 && /html/.test(headers.get("content-type") ?? ""));
}

/** @param {ServiceWorkerRegistration} registration */
async function forgetSite(registration) {
  await registration.unregister();
  const ours = (await caches.keys()).filter((name) => name.startsWith(`n-queens ${registration.scope} `));
  await Promise.all(ours.map((name) => caches.delete(name)));
}

/** Each build is offered once, so that "Later" holds. */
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

  // A first install that breaks off leaves no registration, so each look registers again.
  async function lookAtHost() {
    try {
      registration = await workers.register(SERVICE_WORKER);
      offerNewBuilds(registration);
      await registration.update();
    } catch {
      if (registration && workers.controller && (await isSiteGone().catch(() => false))) {
        await forgetSite(registration);
        offerReload("N-Queens is no longer at this address. Reload to see what is.");
      }
    }
  }

  workers.addEventListener("message", ({ data }) => console.warn(data));
  element("update-now").addEventListener("click", () => {
    if (!registration?.waiting || !workers.controller) return location.reload();
    // Only the tab that asked is reloaded, since another may be in front of a class.
    workers.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  });
  element("update-later").addEventListener("click", () => (element("update").hidden = true));

  // An installed app can stay open for weeks, with no load to make the browser look.
  document.addEventListener("visibilitychange", () => document.hidden || lookAtHost());
  addEventListener("online", lookAtHost);
  setTimeout(lookAtHost, HEAD_START_MS);
}

export function keepForOffline() {
  // A board in someone's page should not cost its readers the whole site.
  if (window !== top) return;
  try {
    start(navigator.serviceWorker);
  } catch {
    // Plain HTTP and blocked storage have no service workers, which costs only the offline use.
    console.info("N-Queens cannot be kept for use offline here.");
  }
}
