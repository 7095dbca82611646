// Sets up a Pyodide that has loaded, so that it can run a program under the recorder.

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

/** SIGUSR1, on which the recorder sends what it has. */
const FLUSH_SIGNAL = 10;
const FLUSH_INTERVAL_MS = 100;

/** With a fixed hash seed, a set has the same order in every run. */
export const ENVIRONMENT = { PYTHONHASHSEED: "0" };

/**
 * @param {Pyodide} pyodide
 * @param {Record<string, string>} modules The recorder's source, by module name.
 * @returns {(request: string, send: (chunk: Uint8Array) => void, halt: () => void) => void}
 */
export function installRecorder(pyodide, modules) {
  for (const [name, source] of Object.entries(modules)) pyodide.FS.writeFile(`${name}.py`, source);
  const runner = pyodide.pyimport("runner");
  return (request, send, halt) => {
    raiseFlushSignals(pyodide);
    runner.run(request, (/** @type {{ toJs(): Uint8Array }} */ bytes) => send(bytes.toJs()), halt);
  };
}

/**
 * Imports NumPy too, which is slow and should not count towards the program's time.
 * @param {Pyodide} pyodide
 * @param {ArrayBuffer} wheel
 */
export function installNumpy(pyodide, wheel) {
  pyodide.unpackArchive(wheel, "zip", { extractDir: pyodide.pyimport("site").getsitepackages().get(0) });
  pyodide.pyimport("numpy.random");
}

/**
 * Python polls this "buffer" for signals as it runs. A shared one needs headers that static hosts
 * do not send, so this one reads the clock instead.
 * @param {Pyodide} pyodide
 */
function raiseFlushSignals(pyodide) {
  let due = performance.now() + FLUSH_INTERVAL_MS;
  const buffer = {
    get 0() {
      return performance.now() < due ? 0 : ((due = performance.now() + FLUSH_INTERVAL_MS), FLUSH_SIGNAL);
    },
    set 0(_handled) {},
  };
  pyodide.setInterruptBuffer(/** @type {Uint8Array} */ (/** @type {unknown} */ (buffer)));
}
