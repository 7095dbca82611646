// Starts the worker's wasm. The query names the program and the build, and is passed on so that no
// file comes from an older deploy's cache.
const program = new URLSearchParams(location.search).get("program") === "simd_worker" ? "simd_worker" : "worker";
importScripts(`${program}.js${location.search}`);

/** @type {(options: { module_or_path: string }) => Promise<unknown>} */
// @ts-expect-error The script above defines it.
const startWasm = wasm_bindgen;

startWasm({ module_or_path: `${program}_bg.wasm${location.search}` }).catch((error) => {
  // The page hears of a thrown error, but not of a rejected promise.
  setTimeout(() => {
    throw error;
  });
});
