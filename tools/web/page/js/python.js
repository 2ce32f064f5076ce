// Starts one of the two Pythons, and fills its file system from packs (web/packs.py makes them).

import { _, isTranslated, language } from './words.js';

/** @typedef {[path: string, data: Uint8Array][]} Files */
/**
 * @typedef {object} Python
 * @property {(module: string) => any} pyimport
 * @property {(code: string) => unknown} runPython
 * @property {{mkdirTree(path: string): void, writeFile(path: string, data: Uint8Array | string): void}} FS
 */

const HEAP_BYTES = 8 * 1024 * 1024;
const NEW_LINE = 10;

/** @type {Map<string, Promise<Files>>} */
const fetched = new Map();

/** @param {string} path from the top of the site */
function address(path) {
  return new URL(`../${path}`, import.meta.url).href;
}

/** @param {string} path from the top of the site */
export async function fetchFile(path) {
  const response = await fetch(address(path)).catch(() => null);
  if (!response?.ok) throw new Error(_('{path} could not be fetched. Check the network, and try again.', { path }));
  return response;
}

/** @param {string} name @returns {Promise<Files>} */
async function fetchPack(name) {
  const { body } = await fetchFile(`packs/${name}.pack`);
  const unzipped = new Response(body?.pipeThrough(new DecompressionStream('gzip')));
  const bytes = new Uint8Array(await unzipped.arrayBuffer());
  let end = bytes.indexOf(NEW_LINE) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return sizes.map(([path, size]) => [path, bytes.subarray(end, (end += size))]);
}

/**
 * A pack's files. It is fetched once, so it can be asked for ahead of time.
 * @param {string} name
 */
export function pack(name) {
  const files = fetched.get(name) ?? fetchPack(name);
  fetched.set(name, files);
  return files;
}

/**
 * @param {Python} python
 * @param {Iterable<[string, Uint8Array | string]>} files
 */
export function put(python, files) {
  for (const [path, data] of files) {
    python.FS.mkdirTree(`/${path.slice(0, path.lastIndexOf('/'))}`);
    python.FS.writeFile(`/${path}`, data);
  }
}

/**
 * @param {Promise<Python>} starting
 * @param {string[]} names
 */
async function withPacks(starting, names) {
  const words = isTranslated ? [`${language}-${document.body.classList.contains('play') ? 'play' : 'tools'}`] : [];
  const [python, ...packs] = await Promise.all([starting, ...[...names, ...words].map(pack)]);
  put(python, packs.flat());
  python.runPython('import os, sys; os.chdir("/drive"); sys.path += ["/drive", "/drive/lib", "/tools"]');
  if (isTranslated) python.pyimport('catgames.core.languages').speak(language);
  return python;
}

/**
 * MicroPython, which runs the firmware. A page can have only one.
 * @param {string[]} packs
 */
export function startMicroPython(...packs) {
  const options = { heapsize: HEAP_BYTES, pystack: 16384, stdout: console.log };
  const runtime = import(address('runtime/micropython.mjs'));
  return withPacks(runtime.then((it) => it.loadMicroPython(options)), packs);
}

/**
 * Pyodide, which is large, and runs the installer.
 * @param {string[]} packs
 */
export function startPyodide(...packs) {
  const runtime = import(address('runtime/pyodide.mjs'));
  return withPacks(runtime.then((it) => it.loadPyodide({ indexURL: address('runtime/') })), packs);
}
