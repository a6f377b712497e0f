// Starts the worker's wasm. Trunk's own loader would leave the page waiting if the wasm failed to load.

importScripts("worker.js");

// Two workers load this file, which never changes. A host that sends no ETag would otherwise send it twice.
const solverFile = fetch("worker_bg.wasm", { cache: "force-cache" }).then((copy) => (copy.ok ? copy : fetch(copy.url)));

// @ts-expect-error: worker.js declares it.
wasm_bindgen({ module_or_path: solverFile }).catch(() => postMessage(false));
