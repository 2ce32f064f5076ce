// Boards' backups. A page cannot tell whether a download arrived, so the browser keeps a copy too.

import { download, make, part } from './dom.js';
import { _ } from './words.js';

const CACHE = 'catgames backups';

/**
 * Throws unless the copy is safely kept.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} zip
 */
export async function saveBackup(name, zip) {
  const cache = await caches.open(CACHE);
  await cache.put(name, new Response(zip));
  const back = await (await cache.match(name))?.arrayBuffer();
  if (back?.byteLength !== zip.length) throw new Error(_('it reads back differently'));
  download(name, zip);
  await showBackups();
}

export async function showBackups() {
  const cache = await caches.open(CACHE);
  const rows = (await cache.keys()).map((request) => {
    const name = request.url.slice(request.url.lastIndexOf('/') + 1);
    const onclick = async () => download(name, await /** @type {Response} */ (await cache.match(request)).blob());
    return make('li', {}, make('button', { type: 'button', onclick }, name));
  });
  part('backups', HTMLElement).replaceChildren(...rows);
  part('kept', HTMLElement).hidden = !rows.length;
}

export async function forgetBackups() {
  await caches.delete(CACHE);
  await showBackups();
}
