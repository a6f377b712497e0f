//! What was right, and what could be known.

use crate::app::game::{BoardState, Change, Edit, NoteLayer};
use crate::engine::board::{Candidate, CellSet, DigitSet, Grid, Position, Puzzle};
use crate::engine::logic;
use crate::engine::logic::Rating;
use crate::engine::search::Solutions;

/// A hidden triple's rating, the highest of an easy step.
const EASY: Rating = Rating::from_tenths(40);

/// Only a puzzle with one solution has a judge.
#[derive(Clone, Copy)]
pub(super) struct KnownSolution {
    pub(super) solution: Grid,
}

impl KnownSolution {
    pub(super) fn of(puzzle: &Puzzle) -> Option<Self> {
        if let Solutions::One(solution) = puzzle.solve() { Some(Self { solution }) } else { None }
    }

    pub(super) fn is_right(self, it: Candidate) -> bool {
        self.solution.get(it.cell) == Some(it.digit)
    }

    /// Takes the wrong digits and strikes off the board, since no step can be trusted among them. Gives those edits.
    pub(super) fn mend(self, board: &mut BoardState) -> Vec<Edit> {
        let mut edits = Vec::new();
        for (cell, digit) in self.solution.digits().filter(|&(cell, it)| board.cell(cell).digit() != Some(it)) {
            let state = board.cell(cell);
            edits.extend(state.entry.map(|_| Edit { cell, change: Change::Erase }));
            if state.marks(NoteLayer::Struck).contains(digit) {
                edits.push(Edit { cell, change: Change::Remove(NoteLayer::Struck, DigitSet::of(digit)) });
            }
        }
        edits.iter().for_each(|&edit| board.edit(edit));
        edits
    }
}

/// The cells that easy steps settle with no other digit placed first: the singles, once pointing, claiming, pairs and
/// triples have ruled out all that they can.
pub(super) fn easy_cells(position: &Position) -> CellSet {
    let (mut position, mut settled) = (position.clone(), CellSet::EMPTY);
    loop {
        let before = position.struck;
        for step in logic::steps_up_to(&position, EASY) {
            if !step.kind().is_advanced() {
                step.placements().iter().for_each(|it| settled.insert(it.cell));
                step.removals().iter().for_each(|it| position.struck[it.cell].insert(it.digit));
            }
        }
        if position.struck == before {
            return settled;
        }
    }
}
