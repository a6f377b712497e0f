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

const LANGUAGE = new URLSearchParams(worker.location.search).get("language") ?? "en";
const LANGUAGE_FILES = [`${RELEASE}/languages/${LANGUAGE}.json`, `${LANGUAGE}.webmanifest`];

/**
 * Some hosts have no index for a folder, and others have no `index.html` but by the folder's name.
 * @returns {Promise<Response>}
 */
async function fetchPage() {
  for (const address of [`${SCOPE}index.html`, SCOPE]) {
    const page = await fetch(address, { cache: "no-cache" }).catch(() => undefined);
    const html = page?.ok ? await page.text() : "";
    // Made anew, since a response that was redirected may not answer a navigation.
    if (html.includes(RELEASE)) return new Response(html, { headers: page?.headers });
  }
  // A host that is halfway through an upload may still serve the old page.
  throw new Error("The page is of another release.");
}

/**
 * A file whose name holds the release never changes, so the copy that the page has just fetched will do.
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function fetchFile(file) {
  const copy = file.includes(RELEASE) ? await fetch(file, { cache: "force-cache" }) : undefined;
  const response = copy?.ok ? copy : await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file} is missing.`);
  return response;
}

/** @returns {Promise<void>} */
async function storeRelease() {
  const page = await fetchPage();
  const cache = await caches.open(CACHE);
  // One at a time, and the picture reader last, so that on a slow link the open page gets its solver first.
  const files = FILES.toSorted((a, b) => Number(a.includes("/picture")) - Number(b.includes("/picture")));
  for (const file of [...LANGUAGE_FILES, ...files]) {
    // After a change of language, all but its files are stored already.
    if (!(await cache.match(file, { ignoreVary: true }))) await cache.put(file, await fetchFile(file));
  }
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

/**
 * Puts by what the share sheet has sent, for installed.js to take, and leads to the page. No host ever sees it.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function receiveShared(request) {
  const sent = await request.formData();
  const files = sent.getAll("file").filter((file) => typeof file !== "string" && file.size > 0);
  const text = [...new Set([sent.get("text"), sent.get("url")])].filter(Boolean).join("\n");
  // A link to this very site, such as a friend's daily result, may lead to more than a board.
  const own = text.split(/\s/).find((word) => word.startsWith(SCOPE) && word.includes("#"));
  if (own && files.length === 0) return Response.redirect(SCOPE + own.slice(own.indexOf("#")), 303);

  const shared = new FormData();
  for (const thing of files.length > 0 ? files : [text]) shared.append("thing", thing);
  await (await caches.open(`nonet-shared:${SCOPE}`)).put("share", new Response(shared));
  return Response.redirect(`${SCOPE}#shared`, 303);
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
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(SCOPE)) event.respondWith(answer(event.request));
  if (method === "POST" && url === `${SCOPE}share`) event.respondWith(receiveShared(event.request));
});
worker.addEventListener("message", (event) => {
  event.source?.postMessage(RELEASE);
  if (event.data.includes(RELEASE)) event.waitUntil(dropOlderReleases());
});
