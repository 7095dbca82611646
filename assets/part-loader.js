// Loads a part of the app when it is first wanted. scripts/lib/parts.js describes the files.

/** @type {Map<string, Promise<unknown>>} */
const started = new Map();

/**
 * Starts a module at most once, unless that fails.
 * @param {string} name
 * @param {() => Promise<unknown>} start
 */
function once(name, start) {
  if (!started.has(name)) {
    const starting = start();
    started.set(name, starting);
    starting.catch(() => started.delete(name));
  }
  return started.get(name);
}

/**
 * @param {string} name
 * @param {string[]} chunks
 * @param {WebAssembly.Imports} imports
 */
async function startPart(name, chunks, imports) {
  const response = await fetch(new URL(`${name}.wasm`, import.meta.url));
  // Not compiled as a stream, which would need the host to know the media type of wasm.
  const part = await WebAssembly.compile(await response.arrayBuffer());
  const startChunk = (/** @type {string} */ chunk) =>
    once(chunk, () => WebAssembly.instantiate(WebAssembly.Module.customSections(part, chunk)[0], imports));
  await Promise.all(chunks.map(startChunk));
  await WebAssembly.instantiate(part, imports);
}

/**
 * The function that the app calls for a part. It answers through an entry of the app's table.
 * @param {() => WebAssembly.Exports} exportsOfApp
 * @param {string} name
 * @param {string[]} chunks
 * @returns {(callback: number, data: number) => Promise<void>}
 */
export const loaderOf = (exportsOfApp, name, chunks) => async (callback, data) => {
  const app = exportsOfApp();
  let isLoaded = true;
  try {
    await once(name, () => startPart(name, chunks, { __wasm_split: app }));
  } catch (error) {
    console.error(error);
    isLoaded = false;
  }
  /** @type {WebAssembly.Table} */ (app.__indirect_function_table).get(callback)(data, isLoaded);
};
