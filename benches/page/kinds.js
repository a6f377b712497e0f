// Measures each kind of puzzle: making one, hinting through it, and judging the boards that stall a plain search.

import { readFileSync } from "node:fs";
import { percentile, press, rated } from "./measures.js";
import * as probes from "./probes.js";

/** @typedef {import("../../tests/playwright.js").Page} Page */

const STALLS = new URL("../../src/engine/search/general/stalls.txt", import.meta.url);

/** @param {number[]} times */
const summary = (times) => `median ${percentile(times, 0.5)} ms, slowest ${Math.max(...times).toFixed(1)} ms`;

/** @param {Page} page Eleven puzzles of every kind and level, and every hint of each level's last. */
export async function newPuzzles(page) {
  await press(page, "New");
  const kinds = await page.locator(".kinds .label").allInnerTexts();
  await page.keyboard.press("Escape");
  for (const kind of kinds) {
    await press(page, "New");
    await page.locator(".kinds").getByRole("button", { name: kind }).click();
    const levels = await page.locator(".levels b").allInnerTexts();
    await page.keyboard.press("Escape");
    const hints = [];
    for (const level of levels) {
      const times = [];
      for (let round = 0; round < 11; round++) {
        await press(page, "New");
        times.push(await page.evaluate(probes.timeNewPuzzle, level));
        await rated(page);
      }
      console.log(`New puzzle, ${kind}, ${level}: ${summary(times)}`);
      hints.push(...(await page.evaluate(probes.timeHints)));
    }
    console.log(`Hint, ${kind}, ${hints.length} hints: ${summary(hints)}`);
  }
}

/** @param {Page} page */
export async function stubbornBoards(page) {
  const times = [];
  for (const link of readFileSync(STALLS, "utf8").match(/^\d{81}\S*/gm) ?? []) {
    times.push(await page.evaluate(probes.timeVerdict, link));
  }
  console.log(`A verdict on ${times.length} boards that stall a plain search: ${summary(times)}`);
}
