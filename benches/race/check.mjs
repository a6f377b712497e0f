/** The tests that `check` runs. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Boards, readCases, STALLS } from "./boards.mjs";
import { assertRight, backtrack } from "./judge.mjs";
import { Solver, VERDICTS } from "./solver.mjs";

const [simd, portable] = [process.env.SIMD_WASM, process.env.PORTABLE_WASM].map(
  (path) => new Solver(new WebAssembly.Module(readFileSync(path ?? ""))),
);

/** @param {import("./boards.mjs").Case[]} cases */
function assertBothRight(cases) {
  const boards = cases.map(({ board }) => board);
  const [answers, portableAnswers] = [simd.solve(boards), portable.solve(boards)];
  for (const [index, answer] of answers.entries()) {
    assertRight(cases[index], answer);
    assert.deepEqual(portableAnswers[index], answer, `The two forms differ on ${boards[index]}.`);
  }
}

/** @param {string[]} boards */
function judged(boards) {
  const cases = boards.map((board) => ({ board, verdict: backtrack(board) }));
  assert.ok(cases.filter(({ verdict }) => verdict).length > 0.9 * cases.length, "The backtracker gave up too often.");
  return cases;
}

test("puzzles and their changed copies get the backtracker's verdict", () => {
  const boards = new Boards(1);
  const puzzles = Array.from({ length: 400 }, (_, index) => boards.puzzle(simd, index % 82));
  const cases = judged(puzzles.flatMap((puzzle) => [puzzle, boards.changed(puzzle), boards.changed(puzzle)]));
  assert.ok(VERDICTS.every((kind) => cases.some(({ verdict }) => verdict === kind)));
  assertBothRight(cases);
});

test("random givens get the backtracker's verdict", () => {
  const boards = new Boards(2);
  assertBothRight(judged(Array.from({ length: 3000 }, () => boards.random(0, 30))));
});

test("the worst boards keep their verdicts when shuffled", () => {
  const boards = new Boards(3);
  for (const worst of readCases(STALLS)) {
    assertBothRight([worst, ...Array.from({ length: 20 }, () => ({ ...worst, board: boards.shuffled(worst.board) }))]);
  }
});
