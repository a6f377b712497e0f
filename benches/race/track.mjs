/** The side of the race that runs in the browser: it times, and leaves the judging to run.mjs. */

import { Solver } from "./solver.mjs";

/** A time is the best of this many, as other work on the machine only ever adds to it. */
const ROUNDS = 9;
/** A set is timed in this many stretches, so that both solvers meet the same conditions. */
const STRETCHES = 10;
/** The clock ticks every 5 µs, so a stretch is repeated until it lasts this long. */
const SHORTEST_MS = 1;

/** @param {string} name */
async function start(name) {
  return new Solver(await WebAssembly.compileStreaming(fetch(`${name}.wasm`)));
}

const [nonet, peer] = await Promise.all([start("nonet"), start("peer")]);

/**
 * Nonet's and then the peer's milliseconds for all the boards, with their answers.
 * @param {string[]} boards
 */
export async function race(boards) {
  const runners = [nonet, peer].map((solver) => ({ solver, ms: 0 }));
  for (const { solver } of runners) await warmUp(solver, boards);
  const length = Math.ceil(boards.length / STRETCHES);
  for (let from = 0; from < boards.length; from += length) {
    const to = Math.min(from + length, boards.length);
    const rounds = Array.from({ length: ROUNDS }, () => runners.map(({ solver }) => lap(solver, from, to)));
    for (const [lane, runner] of runners.entries()) runner.ms += Math.min(...rounds.map((round) => round[lane]));
  }
  return runners.map(({ solver, ms }) => ({ ms, answers: solver.answers() }));
}

/**
 * The board that takes Nonet longest, and all its answers. JSON text crosses to Node far faster than objects do.
 * @param {string} lines
 */
export async function slowest(lines) {
  const boards = lines.split("\n");
  await warmUp(nonet, boards);
  const times = boards.map((_, index) => nonet.time(index, index + 1));
  const worst = { board: boards[0], ms: 0 };
  for (const [index, once] of times.entries()) {
    let ms = once;
    for (let round = 1; round < ROUNDS && ms > worst.ms; round++) ms = Math.min(ms, nonet.time(index, index + 1));
    if (ms > worst.ms) Object.assign(worst, { board: boards[index], ms });
  }
  return { ...worst, answers: JSON.stringify(nonet.answers()) };
}

/**
 * The milliseconds for this board if it is the first that the page solves, in code that is not yet optimised.
 * @param {string} board
 */
export function cold(board) {
  nonet.load([board]);
  return nonet.time();
}

/**
 * Loads the boards, and gives the browser cause and time to optimise the solver.
 * @param {Solver} solver
 * @param {string[]} boards
 */
async function warmUp(solver, boards) {
  solver.load(boards);
  for (let spent = 0; spent < 50; ) spent += solver.time();
  await new Promise((resume) => setTimeout(resume, 100));
}

/**
 * @param {Solver} solver
 * @param {number} from
 * @param {number} to
 */
function lap(solver, from, to) {
  let [ms, laps] = [0, 0];
  for (; ms < SHORTEST_MS; laps++) ms += solver.time(from, to);
  return ms / laps;
}
