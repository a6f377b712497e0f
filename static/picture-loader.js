// Starts the picture worker's wasm, as worker-loader.js does the other's.

importScripts("picture.js");

// A trap in code that has awaited something is a rejection, of which the page would otherwise never hear.
addEventListener("unhandledrejection", () => postMessage(false));

// @ts-expect-error: picture.js declares it.
wasm_bindgen({ module_or_path: "picture_bg.wasm" }).catch(() => postMessage(false));
