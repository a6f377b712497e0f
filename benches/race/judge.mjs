/** Judges the solver's answers by the rules and by a plain backtracker, which shares nothing with it. */

import { VERDICTS } from "./solver.mjs";

/** Each cell's row, column and box, numbered 0 to 26. */
export const HOUSES_OF = Array.from({ length: 81 }, (_, cell) => {
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  return [row, 9 + column, 18 + row - (row % 3) + Math.floor(column / 3)];
});
const CELLS = [...HOUSES_OF.keys()];
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/** A set of digits has bit `n` for the digit `n`. */
const ALL = 0b1111111110;
/** The backtracker gives up after this many placements: some boards would take it hours. */
const PATIENCE = 1000;

/**
 * Throws unless the answer has the expected verdict, if one is known, and its solution completes the board.
 * @param {import("./boards.mjs").Case} expected
 * @param {import("./solver.mjs").Answer} answer
 */
export function assertRight({ board, verdict }, answer) {
  if (verdict && answer.verdict !== verdict) throw new Error(`${board} has ${verdict}, not ${answer.verdict}.`);
  const { solution } = answer;
  if (solution === null) return;
  const keepsGivens = CELLS.every((cell) => board[cell] === "0" || board[cell] === solution[cell]);
  if (!keepsGivens || !/^[1-9]{81}$/.test(solution) || digitsByHouse(solution) === null) {
    throw new Error(`${solution} does not solve ${board}.`);
  }
}

/**
 * The board's verdict, or undefined if the backtracker gives up.
 * @param {string} board
 */
export function backtrack(board) {
  const taken = digitsByHouse(board);
  if (taken === null) return "none";
  let [solutions, placements] = [0, 0];

  /** @param {number[]} open */
  const descend = (open) => {
    if (open.length === 0) return void solutions++;
    const [cell, digits] = narrowest(open, taken);
    const rest = open.filter((other) => other !== cell);
    for (const digit of DIGITS) {
      if (!(digits & (1 << digit)) || solutions === 2 || ++placements > PATIENCE) continue;
      for (const house of HOUSES_OF[cell]) taken[house] ^= 1 << digit;
      descend(rest);
      for (const house of HOUSES_OF[cell]) taken[house] ^= 1 << digit;
    }
  };

  descend(CELLS.filter((cell) => board[cell] === "0"));
  return placements > PATIENCE ? undefined : VERDICTS[solutions];
}

/**
 * The cell to fill next, and the digits to try there: a hidden single, or else the cell with the fewest.
 * No digits if a house has no place for one.
 * @param {number[]} open
 * @param {number[]} taken
 */
function narrowest(open, taken) {
  const [once, twice] = [taken.slice(), new Array(27).fill(0)];
  const free = open.map((cell) => HOUSES_OF[cell].reduce((digits, house) => digits & ~taken[house], ALL));
  open.forEach((cell, index) => {
    for (const house of HOUSES_OF[cell]) {
      twice[house] |= once[house] & free[index];
      once[house] |= free[index];
    }
  });
  let best = [open[0], once.every((digits) => digits === ALL) ? free[0] : 0];
  open.forEach((cell, index) => {
    const hidden = free[index] & ~HOUSES_OF[cell].reduce((digits, house) => digits & twice[house], ALL);
    const digits = hidden || free[index];
    if (ONES[digits] < ONES[best[1]]) best = [cell, digits];
  });
  return best;
}

/** How many digits each set has. */
const ONES = Array.from({ length: 1 << 10 }, (_, set) => DIGITS.filter((digit) => set & (1 << digit)).length);

/**
 * The set of digits in each house, or null if one stands twice.
 * @param {string} board
 */
function digitsByHouse(board) {
  const taken = new Array(27).fill(0);
  for (const cell of CELLS) {
    const bit = (1 << Number(board[cell])) & ALL;
    for (const house of HOUSES_OF[cell]) {
      if (taken[house] & bit) return null;
      taken[house] |= bit;
    }
  }
  return taken;
}
