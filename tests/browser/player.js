// The fixtures of the browser tests: the served site, and a player at it.

import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { serve } from "./site.js";

export { expect };

export class Player {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.cells = page.getByRole("gridcell");
    this.dialog = page.getByRole("dialog");
  }

  async visit(puzzle) {
    await this.page.goto(puzzle ? `${this.url}#p=${puzzle}` : this.url);
    if (puzzle) await expect.poll(() => this.board("given")).toBe(puzzle.split("-")[0]);
    await expect(this.cells.first()).toBeAttached();
    return this;
  }

  async reload() {
    await this.page.reload();
    await expect(this.cells.first()).toBeAttached();
  }

  async newTab(puzzle) {
    return new Player(await this.page.context().newPage(), this.url).visit(puzzle);
  }

  /** The board's digits, or only those of one origin. */
  board(origin) {
    const digit = (cells, origin) =>
      cells.map(({ dataset }) => ((!origin || dataset.origin === origin) && dataset.digit) || 0).join("");
    return this.page.locator("[role=gridcell]").evaluateAll(digit, origin);
  }

  cell(index) {
    return this.cells.nth(index);
  }

  /** The givens, the other digits, and the small notes of each cell, as they are drawn. */
  async position() {
    const [givens, all] = [await this.board("given"), await this.board()];
    const entries = [...all].map((digit, index) => (givens[index] === "0" ? digit : "0")).join("");
    const noted = (cells) => cells.map((cell) => cell.querySelector(".small")?.textContent.replace(/\D/g, "") ?? "");
    return { givens, entries, notes: await this.cells.evaluateAll(noted) };
  }

  async enter(index, ...keys) {
    await this.cell(index).click();
    for (const key of keys) await this.page.keyboard.press(String(key));
  }

  /** Types the solution into the first `count` empty cells. */
  async fill(solution, count = 81) {
    const empty = [...(await this.board())].flatMap((digit, index) => (digit === "0" ? [index] : []));
    for (const index of empty.slice(0, count)) {
      await this.cell(index).focus();
      await this.page.keyboard.press(solution[index]);
    }
  }

  /** In the open dialog, if there is one. */
  button(name) {
    const scope = this.page.locator("dialog[open], .app:not(:has(dialog[open]))");
    return scope.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async set(name) {
    await this.press("Menu", "Settings");
    await this.dialog.getByRole("switch", { name }).or(this.dialog.getByRole("radio", { name })).first().click();
    await this.press("Close");
  }

  upload(name, contents, mimeType = "text/plain") {
    const file = { name, mimeType, buffer: Buffer.from(contents) };
    return this.page.locator("input[type=file]").first().setInputFiles(file);
  }

  async download(...names) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(...names)]);
    return readFile(await download.path(), "utf8");
  }

  isTold(text, role) {
    const regions = this.page.locator(role ? `[role=${role}]` : "[role=status], [role=alert]");
    return expect(regions.filter({ hasText: text, visible: true }).first()).toBeVisible();
  }

  shows(board, origin) {
    return expect.poll(() => this.board(origin)).toBe(board);
  }

  /** Until the worker has rated the puzzle, the page may still write to storage. */
  isRated() {
    return expect(this.page.locator("header .level")).not.toHaveText("…");
  }

  /** What each cell says of itself to a screen reader, which is all that it shows. */
  cellNames() {
    return this.cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },
  // Any test fails if the page throws, or if the Content-Security-Policy has to stop it.
  player: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => /Content Security Policy|panicked/.test(line.text()) && faults.push(line.text()));
    await use(new Player(page, site.url));
    expect(faults).toEqual([]);
  },
});
