// Fetches the files of this folder, and keeps them for use offline.

/** @type {Record<string, number>} bundle.js defines it: the bytes in each file that is fetched. */
// @ts-expect-error It is defined only in the bundle.
const sizes = FILE_SIZES;

const folder = new URL(".", import.meta.url);
const site = new URL("..", folder);
/** The service worker serves from this cache, and leaves it alone when a new build arrives. */
const cachePrefix = `n-queens ${site} python-`;
const cacheName = `n-queens ${site} ${folder.href.slice(site.href.length, -1)}`;

/** @type {Map<string, Blob>} */
const loaded = new Map();

/**
 * @param {string[]} names
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Record<string, Blob>>}
 */
export async function download(names, onProgress) {
  const wanted = names.filter((name) => !loaded.has(name));
  const total = wanted.reduce((sum, name) => sum + sizes[name], 0);
  let received = 0;
  await Promise.all(wanted.map((name) => load(name, (bytes) => onProgress((received += bytes) / total))));
  return Object.fromEntries(loaded);
}

/**
 * @param {string} name
 * @param {(bytes: number) => void} onBytes
 */
async function load(name, onBytes) {
  const { body } = await fetch(new URL(name, folder));
  const counter = new TransformStream({
    transform(bytes, output) {
      onBytes(bytes.length);
      output.enqueue(bytes);
    },
  });
  const file = await new Response(body?.pipeThrough(counter)).blob();
  // A host's error page, or a network's sign-in page, must not be kept as if it were the file.
  if (file.size !== sizes[name]) throw new Error(`${name} did not arrive as it was built`);
  loaded.set(name, file);
  // Storage may be blocked or full. Only offline use is lost then.
  await keep(name, file).catch(() => {});
}

/**
 * @param {string} name
 * @param {Blob} file
 */
async function keep(name, file) {
  const [cache, address] = [await caches.open(cacheName), new URL(name, folder)];
  if (await cache.match(address)) return;
  await cache.put(address, new Response(file));
  await cache.addAll(["editor.js", "sandbox.js"].map((script) => new URL(script, folder).href));
  const older = (await caches.keys()).filter((other) => other.startsWith(cachePrefix) && other !== cacheName);
  await Promise.all(older.map((other) => caches.delete(other)));
}
