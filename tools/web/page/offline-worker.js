// Keeps the site in the browser, so that it works with no network.

/** `catgames web` fills this in. The teacher's large files are kept only if that page asks. */
const SITE = { version: "", play: [""], setUp: [""] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FAMILY = `catgames site ${worker.registration.scope} `;
const CACHE = FAMILY + SITE.version;

/** @param {string[]} files */
async function keep(files) {
  const cache = await caches.open(CACHE);
  const kept = await Promise.all(files.map((file) => cache.match(file)));
  const missing = files.filter((_, at) => !kept[at]);
  await cache.addAll(missing.map((file) => new Request(file, { cache: 'no-cache' })));
}

async function install() {
  await keep(SITE.play);
  await worker.skipWaiting();
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const file = request.url.replace(/[?#].*/, '').replace(/\/$/, '/index.html');
  const kept = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  // A browser refuses a page that was reached by a redirect, as some servers make for `.html`.
  return kept?.redirected ? new Response(kept.body, kept) : kept ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));
worker.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
worker.addEventListener('message', (event) => event.waitUntil(keep(SITE.setUp)));
