// The service worker. It keeps one whole version of the game, so that the game starts with no
// network. A new version changes this file, which is how the browser finds out.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other copies of the game may be on the same host. */
const PREFIX = `smart-snake ${worker.registration.scope} `;
const CACHE = `${PREFIX}@VERSION@`;
const FILES = "./ @FILES@".split(" ");

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  // A host that is part way through an upload may still have the old page.
  if (!(await (await cache.match("./"))?.text())?.includes("@VERSION@")) throw new Error("stale page");
  await worker.skipWaiting();
}

/** The last version stays too, since a page may be part way through loading it. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function serve(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  const kept = (await caches.match(address, { cacheName: CACHE })) ?? (await caches.match(address));
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(serve(event.request)));
