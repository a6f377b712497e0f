//! What a file's notes mean. Every format that has notes goes by this one rule.

use crate::engine::board::{Candidates, DigitSet, Position};

/// Where every empty cell has notes, they are its candidates, and what they leave out is struck. Sparser notes are
/// reminders, from which nothing follows.
pub(crate) fn settle(position: &mut Position) {
    if position.notes == Candidates::NONE {
        return;
    }
    let grid = position.grid();
    // Some programs keep a cell's notes under the digit that was played there.
    grid.filled().iter().for_each(|cell| position.notes[cell] = DigitSet::EMPTY);
    let empty = position.empty_cells();
    if empty.iter().all(|cell| !position.notes[cell].is_empty()) {
        let possible = position.rules.candidates(&grid);
        empty.iter().for_each(|cell| position.struck[cell] |= possible[cell] - position.notes[cell]);
    }
}
