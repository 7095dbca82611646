// Starts the wasm program that is named in the URL's query.
const requested = new URLSearchParams(location.search).get("program");
const program = ["index_worker", "simd_worker", "export_worker", "marking_worker"].find((known) => known === requested) ?? "worker";
// This download goes on while the script loads.
const wasm = fetch(`${program}_bg.wasm`);
importScripts(`${program}.js`);

/** @type {(options: { module_or_path: Promise<Response> }) => Promise<unknown>} */
// @ts-expect-error The script above defines it.
const startWasm = wasm_bindgen;

startWasm({ module_or_path: wasm }).catch((error) => {
  // A thrown error reaches the page as an event, but a rejected promise does not.
  setTimeout(() => {
    throw error;
  });
});
