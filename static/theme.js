// Reads the chosen theme and language before the first paint, so that neither flashes another while the wasm loads.

try {
  const prefix = "nonet:3:profile:settings:";
  /** @type {(key: string) => number} */
  const number = (key) => Number(key.slice(prefix.length));
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  // The key with the highest number is the latest. Older formats had one key.
  const latest = keys.sort((a, b) => number(b) - number(a))[0] ?? "nonet:settings";
  const { theme = "system", language = "" } = JSON.parse(localStorage.getItem(latest) ?? "{}");
  Object.assign(document.documentElement.dataset, { theme, language });
} catch {
  // Storage is blocked or damaged. The page says so itself.
}
