//! What the editor says of its board.

use super::Editor;
use crate::app::jobs::Diagnosis;
use crate::app::model::words;
use crate::engine::board::{CellSet, Grid};

/// More doubtful cells than this are counted, not named.
const MOST_NAMED: usize = 3;

impl Editor {
    pub(in crate::app::model) fn diagnosis(&self) -> Option<Diagnosis> {
        self.diagnosed.filter(|&(givens, _)| givens == self.givens()).map(|(_, diagnosis)| diagnosis)
    }

    pub(in crate::app::model) fn take_diagnosis(&mut self, givens: Grid, diagnosis: Diagnosis) {
        self.diagnosed = Some((givens, diagnosis));
    }

    /// The cells that the verdict speaks of, clashes aside.
    pub(in crate::app::model) fn marked(&self) -> CellSet {
        match self.diagnosis() {
            Some(Diagnosis::RemoveOneOf(cells) | Diagnosis::RemoveAll(cells)) => cells,
            Some(Diagnosis::Many(cells)) if !self.is_sparse() => cells,
            _ => CellSet::EMPTY,
        }
    }

    /// No Sudoku with fewer than 17 givens has one solution, and marking nearly every cell would tell nothing.
    fn is_sparse(&self) -> bool {
        self.givens().filled().len() < 17
            && matches!(self.diagnosis(), Some(Diagnosis::Many(cells)) if cells.len() > 64)
    }

    pub(in crate::app::model) fn verdict(&self) -> String {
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
            Some(Diagnosis::Many(_)) if self.is_sparse() => "Many solutions so far.".to_owned(),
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
    pub(in crate::app::model) fn doubts(&self) -> Option<String> {
        let which = match self.doubtful() {
            CellSet::EMPTY => return None,
            cells if cells.len() <= MOST_NAMED => format!("{}, marked", words::cells(cells)),
            cells => format!("the {} cells marked", cells.len()),
        };
        Some(format!("Check {which}\u{a0}“?”. Skip keeps one as it is."))
    }
}
