//! What the editor says of its board.

use super::job::Diagnosis;
use super::state::Editor;
use crate::app::saves::DraftKind;
use crate::app::words;
use crate::engine::board::{CellSet, Grid};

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

    pub(super) fn verdict(&self) -> String {
        let verdict = match self.diagnosis() {
            None => "Checking…".to_owned(),
            Some(Diagnosis::One) if !self.position().grid().clashes().is_empty() => {
                "One solution, but some of your own digits clash.".to_owned()
            }
            Some(Diagnosis::One) => "One solution: ready to play.".to_owned(),
            Some(Diagnosis::Clash(cells)) => format!("No solution: {} clash.", words::cells(cells)),
            Some(Diagnosis::RemoveOneOf(cells)) => {
                format!("No solution. Removing one marked given would mend it: {}.", words::list(cells, "or"))
            }
            Some(Diagnosis::RemoveAll(cells)) => {
                format!("No solution. Removing all the marked givens would mend it: {}.", words::cells(cells))
            }
            Some(Diagnosis::Many(_)) if self.id().kind == DraftKind::Picture => {
                "These givens allow several solutions. Some are missing, or the puzzle has other rules.".to_owned()
            }
            Some(Diagnosis::Many(cells)) if !self.is_worth_marking(cells) => "Many solutions so far.".to_owned(),
            Some(Diagnosis::Many(cells)) if cells.len() <= 8 => {
                format!("Several solutions. They differ in the marked cells: {}.", words::cells(cells))
            }
            Some(Diagnosis::Many(cells)) => {
                format!("Several solutions. They differ in the {} marked cells.", cells.len())
            }
        };
        format!("{verdict} Givens: {}.", self.givens().filled().len())
    }

    /// Which cells of a picture are still to be checked, if any are.
    pub(super) fn doubts(&self) -> Option<String> {
        let which = match self.doubtful() {
            CellSet::EMPTY => return None,
            cells if cells.len() <= MOST_NAMED => format!("{}, marked", words::cells(cells)),
            cells => format!("the {} cells marked", cells.len()),
        };
        Some(format!("Check {which}\u{a0}“?”. If one is right, press Skip."))
    }
}
