// Shows a message and a Reload button if the app fails to load or panics, when it cannot do so
// itself. The app takes the splash screen away once it is running.
(() => {
  const NOT_LOADED =
    "N-Queens could not be loaded. Check the connection, and that this browser runs WebAssembly.";
  const CRASHED = "Something went wrong, and N-Queens has stopped. Reloading should bring it back.";

  /** @param {string} text */
  function show(text) {
    const panel = document.getElementById("crash");
    const message = document.getElementById("crash-message");
    const reload = document.getElementById("crash-reload");
    if (!panel || !message || !reload || !panel.hidden) return;

    for (const sibling of document.body.children) sibling.toggleAttribute("hidden", sibling !== panel);
    message.setAttribute("role", "alert");
    message.textContent = text;
    reload.addEventListener("click", () => location.reload());
    reload.focus();
  }

  /** @param {unknown} error */
  function report(error) {
    if (document.readyState === "loading") {
      document.addEventListener("DOMContentLoaded", () => report(error));
    } else if (document.getElementById("splash")) {
      show(NOT_LOADED);
    } else if (error instanceof Error && /wasm/.test(error.stack ?? "")) {
      // An error from anywhere else, such as an extension, has left the app in working order.
      show(CRASHED);
    }
  }

  // A script that fails to load tells only its own element, so this listens in the capture phase.
  addEventListener(
    "error",
    (event) => {
      if (event.target === window || event.target instanceof HTMLScriptElement) report(event.error);
    },
    true,
  );
  addEventListener("unhandledrejection", (event) => report(event.reason));
})();
