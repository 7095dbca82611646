// Runs one program. Python can call all the JavaScript here, so nothing in this file is a defence:
// sandbox.js starts it where it can reach nothing.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lockFile from "pyodide/pyodide-lock.json";
import { ENVIRONMENT, installNumpy, installRecorder } from "./interpreter.js";
import outline from "./recorder/outline.py";
import recorder from "./recorder/recorder.py";
import runner from "./recorder/runner.py";
import values from "./recorder/values.py";

const MAX_MEMORY_BYTES = 384_000_000;
const WASM_PAGE_BYTES = 65_536;

/** Past this, Python raises a MemoryError. Otherwise a phone would close the tab first. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > MAX_MEMORY_BYTES) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

/** @param {Record<string, ArrayBuffer>} files */
function startPython(files) {
  // Pyodide fetches its files, and there is no network here.
  const headers = { "content-type": "application/wasm" };
  self.fetch = async (address) => new Response(files[String(address).split(":/")[1]], { headers });
  limitMemory();
  const lockFileContents = JSON.stringify({ info: lockFile.info, packages: {} });
  return loadPyodide({ indexURL: "files:/", createPyodideModule, lockFileContents, env: ENVIRONMENT });
}

/**
 * @param {Record<string, ArrayBuffer>} files
 * @param {MessagePort} page
 */
async function serve(files, page) {
  const pyodide = await startPython(files);
  const run = installRecorder(pyodide, { outline, recorder, runner, values });
  page.postMessage("ready");

  /** @type {{ data: { request: string, numpy?: ArrayBuffer } }} */
  const { data } = await new Promise((resolve) => (page.onmessage = resolve));
  if (data.numpy) installNumpy(pyodide, data.numpy);
  page.postMessage("started");
  // If the program kills the interpreter, the page says so. Pyodide would ask for a bug report.
  console.error = () => {};
  const halt = () => {
    page.postMessage("ended");
    // The page ends this worker now. Until then the program must not go on, nor catch an error.
    for (;;);
  };
  run(data.request, (chunk) => page.postMessage(chunk, [chunk.buffer]), halt);
}

self.onmessage = ({ data, ports: [page] }) => serve(data, page).catch(() => page.postMessage("died"));
