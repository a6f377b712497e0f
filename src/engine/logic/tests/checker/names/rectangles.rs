//! The shapes of unique rectangles and loops.

use super::patterns::is_in_a_line;
use crate::engine::board::{CellSet, DigitSet, House, HouseKind};
use crate::engine::logic::tests::checker::claim::StepClaim;

/// Whether the step's figure is in its scope, and has two cells in every house that it touches.
fn is_closed(claim: &StepClaim) -> bool {
    let is_even = |house: &House| matches!((house.cells() & claim.figure).len(), 0 | 2);
    claim.place.is_empty() && claim.figure.is_subset(claim.cells()) && claim.rules().houses().iter().all(is_even)
}

pub(super) fn is_loop(claim: &StepClaim) -> bool {
    is_closed(claim) && claim.figure.len() >= 6 && claim.figure.is_subset(claim.state.open())
}

pub(super) fn is_avoidable(claim: &StepClaim, entries: usize) -> bool {
    let entered = claim.figure - claim.state.open() - claim.state.givens();
    is_closed(claim) && claim.figure.len() == 4 && claim.cells() == claim.figure && entered.len() == entries
}

/// Four empty corners, of which one at least has only the rectangle's two digits.
pub(super) struct Rectangle {
    /// The corners that have other digits, and those digits.
    roof: CellSet,
    extras: DigitSet,
    is_roof_in_line: bool,
    /// What the scope has beside the corners.
    helpers: CellSet,
    houses: Vec<House>,
    targets: CellSet,
}

impl Rectangle {
    /// One for each corner with two candidates, as any of those may be the rectangle's digits.
    pub(super) fn readings(claim: &StepClaim) -> impl Iterator<Item = Self> {
        let corners = if is_closed(claim) && claim.figure.len() == 4 { claim.figure } else { CellSet::EMPTY };
        // On a small board, the pattern's cells and houses can cover further houses, which play no part.
        let covered: CellSet = claim.shown.iter().flat_map(|it| it.cells()).chain(claim.cells()).collect();
        let mut houses: Vec<House> = claim.houses().iter().map(|it| it.0).collect();
        houses.retain(|it| claim.shown.contains(it) || !it.cells().is_subset(covered));
        houses.dedup();
        corners.iter().map(|it| claim.digits(it)).filter(|pair| pair.len() == 2).map(move |pair| {
            let roof = corners.iter().filter(|&it| !claim.digits(it).is_subset(pair)).collect();
            Self {
                roof,
                is_roof_in_line: is_in_a_line(claim.rules(), roof),
                extras: claim.digits_in(corners) - pair,
                helpers: claim.cells() - corners,
                houses: houses.clone(),
                targets: claim.targets(),
            }
        })
    }

    fn stands_alone(&self) -> bool {
        self.helpers.is_empty() && self.houses.is_empty()
    }

    fn has_flat_roof(&self) -> bool {
        self.roof.len() == 2 && self.is_roof_in_line
    }

    /// The kinds of the houses whose need for a digit clears a candidate from the roof.
    fn clears_roof_by(&self) -> Vec<HouseKind> {
        let is_clearing = self.helpers.is_empty() && self.targets.is_subset(self.roof);
        self.houses.iter().filter(|_| is_clearing).map(|house| house.kind()).collect()
    }

    pub(super) fn is_type_1(&self) -> bool {
        self.stands_alone() && self.roof.len() == 1 && self.targets == self.roof
    }

    pub(super) fn is_type_2(&self) -> bool {
        self.stands_alone() && self.extras.len() == 1 && self.has_flat_roof()
    }

    pub(super) fn is_type_3(&self) -> bool {
        self.has_flat_roof() && self.extras.len() > 1 && !self.helpers.is_empty() && self.houses.is_empty()
    }

    pub(super) fn is_type_4(&self) -> bool {
        self.has_flat_roof() && self.clears_roof_by().len() == 1
    }

    pub(super) fn is_type_5(&self) -> bool {
        self.stands_alone() && self.extras.len() == 1 && !self.is_roof_in_line
    }

    pub(super) fn is_type_6(&self) -> bool {
        let has_parallels = matches!(self.clears_roof_by()[..], [one, other] if one == other);
        self.roof.len() == 2 && !self.has_flat_roof() && has_parallels
    }

    pub(super) fn is_hidden(&self) -> bool {
        let [row, column] = self.houses[..] else { return false };
        self.helpers.is_empty() && self.targets == row.cells() & column.cells()
    }
}
