// A 12-megapixel photo's way to the editor, and the weight of the worker that reads it.

import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { HARD } from "../../tests/browser/boards.js";
import { photograph } from "../../tests/browser/photos.js";
import * as probes from "./probes.js";

/** @typedef {import("../../tests/playwright.js").Page} Page */

const ROUNDS = 7;

/**
 * @param {Page} page
 * @param {string} root The built site.
 */
export async function pictureWeight(page, root) {
  const loader = (await page.locator("meta[name=nonet-picture-worker]").getAttribute("content")) ?? "";
  const files = ["picture-loader.js", "picture.js", "picture_bg.wasm"].map((name) => join(root, dirname(loader), name));
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file), { level: 9 }).length, 0);
  console.log(`The picture worker and its model: ${(bytes / 1000).toFixed(1)} KB`);
}

/**
 * The resident memory of all the browser's renderers, in bytes. Only Linux tells it.
 * @param {Page} page
 * @returns {Promise<() => number>}
 */
async function gauge(page) {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const processes = (await session?.send("SystemInfo.getProcessInfo"))?.processInfo ?? [];
  const files = processes.filter(({ type }) => type === "renderer").map(({ id }) => `/proc/${id}/status`);
  /** @type {(file: string) => number} */
  const resident = (file) => (existsSync(file) ? Number(/VmRSS:\s*(\d+)/.exec(readFileSync(file, "utf8"))?.[1]) : 0);
  return () => 1024 * files.reduce((sum, file) => sum + resident(file), 0);
}

/** @param {Page} page Each round is on a page that has just been loaded, so it includes the worker's start. */
export async function photo(page) {
  // In a page of its own, so that drawing it leaves nothing in the one that is measured.
  const studio = /** @type {Page} */ (await page.context().browser()?.newPage());
  const size = { width: 4000, height: 3000 };
  const buffer = await photograph(studio, { board: HARD, ...size, turn: 0.1, grain: 12, type: "image/jpeg" });
  await studio.close();

  const [times, growths] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  let stall = "";
  for (let round = 0; round < ROUNDS; round++) {
    await page.reload();
    await page.evaluate(probes.holdPhoto, buffer.toString("base64"));
    await page.waitForTimeout(1500);
    await page.evaluate(probes.watchStalls);
    const memory = await gauge(page);
    const before = memory();
    let peak = before;
    const sampler = setInterval(() => {
      peak = Math.max(peak, memory());
    }, 5);
    const { time, givens } = await page.evaluate(probes.dropPhoto).finally(() => clearInterval(sampler));
    if (givens !== HARD) throw new Error(`The photo was misread, as ${givens}.`);
    times.push(time);
    growths.push(peak - before);
    stall = await page.evaluate(probes.longestStall);
    await page.getByRole("button", { name: "Cancel" }).click();
  }
  times.sort((a, b) => a - b);
  const [median, slowest] = [times[ROUNDS >> 1], times[ROUNDS - 1]].map(Math.round);
  const grown = Math.max(...growths) > 0 ? `${(Math.max(...growths) / 1e6).toFixed(0)} MB` : "an unknown amount";
  console.log(
    `A 12-megapixel JPEG of ${(buffer.length / 1e6).toFixed(1)} MB to the editor: median ${median} ms,`,
    `slowest ${slowest} ms; memory grows by ${grown} at most; in the last round, ${stall}`,
  );
}
