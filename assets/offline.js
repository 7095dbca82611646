// Installs the service worker, and offers a reload when it has a newer build ready.
// scripts/build adds this to the app's script, so a development server has no service worker.

/** The whole site is fetched only once the first screen has had the network to itself. */
const HEAD_START_MS = 1_500;

/** @param {ServiceWorkerContainer} workers */
async function install(workers) {
  const registration = await workers.register("service-worker.js");
  const notice = document.getElementById("update");
  if (!notice) return;

  let isReloading = false;
  const offerIfReady = () => {
    if (registration.waiting && registration.active) notice.hidden = false;
  };
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerIfReady);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerIfReady();

  // Only the tab that asked is reloaded, since another may be in front of a class.
  workers.addEventListener("controllerchange", () => isReloading && location.reload());
  document.getElementById("update-now")?.addEventListener("click", () => {
    isReloading = true;
    registration.waiting?.postMessage("take over");
    if (!registration.waiting || !workers.controller) location.reload();
  });
  document.getElementById("update-later")?.addEventListener("click", () => (notice.hidden = true));

  // An installed app can stay open for weeks, with no load to make the browser look.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

addEventListener("TrunkApplicationStarted", () => {
  // A board in someone's page should not cost its readers the whole site.
  if (window !== top) return;
  // Plain HTTP and blocked storage have no service workers, which costs only the offline use.
  setTimeout(async () => {
    try {
      await install(navigator.serviceWorker);
    } catch {
      console.info("N-Queens cannot be kept for use offline here.");
    }
  }, HEAD_START_MS);
});
