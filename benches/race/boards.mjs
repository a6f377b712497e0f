/** Seeded boards for the race and the check. A board is 81 digits, with 0 for an empty cell. */

import { readFileSync } from "node:fs";
import { HOUSES_OF } from "./judge.mjs";
import { VERDICTS } from "./solver.mjs";

/** @typedef {import("./solver.mjs").Solver} Solver */
/** @typedef {{ board: string, verdict?: import("./solver.mjs").Verdict }} Case */

/** The boards on which the solver needs the most guesses that are known. */
export const STALLS = new URL("../../src/engine/search/stalls.txt", import.meta.url);

/**
 * The lines that start with a board, each with the verdict that follows it, if one does.
 * @param {string | URL} path
 * @returns {Case[]}
 */
export function readCases(path) {
  const lines = readFileSync(path, "utf8").matchAll(/^\uFEFF?([.\d]{81})(?![.\d])[ \t,;]*([a-z]*)/gm);
  const cases = Array.from(lines, ([, board, word]) => ({
    board: board.replaceAll(".", "0"),
    verdict: VERDICTS.find((verdict) => verdict === word),
  }));
  if (cases.length === 0) throw new Error(`${path} has no line that starts with 81 cells.`);
  return cases;
}

export class Boards {
  #state;

  /** @param {number} seed */
  constructor(seed) {
    this.#state = seed;
  }

  /**
   * Givens at random that do not clash, though they may leave no solution.
   * @param {number} fewest
   * @param {number} most
   */
  random(fewest, most) {
    const cells = new Array(81).fill(0);
    const taken = new Array(27).fill(0);
    for (let left = fewest + this.#roll(most - fewest + 1); left > 0; ) {
      const [cell, digit] = [this.#roll(81), 1 + this.#roll(9)];
      if (cells[cell] !== 0 || HOUSES_OF[cell].some((house) => taken[house] & (1 << digit))) continue;
      cells[cell] = digit;
      for (const house of HOUSES_OF[cell]) taken[house] |= 1 << digit;
      left -= 1;
    }
    return cells.join("");
  }

  /**
   * The same puzzle with its digits, lines, bands and stacks in another order, and perhaps transposed.
   * @param {string} board
   */
  shuffled(board) {
    const lines = () => this.#order(3).flatMap((band) => this.#order(3).map((line) => 3 * band + line));
    const [rows, columns, digits] = [lines(), lines(), [0, ...this.#order(9).map((digit) => digit + 1)]];
    const [down, across] = this.#roll(2) === 0 ? [9, 1] : [1, 9];
    return rows.flatMap((row) => columns.map((column) => digits[Number(board[down * row + across * column])])).join("");
  }

  /**
   * The board with a digit at random in a cell at random.
   * @param {string} board
   */
  changed(board) {
    return withDigit(board, this.#roll(81), 1 + this.#roll(9));
  }

  /**
   * A puzzle with one solution, and with this many givens or else none to spare.
   * @param {Solver} solver
   * @param {number} givens
   */
  puzzle(solver, givens = 0) {
    let board = null;
    while (board === null) board = solver.solve([this.random(15, 15)])[0].solution;
    let left = 81;
    for (const cell of this.#order(81)) {
      const fewer = withDigit(board, cell, 0);
      if (left > givens && solver.solve([fewer])[0].verdict === "one") [board, left] = [fewer, left - 1];
    }
    return board;
  }

  /** @param {number} sides */
  #roll(sides) {
    // A counter through a multiply-and-shift hash.
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) % sides;
  }

  /** @param {number} length */
  #order(length) {
    /** @type {number[]} */
    const order = [];
    for (let next = 0; next < length; next++) order.splice(this.#roll(next + 1), 0, next);
    return order;
  }
}

/**
 * @param {string} board
 * @param {number} cell
 * @param {number} digit
 */
function withDigit(board, cell, digit) {
  return board.slice(0, cell) + digit + board.slice(cell + 1);
}
