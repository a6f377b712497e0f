// Starts the page's wasm, says so plainly if it cannot, and then sets up offline play.

/** @param {"start" | "crash"} kind Which of index.html's messages to show. */
function showTrouble(kind) {
  document.documentElement.dataset.trouble ??= kind;
}

/**
 * Words what lies outside the wasm's part of the page.
 * @returns {Promise<void>}
 */
async function showLanguage() {
  const { code, site } = await currentCatalogue();
  document.documentElement.lang = code;
  document.querySelector("meta[name=description]")?.setAttribute("content", site.SiteDescription);
  document.querySelector("link[rel=manifest]")?.setAttribute("href", `${code}.webmanifest`);
  document.querySelector(".skeleton")?.setAttribute("aria-label", site.SiteLoading);
  for (const element of document.querySelectorAll("[data-message]"))
    element.textContent = site[element.getAttribute("data-message") ?? ""];
}

/** @returns {Promise<void>} */
async function startPage() {
  const { js = "", wasm = "" } = /** @type {HTMLElement} */ (document.querySelector("script[data-wasm]")).dataset;
  const glue = await import(new URL(js, document.baseURI).href);
  await glue.default({ module_or_path: new URL(wasm, document.baseURI) });
}

/**
 * The address tells the service worker which language to store, of this release and of the next.
 * @returns {Promise<ServiceWorkerRegistration>}
 */
async function register() {
  return navigator.serviceWorker.register(`sw.js?language=${(await currentCatalogue()).code}`);
}

/** @returns {Promise<void>} */
async function keepOffline() {
  const workers = navigator.serviceWorker;
  // The service worker answers with its release. This file's own name holds the page's.
  workers.addEventListener("message", ({ data }) => {
    if (!import.meta.url.includes(data)) dispatchEvent(new Event("nonet-release"));
  });
  const greet = () => workers.controller?.postMessage(import.meta.url);
  workers.addEventListener("controllerchange", greet);
  greet();
  addEventListener("nonet-language", () => register().catch(() => {}));
  const registration = await register();
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

// At `/nonet`, the page would be outside its service worker's `/nonet/`, and so would every bookmark and link to it.
const home = new URL(".", document.baseURI);
if (`${location.pathname}/` === home.pathname)
  history.replaceState(null, "", `${home}${location.search}${location.hash}`);

// A trap, such as running out of memory, never reaches the panic hook.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) showTrouble("crash");
});

addEventListener("nonet-language", showLanguage);

Promise.all([showLanguage(), startPage()]).then(
  () => {
    // The page is listening by the next task.
    setTimeout(serveInstalledApp);
    // After the board is drawn. Without service workers, as over plain HTTP, the page just needs its network.
    setTimeout(() => keepOffline().catch(() => {}), 300);
  },
  (error) => {
    showTrouble("start");
    console.error(error);
  },
);
