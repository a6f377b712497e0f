// Keeps one whole release for offline play. The build fills in RELEASE and FILES.
//
// A new release takes over as soon as all of it is stored, but an open page goes on with its own files: their names
// hold their release, and the older caches stay until no page needs them.

const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const PREFIX = `nonet:${SCOPE}:`;
const CACHE = PREFIX + RELEASE;

/** @returns {Promise<void>} */
async function storeRelease() {
  // A host that is halfway through an upload may still serve the old page.
  const page = await fetch(SCOPE, { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(RELEASE)) throw new Error("The page is of another release.");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await cache.put(SCOPE, page);
  await worker.skipWaiting();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const path = request.url.replace(/[?#].*/, "");
  const key = path === `${SCOPE}index.html` ? SCOPE : path;
  const stored = await caches.match(key, { cacheName: CACHE, ignoreVary: true });
  return stored ?? (key === SCOPE ? undefined : await caches.match(key, { ignoreVary: true })) ?? fetch(request);
}

/** @returns {Promise<void>} */
async function dropOlderReleases() {
  if ((await worker.clients.matchAll({ type: "window" })).length > 1) return;
  // Caches are listed oldest first, and a later one may be a release that is being stored right now.
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(names.slice(0, Math.max(names.indexOf(CACHE), 0)).map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(storeRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SCOPE)) event.respondWith(answer(event.request));
});
worker.addEventListener("message", (event) => {
  event.source?.postMessage(RELEASE);
  if (event.data.includes(RELEASE)) event.waitUntil(dropOlderReleases());
});
