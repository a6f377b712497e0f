// Start-up and a move with one game stored and with 10,000, in a profile on disk.

import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { HARD, HARD_SOLVED, MASTER } from "../../tests/browser/boards.js";
import { keyTimes, percentile, press, rated } from "./measures.js";
import * as probes from "./probes.js";

/** @typedef {import("./measures.js").Page} Page */

const GAMES = 10_000;
const PATIENT = { timeout: 600_000 };

/** @param {Page} page Notes every candidate by hand, and then enters the solution. */
async function winWithNotes(page) {
  /** @type {(cell: number) => number[]} */
  const houses = (cell) => [Math.floor(cell / 9), cell % 9, 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3)];
  /** @type {(one: number, other: number) => boolean} */
  const sees = (one, other) => houses(one).some((house, kind) => house === houses(other)[kind]);
  const empty = [...HARD].flatMap((given, cell) => (given === "0" ? [cell] : []));
  for (const cell of empty) {
    await page.getByRole("gridcell").nth(cell).focus();
    for (const digit of "123456789") {
      const isTaken = [...HARD].some((given, other) => given === digit && sees(cell, other));
      if (!isTaken) await page.keyboard.press(`Shift+Digit${digit}`);
    }
  }
  for (const cell of empty) {
    await page.getByRole("gridcell").nth(cell).focus();
    await page.keyboard.press(HARD_SOLVED[cell]);
  }
}

/** @param {Page} page */
async function backUp(page) {
  const [download] = await Promise.all([page.waitForEvent("download", PATIENT), press(page, "Back up all games")]);
  return JSON.parse(await readFile(await download.path(), "utf8"));
}

/** @type {(puzzle: string) => string} The id that docs/saves.md describes. */
const puzzleId = (puzzle) =>
  String(
    [...puzzle].reduce((id, digit) => BigInt.asUintN(64, (id ^ BigInt(digit)) * 0x100000001b3n), 0xcbf29ce484222325n),
  );

/**
 * The backup's one game and its win, with the digits renamed so that each copy is another puzzle.
 * @param {{ games: Record<string, string>[], results: { result: { won: object } }[] }} backup
 */
function multiplied(backup) {
  const [[game], [win]] = [backup.games, backup.results];
  const games = Array.from({ length: GAMES - 1 }, (_, index) => {
    let [unused, order] = [[..."123456789"], index];
    const names = ["0"];
    for (; unused.length > 0; order = Math.floor(order / (unused.length + 1))) {
      names.push(...unused.splice(order % unused.length, 1));
    }
    /** @type {(digits: string) => string} */
    const renamed = (digits) => digits.replace(/\d/g, (digit) => names[Number(digit)]);
    const [moves, timeline] = [game.moves, game.timeline].map((text) => text.replace(/[dnN]\d+/g, renamed));
    return { ...game, puzzle: renamed(game.puzzle), moves, timeline };
  });
  const results = games.map(({ puzzle }) => ({
    ...win,
    result: { won: { ...win.result.won, puzzle: puzzleId(puzzle) } },
  }));
  return JSON.stringify({ ...backup, games, results });
}

/** @type {(page: Page, games: number) => Promise<void>} */
async function startUpAndMove(page, games) {
  const starts = [];
  for (let round = 0; round < 15; round++) {
    await page.reload();
    starts.push(await page.evaluate(probes.startUpTime));
    await page.waitForTimeout(2500);
  }
  await page.evaluate(probes.timeKeys);
  const moves = (await keyTimes(page)).map((time) => time.work);
  console.log(
    `Games stored ${games}: start-up to the board, median ${percentile(starts, 0.5)} ms;`,
    `a move, CPU slowed 4 times, median ${percentile(moves, 0.5)} ms, 95th percentile ${percentile(moves, 0.95)} ms`,
  );
}

/** @type {(name: string, page: Page, work: () => Promise<unknown>) => Promise<void>} */
async function timed(name, page, work) {
  await page.evaluate(probes.watchStalls);
  const began = performance.now();
  await work();
  console.log(`${name}: ${(performance.now() - began).toFixed(0)} ms, ${await page.evaluate(probes.longestStall)}`);
}

/**
 * @param {typeof import("../../tests/playwright.js").chromium} chromium
 * @param {string} url
 */
export async function manyGames(chromium, url) {
  const folder = await mkdtemp(join(tmpdir(), "nonet-bench-"));
  /** @type {(profile: string, puzzle: string, work: (page: Page) => Promise<unknown>) => Promise<void>} */
  const inProfile = async (profile, puzzle, work) => {
    const context = await chromium.launchPersistentContext(join(folder, profile), {
      executablePath: process.env.CHROMIUM,
    });
    const [page] = context.pages();
    await page.addInitScript(probes.timeStartUp);
    await page.goto(`${url}#p=${puzzle}`);
    await rated(page);
    await work(page).finally(() => context.close());
  };
  const file = join(folder, "backup.json");
  try {
    await inProfile("source", HARD, async (page) => {
      await winWithNotes(page);
      await press(page, "Games");
      const backup = multiplied(await backUp(page));
      console.log(`A backup of ${GAMES - 1} won games with notes: ${(backup.length / 1e6).toFixed(1)} MB`);
      await writeFile(file, backup);
    });
    await inProfile("main", MASTER, async (page) => {
      await page.evaluate(probes.makeMoves, 60);
      await startUpAndMove(page, 1);
      await timed("Restoring it", page, async () => {
        await page.locator("input[type=file]").first().setInputFiles(file);
        await page.getByText("Restored 9,999 games.").waitFor(PATIENT);
      });
      await page.keyboard.press("Escape");
      await startUpAndMove(page, GAMES);
      await page.reload();
      await timed("Games, opened at once after a reload", page, async () => {
        await press(page, "Games");
        await page.getByText("of 10,000").waitFor(PATIENT);
      });
      await timed("Backing up", page, async () => {
        if ((await backUp(page)).games.length !== GAMES) throw new Error("The backup lacks games.");
      });
      await page.keyboard.press("Escape");
      await press(page, "Menu");
      await press(page, "Statistics");
      await page.getByText("You have won 9,999 games.").waitFor();
    });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
