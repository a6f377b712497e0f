//! A move holds the edits themselves, never "apply the hint", so a better solver cannot change an old game.

use super::{Colour, Layer, Origin};
use crate::board::{Cell, Digit, DigitSet, Position};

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
    Enter(Digit, Origin),
    Erase,
    Add(Layer, DigitSet),
    Remove(Layer, DigitSet),
    Paint(Option<Colour>),
}

impl Change {
    /// Who entered a digit, if this enters one.
    pub(crate) fn origin(self) -> Option<Origin> {
        match self {
            Self::Enter(_, origin) => Some(origin),
            _ => None,
        }
    }
}

impl Move {
    /// The move that leads from a position's givens to the position.
    pub(crate) fn progress_of(position: &Position) -> Self {
        let mut edits = Vec::new();
        for cell in Cell::all() {
            if let Some(digit) = position.entries.get(cell) {
                edits.push(Edit { cell, change: Change::Enter(digit, Origin::Player) });
            }
            for (layer, digits) in [(Layer::Notes, position.notes[cell]), (Layer::Struck, position.struck[cell])] {
                if !digits.is_empty() {
                    edits.push(Edit { cell, change: Change::Add(layer, digits) });
                }
            }
        }
        Self::Edits(edits)
    }

    pub(crate) fn edits(&self) -> &[Edit] {
        match self {
            Self::Edits(edits) => edits,
            Self::Clear | Self::Rotate => &[],
        }
    }
}
