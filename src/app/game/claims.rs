//! What the board says is true, in the order in which the player said it.

use serde::{Deserialize, Serialize};

use super::history::Recent;
use super::{Change, Game, NoteLayer};
use crate::engine::board::{Candidate, Candidates, CellSet, Position};

/// Something that the player holds to be true. Sparse notes claim nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Claim {
    Entered(Candidate),
    Struck(Candidate),
}

impl Claim {
    /// In reading order.
    pub(crate) fn all_of(position: &Position) -> Vec<Self> {
        let entered = position.entries.digits().map(|(cell, digit)| Self::Entered(Candidate::new(cell, digit)));
        entered.chain(position.struck.iter().map(Self::Struck)).collect()
    }

    fn is_made_by(self, Recent { edit, .. }: &Recent) -> bool {
        match (self, edit.change) {
            (Self::Entered(it), Change::Enter(digit, _)) => it == Candidate::new(edit.cell, digit),
            (Self::Struck(it), Change::Add(NoteLayer::Struck, digits)) => {
                it.cell == edit.cell && digits.contains(it.digit)
            }
            _ => false,
        }
    }
}

impl Game {
    /// The claims that stand, oldest first. Those that came with the file are the oldest.
    pub(crate) fn claims(&self) -> Vec<Claim> {
        // A wrong strike can lie under the wrong digit that it led to.
        let struck = Candidates::from_fn(|cell| {
            let state = self.board.cell(cell);
            state.marks(NoteLayer::Struck) - state.digit().into_iter().collect()
        });
        let (mut unplaced, mut newest_first) =
            (Claim::all_of(&Position { struck, ..self.board.position() }), Vec::new());
        for recent in self.recent_edits() {
            newest_first.extend(unplaced.extract_if(.., |claim| claim.is_made_by(&recent)));
        }
        unplaced.extend(newest_first.into_iter().rev());
        unplaced
    }

    /// How many moves were done just before the first of these mistakes, if all of them were made in this game.
    ///
    /// A wrong digit may have replaced another, so this goes back to when its cell was last empty.
    pub(crate) fn before_mistakes(&self, entries: CellSet, struck: &[Candidate]) -> Option<usize> {
        let (mut unfound, mut struck, mut before) = (entries, struck.to_vec(), None);
        let mut written = entries;
        for recent in self.recent_edits() {
            let (Recent { index, edit, .. }, strikes) = (&recent, struck.len());
            struck.retain(|&wrong| !Claim::Struck(wrong).is_made_by(&recent));
            match edit.change {
                Change::Enter(..) if written.contains(edit.cell) => {
                    unfound.remove(edit.cell);
                    before = Some(*index);
                }
                Change::Erase => written.remove(edit.cell),
                _ if struck.len() < strikes => before = Some(*index),
                _ => {}
            }
        }
        before.filter(|_| unfound.is_empty() && struck.is_empty())
    }
}
