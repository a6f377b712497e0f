import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "./player.js";

/** In KB by gzip, for the language with the largest catalogue. docs/performance.md has the target. */
const MOST = 560;

test.use({ locale: "ru", serviceWorkers: "block" });

test("what is fetched before the board can be played stays within its budget", async ({ player, page, site }) => {
  await player.visit();
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const files = fetched.map((url) => url.slice(site.url.length)).filter((file) => !/worker|reader/.test(file));
  const contents = ["index.html", ...new Set(files)].map((file) => readFileSync(`${site.root}/${file}`));
  const wasm = contents.find((bytes) => bytes.subarray(1, 4).toString() === "asm");
  test.skip(WebAssembly.Module.customSections(new WebAssembly.Module(wasm), "name").length > 0, "Not a release build");
  const bytes = contents.reduce((sum, content) => sum + gzipSync(content, { level: 9 }).length, 0);
  expect(Math.round(bytes / 1000)).toBeLessThanOrEqual(MOST);
});
