//! What a game of format version 1 needs, to be one of today's.

use crate::app::game::{BoardState, Change, Edit, Game, Move, NoteLayer};
use crate::engine::board::{CellSet, Grid, Rules};

/// Version 1 had a count of moves for its checkpoint. `None` if that lies past the end of the moves.
pub(super) fn checkpoint(game: &Game, done: usize) -> Option<BoardState> {
    (done <= game.history().moves().len()).then(|| game.board_after(done).oriented(false))
}

/// Version 1 stored filled-in notes as ordinary ones. This rewrites the moves so that they are complete notes, and those
/// taken out of them are struck. After each move the board shows the notes that it showed before.
///
/// A move's new form rests only on the moves before it, so two records of one game still begin alike.
pub(super) fn complete_filled_in_notes(puzzle: Grid, start: &mut Move, moves: &mut [Move]) {
    let (mut old, mut all) = (BoardState::new(&puzzle.into()), [start].into_iter().chain(moves).peekable());
    while let Some(made) = all.next_if(|made| !fills_in(made)) {
        old.apply(made);
    }
    let (mut new, mut filled_in) = (old.clone(), CellSet::EMPTY);
    for made in all {
        old.apply(made);
        match made {
            Move::Clear => filled_in = CellSet::EMPTY,
            Move::Rotate => filled_in = filled_in.iter().map(|cell| Rules::classic().opposite(cell)).collect(),
            Move::Edits(_) => {
                if fills_in(made) && old.is_fully_noted() {
                    filled_in = CellSet::ALL;
                }
                // Notes that were erased, and then written again by hand, are sparse.
                filled_in -= old.cells_where(|state| state.marks(NoteLayer::Notes).is_empty());
                *made = Move::Edits(new.edits_to(&with_complete_notes(&old, filled_in)));
            }
        }
        new.apply(made);
    }
}

/// Only a file and Fill in notes could write several notes of a cell at once.
fn fills_in(made: &Move) -> bool {
    made.edits().iter().any(|edit| matches!(edit.change, Change::Add(NoteLayer::Notes, digits) if digits.len() > 1))
}

fn with_complete_notes(old: &BoardState, cells: CellSet) -> BoardState {
    let (mut board, possible) = (old.clone(), old.rules().candidates(&old.grid()));
    for cell in cells - old.grid().filled() {
        let notes = old.cell(cell).marks(NoteLayer::Notes);
        if notes.is_subset(possible[cell]) {
            board.edit(Edit { cell, change: Change::Complete(true) });
            board.edit(Edit { cell, change: Change::Add(NoteLayer::Struck, possible[cell] - notes) });
        }
    }
    board
}
