// Starts the wasm of the program that the query names.
const named = new URLSearchParams(location.search).get("program");
const program = ["simd_worker", "export_worker"].find((known) => known === named) ?? "worker";
importScripts(`${program}.js`);

/** @type {(options: { module_or_path: string }) => Promise<unknown>} */
// @ts-expect-error The script above defines it.
const startWasm = wasm_bindgen;

startWasm({ module_or_path: `${program}_bg.wasm` }).catch((error) => {
  // The page hears of a thrown error, but not of a rejected promise.
  setTimeout(() => {
    throw error;
  });
});
