//! Links to a solution.

use crate::app::jobs::{Approach, StepCard};
use crate::engine::board::{Candidate, Cell, Digit};

/// The place in a solution that a link leads to: `&how=short&step=6r4c5`, after the position.
///
/// A step goes by a candidate that it settles, not by its number, since a later release may find another way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bookmark {
    pub(super) approach: Approach,
    pub(super) at: Option<Candidate>,
}

impl Bookmark {
    const NAMES: [(Approach, &str); 2] = [(Approach::Short, "short"), (Approach::EasiestFirst, "easiest")];

    pub(super) fn fields(self) -> String {
        let how = Self::NAMES.iter().find(|it| it.0 == self.approach).map_or("", |it| it.1);
        let step = self.at.map(|at| format!("&step={}{}", at.digit, at.cell));
        format!("&how={how}{}", step.unwrap_or_default())
    }

    /// `None` if the link names no solution. Whatever follows a value, such as a full stop, is passed over.
    pub(super) fn read(fragment: &str) -> Option<Self> {
        let field = |name| fragment.split('&').find_map(|part: &str| part.strip_prefix(name));
        let how = field("how=")?;
        let approach = Self::NAMES.iter().find(|it| how.starts_with(it.1)).map_or(Approach::Short, |it| it.0);
        let candidate = |text: &str| {
            let &[digit, b'r', row, b'c', column, ..] = text.as_bytes() else { return None };
            let [digit, row, column] = [digit, row, column].map(|symbol| Digit::from_char(symbol.into()));
            Some(Candidate::new(Cell::meeting(row?.index(), column?.index()), digit?))
        };
        Some(Self { approach, at: field("step=").and_then(candidate) })
    }

    /// The step that settles its candidate, or else fills that cell.
    pub(super) fn index_in(self, steps: &[StepCard]) -> usize {
        let settles = |step: &StepCard, at: Candidate| {
            step.remove.contains(&at) || step.place.iter().any(|placed| placed.cell == at.cell)
        };
        self.at.and_then(|at| steps.iter().position(|step| settles(step, at))).unwrap_or(0)
    }
}
