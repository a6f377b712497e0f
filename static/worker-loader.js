// Starts the worker's wasm. Trunk's own loader would leave the page waiting if the wasm failed to load.

importScripts("worker.js");

// @ts-expect-error: worker.js declares it.
wasm_bindgen({ module_or_path: "worker_bg.wasm" }).catch(() => postMessage(false));
