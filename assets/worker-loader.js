// Starts the worker's wasm. The query holds the build id, and is passed on so that no file comes
// from an older deploy's cache.
importScripts(`worker.js${location.search}`);

/** @type {(options: { module_or_path: string }) => Promise<unknown>} */
// @ts-expect-error The script above defines it.
const startWasm = wasm_bindgen;

startWasm({ module_or_path: `worker_bg.wasm${location.search}` }).catch((error) => {
  // The page hears of a thrown error, but not of a rejected promise.
  setTimeout(() => {
    throw error;
  });
});
