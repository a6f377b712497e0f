//! What the editor says of its board.

use super::job::Diagnosis;
use super::state::Editor;
use crate::app::saves::DraftKind;
use crate::engine::board::{CellSet, Grid};
use crate::language::{Text, text};

/// More doubtful cells than this are counted, not named.
const MOST_NAMED: usize = 3;

/// More marked cells than this would look like a board full of mistakes.
const MOST_MARKED: usize = 12;

/// No Sudoku with fewer has one solution.
const FEWEST_GIVENS: usize = 17;

impl Editor {
    pub(super) fn diagnosis(&self) -> Option<Diagnosis> {
        self.diagnosed.filter(|&(givens, _)| givens == self.givens()).map(|(_, diagnosis)| diagnosis)
    }

    pub(super) fn take_diagnosis(&mut self, givens: Grid, diagnosis: Diagnosis) {
        self.diagnosed = Some((givens, diagnosis));
    }

    /// The cells that the verdict speaks of, clashes aside.
    pub(super) fn marked(&self) -> CellSet {
        match self.diagnosis() {
            Some(Diagnosis::RemoveOneOf(cells) | Diagnosis::RemoveAll(cells)) => cells,
            Some(Diagnosis::Many(cells)) if self.is_worth_marking(cells) => cells,
            _ => CellSet::EMPTY,
        }
    }

    /// A board that is half typed differs nearly everywhere. One that comes from a game is here to be looked at.
    fn is_worth_marking(&self, differing: CellSet) -> bool {
        let is_untouched_game =
            self.mode().is_none() && !self.can_undo() && self.givens().filled().len() >= FEWEST_GIVENS;
        differing.len() <= MOST_MARKED || is_untouched_game
    }

    pub(super) fn verdict(&self) -> Text {
        let Some(diagnosis) = self.diagnosis() else { return text!(HintChecking) };
        match diagnosis {
            Diagnosis::One if !self.position().grid().clashes().is_empty() => text!(EditorOwnDigitsClash),
            Diagnosis::One => text!(EditorOneSolution),
            Diagnosis::Clash(cells) => text!(EditorGivensClash { cells }),
            Diagnosis::RemoveOneOf(cells) => text!(EditorRemoveOne { cells }),
            Diagnosis::RemoveAll(cells) => text!(EditorRemoveAll { cells }),
            Diagnosis::Many(_) if self.id().kind == DraftKind::Picture => text!(EditorPictureSeveral),
            Diagnosis::Many(cells) if !self.is_worth_marking(cells) => text!(EditorManySoFar),
            Diagnosis::Many(cells) if cells.len() <= 8 => text!(EditorDifferIn { cells }),
            Diagnosis::Many(cells) => text!(EditorDifferInMany { count: cells.len() }),
        }
    }

    /// Which cells of a picture are still to be checked, if any are.
    pub(super) fn doubts(&self) -> Option<Text> {
        let cells = self.doubtful();
        match cells.len() {
            0 => None,
            count @ ..=MOST_NAMED => Some(text!(EditorDoubts { count, cells })),
            count => Some(text!(EditorManyDoubts { count })),
        }
    }
}
