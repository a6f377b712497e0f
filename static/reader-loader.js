// Starts the file reader's wasm, as worker-loader.js does the solver's.

importScripts("reader.js");

// The service worker may be fetching this file too.
const readerFile = fetch("reader_bg.wasm", { cache: "force-cache" }).then((copy) => (copy.ok ? copy : fetch(copy.url)));

// @ts-expect-error: reader.js declares it.
wasm_bindgen({ module_or_path: readerFile }).catch(() => postMessage(false));
