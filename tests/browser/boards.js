// Boards for the browser tests, made by the `generate` example.

export const EASY = "070010800060340070503007400200690010930172058010038004007900302090056080008020060";
export const EASY_SOLVED = "479215836861349275523867491285694713934172658716538924657981342392456187148723569";
export const HARD = "730000820040008060002000001000300490600802003093006000400000900070200050069000037";
export const HARD_SOLVED = "736145829941728365852963741287351496614892573593476182425637918378219654169584237";
export const MASTER = "000008600800090000000000370300250017060010020910043006047000000000060001008500000";
export const MASTER_SOLVED = "231478695876395142459621378384256917765819423912743856647182539523964781198537264";
export const EMPTY = "0".repeat(81);

/**
 * The board with these cells changed: `edited(EASY, { 0: 4 })`.
 * @type {(board: string, changes: Record<number, number>) => string}
 */
export const edited = (board, changes) => [...board].map((digit, index) => changes[index] ?? digit).join("");

/** @param {string} board To be written as nine rows of nine numbers. */
export const spaced = (board) => board.replace(/.{9}/g, (row) => `${[...row].join(" ")}\n`);

/** @param {number} cells How many of the solved board's first cells to empty. */
export const nearlySolved = (cells) => "0".repeat(cells) + EASY_SOLVED.slice(cells);

/** @param {number} count How many distinct boards, each the solved one with some of its first 20 cells emptied. */
export const collection = (count) =>
  Array.from({ length: count }, (_, n) =>
    [...EASY_SOLVED].map((digit, cell) => (cell < 20 && ((n + 1) >> cell) & 1 ? "0" : digit)).join(""),
  );
