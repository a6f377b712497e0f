// Starts the workbook worker's wasm, as worker-loader.js does the solver's.

importScripts("workbook.js");

// @ts-expect-error: workbook.js declares it.
wasm_bindgen({ module_or_path: "workbook_bg.wasm" }).catch(() => postMessage(false));
