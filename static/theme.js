// Runs before the first paint, so that a chosen theme never flashes the system's while the wasm loads.

try {
  const prefix = "nonet:3:profile:settings:";
  /** @type {(key: string) => number} */
  const number = (key) => Number(key.slice(prefix.length));
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  // The key with the highest number is the latest. Older formats had one key.
  const latest = keys.sort((a, b) => number(b) - number(a))[0] ?? "nonet:settings";
  document.documentElement.dataset.theme = JSON.parse(localStorage.getItem(latest) ?? "{}").theme ?? "system";
} catch {
  // Storage is blocked or damaged. The page says so itself.
}
