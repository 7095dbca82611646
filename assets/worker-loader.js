// Starts the wasm program that is named in the URL's query.
const requested = new URLSearchParams(location.search).get("program");
const program = ["simd_worker", "export_worker", "marking_worker"].find((known) => known === requested) ?? "worker";
importScripts(`${program}.js`);

/** @type {(options: { module_or_path: string }) => Promise<unknown>} */
// @ts-expect-error The script above defines it.
const startWasm = wasm_bindgen;

startWasm({ module_or_path: `${program}_bg.wasm` }).catch((error) => {
  // A thrown error reaches the page as an event, but a rejected promise does not.
  setTimeout(() => {
    throw error;
  });
});
