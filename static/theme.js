// Runs before the first paint, so that a chosen theme never flashes the system's while the wasm loads.

try {
  const settings = localStorage.getItem("nonet:settings+") ?? localStorage.getItem("nonet:settings");
  document.documentElement.dataset.theme = JSON.parse(settings ?? "{}").theme ?? "system";
} catch {
  // Storage is blocked or damaged. The page says so itself.
}
