/** What `killers` prints. src/killers.rs describes the module's exports. */

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { instantiate } from "./solver.mjs";

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} reserve_file
 * @property {() => number} read_file
 * @property {(index: number) => number} has_one_solution
 */

const ROUNDS = 5;

const [module, ...paths] = process.argv.slice(2);
const solver = /** @type {Exports} */ (instantiate(new WebAssembly.Module(readFileSync(module))));

/** @param {number} index */
function time(index) {
  const before = performance.now();
  if (!solver.has_one_solution(index)) throw new Error(`Puzzle ${index + 1} has no single solution.`);
  return performance.now() - before;
}

for (const path of paths) {
  const file = readFileSync(path);
  const address = solver.reserve_file(file.length);
  new Uint8Array(solver.memory.buffer).set(file, address);
  const count = solver.read_file();
  if (count === 0) throw new Error(`${path} has no puzzle that Nonet can read.`);
  const rounds = Array.from({ length: ROUNDS }, () => Array.from({ length: count }, (_, index) => time(index)));
  const totals = rounds.map((times) => Math.round(times.reduce((sum, ms) => sum + ms)));
  console.log(
    `${basename(path)}, ${count} puzzles: ${totals[0]} ms in the first round, ${Math.min(...totals)} ms in the best.`,
    `The slowest puzzle takes ${Math.max(...rounds[ROUNDS - 1]).toFixed(1)} ms.`,
  );
}
