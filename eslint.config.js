import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "release", "target", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // Tests and benchmarks run in Node, and send functions to run in the page.
  { ignores: ["assets/**", "python/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["assets/crash-guard.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["assets/offline.js", "assets/start.js", "assets/translat*.js"], languageOptions: { globals: globals.browser } },
  { files: ["python/*.js"], languageOptions: { globals: { ...globals.browser, FILE_SIZES: "readonly", FRAME_SCRIPT: "readonly" } } },
  { files: ["python/bundle.js"], languageOptions: { globals: globals.node } },
  {
    files: ["assets/service-worker.js", "assets/retiring-worker.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.serviceworker, BUILD: "readonly" } },
  },
  {
    files: ["assets/worker-loader.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.worker, wasm_bindgen: "readonly" } },
  },
];
