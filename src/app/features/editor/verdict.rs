//! What the editor says of its board.

use super::job::Diagnosis;
use super::state::Editor;
use crate::app::saves::DraftKind;
use crate::app::words;
use crate::engine::board::{CellSet, FEWEST_GIVENS, Kind, Puzzle};
use crate::language::{Text, text};

/// More doubtful cells than this are counted, not named.
const MOST_NAMED: usize = 3;

/// On a 9x9, more marked cells than this would look like a board full of mistakes.
const MOST_MARKED: usize = 12;

impl Editor {
    pub(super) fn diagnosis(&self) -> Option<Diagnosis> {
        let (puzzle, diagnosis) = self.diagnosed.as_ref()?;
        (*puzzle == self.puzzle()?).then_some(*diagnosis)
    }

    pub(super) fn take_diagnosis(&mut self, puzzle: Puzzle, diagnosis: Diagnosis) {
        self.diagnosed = Some((puzzle, diagnosis));
    }

    /// Why no puzzle with these rules could be played.
    pub(super) fn fault_in_rules(&self) -> Option<Text> {
        let is_impossible =
            matches!(self.diagnosis(), Some(Diagnosis::ImpossibleRules | Diagnosis::ImpossibleCages(_)));
        self.typing().layout().fault().or(is_impossible.then(|| self.verdict()))
    }

    /// The kind as which its many solutions would be one.
    pub(super) fn unique_as(&self) -> Option<Kind> {
        if let Diagnosis::UniqueAs(kind) = self.diagnosis()? { Some(kind) } else { None }
    }

    /// The cells that the verdict speaks of, clashes aside.
    pub(super) fn marked(&self) -> CellSet {
        match self.diagnosis() {
            Some(Diagnosis::RemoveOneOf(cells) | Diagnosis::RemoveAll(cells) | Diagnosis::ImpossibleCages(cells)) => {
                cells
            }
            Some(Diagnosis::Many(cells)) if self.is_worth_marking(cells) => cells,
            _ => CellSet::EMPTY,
        }
    }

    /// A board that is half typed differs nearly everywhere. One that comes from a game is here to be looked at.
    fn is_worth_marking(&self, differing: CellSet) -> bool {
        // A smaller board has both limits in proportion.
        let size = self.position().rules.size();
        let has_enough_givens = 81 * self.givens().filled().len() >= FEWEST_GIVENS * size * size;
        9 * differing.len() <= MOST_MARKED * size || (self.mode().is_none() && !self.can_undo() && has_enough_givens)
    }

    pub(super) fn verdict(&self) -> Text {
        let Some(diagnosis) = self.diagnosis() else { return text!(HintChecking) };
        let position = self.position();
        match diagnosis {
            Diagnosis::One if !position.rules.clashes(&position.grid()).is_empty() => text!(EditorOwnDigitsClash),
            Diagnosis::One => text!(EditorOneSolution),
            Diagnosis::Clash(cells) => text!(EditorGivensClash { cells }),
            Diagnosis::ImpossibleRules => text!(EditorImpossibleRules),
            Diagnosis::ImpossibleCages(CellSet::EMPTY) => text!(EditorImpossibleCages),
            Diagnosis::ImpossibleCages(_) => text!(EditorCageAtFault),
            Diagnosis::UniqueAs(kind) => text!(PlayLooksLike { kind: words::kind(kind) }),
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
