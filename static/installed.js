// What reaches an installed app: things from the share sheet, and files from the desktop. It also keeps the browser's
// offer to install until the page wants it. boot.js calls `serveInstalledApp` once the page is listening.

/** @typedef {{ setConsumer(consumer: (launch: { files: FileSystemFileHandle[] }) => void): void }} LaunchQueue */
/** @typedef {Event & { prompt(): Promise<unknown> }} InstallPrompt */

// The page soon writes an address of its own.
const IS_SHARED = location.hash === "#shared";

/** @type {Promise<InstallPrompt>} */
const installPrompt = new Promise((resolve) => {
  addEventListener("beforeinstallprompt", (event) => {
    // Otherwise a phone shows a banner over the keypad.
    event.preventDefault();
    resolve(/** @type {InstallPrompt} */ (event));
  });
});

/**
 * The page opens them just as if they had been dropped on it.
 * @param {(File | string)[]} things
 */
function drop(things) {
  const dataTransfer = new DataTransfer();
  for (const thing of things) {
    if (typeof thing === "string") dataTransfer.setData("text/plain", thing);
    else dataTransfer.items.add(thing);
  }
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}

/**
 * Takes what sw.js has put by, and leaves no copy.
 * @returns {Promise<void>}
 */
async function openShared() {
  const cacheName = `nonet-shared:${new URL(".", document.baseURI)}`;
  const shared = await (await caches.match("share", { cacheName }))?.formData();
  await caches.delete(cacheName);
  if (shared) drop([...shared.values()]);
}

// biome-ignore lint/correctness/noUnusedVariables: boot.js calls it.
function serveInstalledApp() {
  if (IS_SHARED) openShared().catch(console.error);
  /** @type {{ launchQueue?: LaunchQueue }} */ (window).launchQueue?.setConsumer(async ({ files }) =>
    drop(await Promise.all(files.map((handle) => handle.getFile()))),
  );
  installPrompt.then((prompt) => {
    addEventListener("nonet-install", () => prompt.prompt().catch(console.error), { once: true });
    dispatchEvent(new Event("nonet-installable"));
  });
}
