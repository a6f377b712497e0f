//! What the ladder holds for each technique.

use super::geometry::is_regular;
use super::survey::{Findings, Survey};
use super::{Family, Rating, Technique};
use crate::engine::board::Rules;

type Finder = fn(&Survey, &mut Findings);

/// The rules under which a technique is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Boards {
    /// Any size, and any houses.
    All,
    /// Any size, with rows, columns and boxes alone.
    Regular,
    Classic,
    /// Irregular regions, with or without further houses.
    Jigsaws,
    /// Any that have a cage.
    Killers,
    /// Any that have none.
    Uncaged,
}

/// A technique with its rating and its finder.
#[derive(Debug)]
pub(super) struct Rung {
    pub(super) technique: Technique,
    /// The rating of its plainest form. Longer or larger instances rate higher.
    pub(super) rating: Rating,
    /// Its rating where it at once uncovers a hidden single.
    direct: Option<Rating>,
    /// See [`Rung::extra`].
    pub(super) is_extra: bool,
    boards: Boards,
    pub(super) find: Finder,
}

pub(super) const fn rung(tenths: u8, technique: Technique, find: Finder) -> Rung {
    Rung { technique, rating: Rating::from_tenths(tenths), direct: None, is_extra: false, boards: Boards::All, find }
}

/// Not on the ladder: what is left when reasoning ends.
pub(super) static SEARCH: Rung = rung(120, Technique::Search, |_, _| {});

impl Rung {
    /// The lowest rating that a step of this technique can have.
    pub(super) fn floor(&self) -> Rating {
        self.direct.unwrap_or(self.rating)
    }

    /// Uniqueness techniques are sound only on a puzzle with one solution, and only there are nested nets sure to end
    /// soon.
    pub(super) fn needs_one_solution(&self) -> bool {
        self.technique.family() == Family::Uniqueness || self.is_last_resort()
    }

    /// A nested net is many steps in one, and costs as much to find as hundreds of others.
    pub(super) fn is_last_resort(&self) -> bool {
        self.technique == Technique::NestedForcingNet
    }

    pub(super) fn applies_to(&self, rules: &Rules) -> bool {
        match self.boards {
            Boards::All => true,
            Boards::Regular => is_regular(rules),
            Boards::Classic => rules.is_classic(),
            Boards::Jigsaws => !rules.has_boxes(),
            Boards::Killers => rules.has_cages(),
            Boards::Uncaged => !rules.has_cages(),
        }
    }

    pub(super) const fn only(self, boards: Boards) -> Self {
        Self { boards, ..self }
    }

    pub(super) const fn direct(self, tenths: u8) -> Self {
        Self { direct: Some(Rating::from_tenths(tenths)), ..self }
    }

    /// An extra serves short solutions and the list of every step. Ratings, hints and new puzzles never use it, so
    /// adding one changes none of them.
    pub(super) const fn extra(self) -> Self {
        Self { is_extra: true, ..self }
    }
}
