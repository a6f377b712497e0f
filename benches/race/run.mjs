/** What `run` prints: the race on each set of puzzles, then Nonet's slowest boards. */

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { Boards, readCases, STALLS } from "./boards.mjs";
import { onTrack } from "./browser.mjs";
import { assertRight, backtrack } from "./judge.mjs";
import { Solver } from "./solver.mjs";

/** @typedef {import("./browser.mjs").Call} Call */
/** @typedef {import("./boards.mjs").Case} Case */
/** @typedef {{ name: string, cases: Case[] }} BoardSet */

const SHUFFLES = 200;
const RANDOM_BOARDS = 1_000_000;
const BATCH = 100_000;
const COLD_ROUNDS = 5;

const [nonet, peer, ...paths] = process.argv.slice(2);
const boards = new Boards(1);

try {
  await main();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}

async function main() {
  const files = paths.map((path) => ({ name: basename(path), cases: readCases(path) }));
  const hostile = files.filter(({ cases }) => cases.some(({ verdict }) => verdict));
  const sets = files.length > 0 ? files.filter((file) => !hostile.includes(file)) : generatedSets();
  const worst = await onTrack({ nonet, peer }, async (call, version) => {
    console.log(`Chromium ${version}`);
    if (sets.length > 0) await printRace(call, sets);
    return printSlowest(call, [...hostile, { name: "stalls.txt", cases: readCases(STALLS) }]);
  });
  let cold = Infinity;
  for (let round = 0; round < COLD_ROUNDS; round++) {
    cold = Math.min(cold, await onTrack({ nonet, peer }, (call) => call("cold", worst.board)));
  }
  console.log(`\nSlowest board: ${worst.ms.toFixed(2)} ms (${cold.toFixed(2)} ms as a new browser's first)`);
  console.log(worst.board);
}

/** @returns {BoardSet[]} */
function generatedSets() {
  const solver = new Solver(new WebAssembly.Module(readFileSync(nonet)));
  /** @param {number} givens */
  const puzzles = (givens) => Array.from({ length: 3000 }, () => ({ board: boards.puzzle(solver, givens) }));
  return [
    { name: "34 givens", cases: puzzles(34) },
    { name: "minimal", cases: puzzles(0) },
  ];
}

/**
 * @param {Call} call
 * @param {BoardSet[]} sets
 */
async function printRace(call, sets) {
  printRow("\nSolved and proved", "boards", "Nonet µs", "sudoku µs", "ratio");
  let product = 1;
  for (const { name, cases } of sets) {
    const [ours, theirs] = await call(
      "race",
      cases.map(({ board }) => board),
    );
    // Where there is one solution, two answers that are both valid are the same.
    for (const [index, { board }] of cases.entries()) {
      assertRight({ board }, theirs.answers[index]);
      assertRight({ board, verdict: theirs.answers[index].verdict }, ours.answers[index]);
    }
    const each = [ours, theirs].map(({ ms }) => ((1000 * ms) / cases.length).toFixed(2));
    printRow(name, cases.length, ...each, (theirs.ms / ours.ms).toFixed(2));
    product *= theirs.ms / ours.ms;
  }
  printRow("geometric mean", "", "", "", (product ** (1 / sets.length)).toFixed(2));
}

/**
 * @param {Call} call
 * @param {BoardSet[]} hostile
 */
async function printSlowest(call, hostile) {
  printRow("\nNonet alone", "boards", "judged", "slowest ms");
  const rows = [];
  for (const { name, cases } of hostile) {
    rows.push(await printSlowestOf(call, name, [cases]));
    rows.push(await printSlowestOf(call, `${name}, shuffled`, shuffledBatches(cases)));
  }
  rows.push(await printSlowestOf(call, "random, 10 to 25 givens", randomBatches()));
  return rows.reduce((worst, row) => (row.ms > worst.ms ? row : worst));
}

/** @param {Case[]} cases */
function* shuffledBatches(cases) {
  const copies = Math.min(SHUFFLES, Math.ceil(BATCH / cases.length));
  yield cases.flatMap(({ board, verdict }) =>
    Array.from({ length: copies }, () => ({ board: boards.shuffled(board), verdict })),
  );
}

function* randomBatches() {
  for (let made = 0; made < RANDOM_BOARDS; made += BATCH) {
    yield Array.from({ length: BATCH }, () => ({ board: boards.random(10, 25) }));
  }
}

/**
 * Every solution is checked by the rules. A board counts as judged if its verdict is checked too: by its file, or
 * by the backtracker, which gets each "none" and "one", and one in twenty of the "many".
 * @param {Call} call
 * @param {string} name
 * @param {Iterable<Case[]>} batches
 */
async function printSlowestOf(call, name, batches) {
  let [worst, count, judged] = [{ board: "", ms: -1 }, 0, 0];
  for (const cases of batches) {
    const { answers, ...slowest } = await call("slowest", cases.map(({ board }) => board).join("\n"));
    if (slowest.ms > worst.ms) worst = slowest;
    for (const [index, answer] of JSON.parse(answers).entries()) {
      let { board, verdict } = cases[index];
      if (answer.verdict !== "many" || index % 20 === 0) verdict ??= backtrack(board);
      assertRight({ board, verdict }, answer);
      if (verdict) judged += 1;
    }
    count += cases.length;
  }
  printRow(name, count, judged, worst.ms.toFixed(2));
  return worst;
}

/**
 * @param {string} name
 * @param {(string | number)[]} figures
 */
function printRow(name, ...figures) {
  const gap = " ".repeat(Math.max(28 - name.trim().length, 0));
  console.log(name + gap + figures.map((figure) => String(figure).padStart(12)).join(""));
}
