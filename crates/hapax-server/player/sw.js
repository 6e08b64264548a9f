// Keeps a copy of the player, so that it opens with no connection.

/** @type {string[]} Filled in as this file is served, so it changes whenever one of them does. */
const FILES = [];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `hapax:${new URL(scope).pathname}:player`;
const SHELF = `${PREFIX}:${FILES[0]}`;
const PATIENCE = 4000;

async function keepAll() {
  await (await caches.open(SHELF)).addAll([new Request("./", { cache: "no-cache" }), ...FILES]);
  await worker.skipWaiting();
}

async function dropOlder() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== SHELF) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {string} path */
const kept = (path) =>
  caches.match(path, { cacheName: SHELF, ignoreVary: true }).catch(() => undefined);

/**
 * The site's own page if it comes soon, since it may name a newer player.
 * @param {Request} request
 */
async function newestPage(request) {
  const asked = fetch(request);
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([asked, late]).catch(() => undefined);
  return response && response.status < 500 ? response : ((await kept("./")) ?? asked);
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.replace(scope, "").replace(/[?#].*/, "");
  if (path === "" || path === "index.html") event.respondWith(newestPage(request));
  else if (FILES.includes(path))
    event.respondWith(kept(path).then((copy) => copy ?? fetch(request)));
});
