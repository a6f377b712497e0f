// What several of the page's benchmarks do.

import * as probes from "./probes.js";

/** @typedef {import("../../tests/playwright.js").Page} Page */

/** @type {(values: number[], share: number) => string} */
export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)].toFixed(1);
/** @type {(page: Page, name: string) => Promise<void>} */
export const press = (page, name) => page.locator(`button:has(> :text-is("${name}"))`).last().click();
/** @type {(page: Page) => Promise<void>} */
export const rated = (page) => page.locator("header .level:not(.pending)").waitFor({ timeout: 120_000 });

/**
 * Times 200 key presses, with the CPU slowed four times. `probes.timeKeys` must be listening.
 * @param {Page} page
 * @returns {Promise<import("./probes.js").KeyTime[]>}
 */
export async function keyTimes(page) {
  const session = await page.context().newCDPSession(page);
  const open = page.locator("[role=gridcell]:not([data-origin=given])");
  const times = [];
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (let index = 0; index < 200; index++) {
    if (index % 4 === 0) await open.nth(index % 7).click();
    await page.waitForTimeout(100);
    await page.keyboard.press(index % 4 === 3 ? "Delete" : String(1 + (index % 9)));
    times.push(await page.evaluate(probes.lastKeyTime));
  }
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return times;
}
