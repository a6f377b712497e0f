// Chooses the page's language and fetches its catalogue, beside the wasm, so that the first words drawn are the
// player's. The build fills in LANGUAGES. The page's wasm calls the last two functions.

/** @typedef {{ code: string, site: Record<string, string>, messages: string }} Catalogue */

const LANGUAGES = "@LANGUAGES@".split(" ");
const LANGUAGE_FOLDER = new URL("languages/", /** @type {HTMLScriptElement} */ (document.currentScript).src);

/**
 * Whoever reads Portuguese can read Brazil's, but Traditional Chinese is not Simplified.
 * @param {string} tag
 * @returns {string | undefined}
 */
function spokenAs(tag) {
  /** @type {(tag: string) => string} */
  const writing = (tag) => {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  };
  try {
    return LANGUAGES.find((code) => code === tag) ?? LANGUAGES.find((code) => writing(code) === writing(tag));
  } catch {
    // Not a language tag.
    return undefined;
  }
}

/**
 * @param {string | undefined} chosen The player's setting, if there is one.
 * @returns {Promise<Catalogue>}
 */
async function fetchCatalogue(chosen) {
  const code = [chosen ?? "", ...navigator.languages].map(spokenAs).find(Boolean) ?? "en";
  const response = await fetch(new URL(`${code}.json`, LANGUAGE_FOLDER));
  return { code, ...(await response.json()) };
}

// Offline, the chosen language may not be stored.
let catalogue = fetchCatalogue(document.documentElement.dataset.language)
  .catch(() => fetchCatalogue(undefined))
  .catch(() => fetchCatalogue("en"));

/** @returns {Promise<Catalogue>} */
// biome-ignore lint/correctness/noUnusedVariables: boot.js and the wasm call it.
function currentCatalogue() {
  return catalogue;
}

let changes = 0;

/**
 * If it fails, the page keeps the language that it has.
 * @param {string | undefined} chosen
 * @returns {Promise<Catalogue>}
 */
// biome-ignore lint/correctness/noUnusedVariables: the wasm calls it.
async function changeLanguage(chosen) {
  const change = ++changes;
  const fetched = await fetchCatalogue(chosen);
  // A later choice may have come sooner.
  if (change === changes) catalogue = Promise.resolve(fetched);
  dispatchEvent(new Event("nonet-language"));
  return catalogue;
}
