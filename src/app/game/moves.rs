//! A move holds the edits themselves, never "apply the hint", so a better solver cannot change an old game.

use super::{Author, BoardState, Colour, NoteLayer};
use crate::engine::board::{Candidate, Cell, Digit, DigitSet, Position};

/// One gesture, and so one step of undo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Edits(Vec<Edit>),
    /// Back to the givens.
    Clear,
    /// By 180 degrees. Later edits name cells as they lie afterwards.
    Rotate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Edit {
    pub(crate) cell: Cell,
    pub(crate) change: Change,
}

/// Changes say what is to be, rather than toggle, so that two tabs' moves can be laid end to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Enter(Digit, Author),
    Erase,
    Add(NoteLayer, DigitSet),
    Remove(NoteLayer, DigitSet),
    /// Whether the cell's small notes are all of its candidates.
    Complete(bool),
    Paint(Option<Colour>),
    /// Colours one candidate.
    Tint(Digit, Option<Colour>),
    /// Joins one of the cell's candidates to another candidate, or parts them.
    Link(Digit, Candidate, Option<Link>),
    /// Whether one combination of the cell's cage is struck. Like a sparse note, that proves nothing.
    Combination(DigitSet, bool),
}

/// A line that the player draws between two candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    Strong,
    Weak,
}

impl Change {
    /// Who enters a digit, if this enters one.
    pub(crate) fn author(self) -> Option<Author> {
        match self {
            Self::Enter(_, author) => Some(author),
            _ => None,
        }
    }
}

impl Move {
    /// The move that leads from a position's givens to the position. Notes that leave out no candidate are complete.
    pub(crate) fn progress_of(position: &Position) -> Self {
        let candidates = position.candidates();
        let complete = candidates.iter().next().is_some()
            && candidates.iter().all(|it| position.notes[it.cell].contains(it.digit));
        let mut board = BoardState::new(&position.puzzle());
        for cell in Cell::all() {
            let entry = position.entries.get(cell).map(|digit| Change::Enter(digit, Author::Player));
            let notes =
                if complete { Change::Complete(true) } else { Change::Add(NoteLayer::Notes, position.notes[cell]) };
            for change in entry.into_iter().chain([notes, Change::Add(NoteLayer::Struck, position.struck[cell])]) {
                board.edit(Edit { cell, change });
            }
        }
        Self::Edits(BoardState::new(&position.puzzle()).edits_to(&board))
    }

    pub(crate) fn edits(&self) -> &[Edit] {
        match self {
            Self::Edits(edits) => edits,
            Self::Clear | Self::Rotate => &[],
        }
    }
}
