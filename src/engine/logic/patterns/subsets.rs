//! Some cells of a house and as many digits, which belong to each other.

use super::choose;
use super::singles::Uncovered;
use crate::engine::board::{CellSet, Digit, DigitSet, House};
use crate::engine::logic::geometry::cells_of;
use crate::engine::logic::rung::Rung;
use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::step::{Context, Evidence, Nudge};
use crate::engine::logic::survey::Findings;
use crate::engine::logic::{Diagram, Rating, Role};
use crate::language::{Text, text};

/// `size` cells of a house with only `size` digits between them use those digits up.
pub(in crate::engine::logic) fn naked(state: &State, size: usize, found: &mut Findings) {
    let mut items = Vec::new();
    for house in state.houses() {
        items.clear();
        let cells = (state.open() & house.cells()).iter().map(|cell| (CellSet::of(cell), state.digits(cell)));
        items.extend(cells.filter(|(_, digits)| (2..=size).contains(&digits.len())));
        choose(&items, size, size, &mut |cells, digits| {
            let around = cells_of(state.houses_around(cells));
            found.remove(state.within(around - cells, digits), NakedSubset { cells, digits });
        });
    }
}

/// `size` digits with only `size` places in a house between them fill those cells.
pub(in crate::engine::logic) fn hidden(state: &State, size: usize, found: &mut Findings) {
    let mut items = Vec::new();
    for house in state.houses().rev().filter(|house| (state.open() & house.cells()).len() > size) {
        items.clear();
        let digits = Digit::all().map(|digit| (DigitSet::of(digit), state.places_in(house, digit)));
        items.extend(digits.filter(|(_, cells)| (2..=size).contains(&cells.len())));
        choose(&items, size, size, &mut |digits, cells| {
            let others = state.digits_in(cells) - digits;
            let uncovered = others.iter().find_map(|digit| Uncovered::by_losing(state, house, digit, cells));
            found.remove(state.within(cells, others), HiddenSubset { house, cells, digits, uncovered });
        });
    }
}

#[derive(Debug)]
struct NakedSubset {
    cells: CellSet,
    digits: DigitSet,
}

impl NakedSubset {
    /// The houses in which something is removed.
    fn houses(&self, context: &Context) -> Vec<House> {
        let losing = |house: &House| !(house.cells() & context.targets()).is_empty();
        match context.state.houses_around(self.cells).find(|house| context.targets().is_subset(house.cells())) {
            Some(house) => vec![house],
            None => context.state.houses_around(self.cells).filter(losing).collect(),
        }
    }
}

impl Evidence for NakedSubset {
    fn scope(&self) -> CandidateSet {
        CandidateSet::of(self.cells, DigitSet::ALL)
    }

    fn nudge(&self, context: &Context) -> Nudge {
        let (house, count) = (self.houses(context)[0], self.cells.len());
        Nudge(text!(NakedSubsetNudge { count, house, size: Text::spelled(count) }), house.cells())
    }

    fn text(&self, context: &Context) -> Text {
        let Self { cells, digits } = *self;
        let (count, houses) = (cells.len(), self.houses(context));
        text!(NakedSubsetReason { count, cells, digits, size: Text::spelled(count), houses }).then(context.conclusion())
    }

    fn diagram(&self, context: &Context) -> Diagram {
        Diagram::default()
            .with_houses(self.houses(context), Role::Other)
            .with_cells(self.cells, Role::Main)
            .with_candidates(context.state.within(self.cells, self.digits), Role::Main)
    }
}

#[derive(Debug)]
struct HiddenSubset {
    house: House,
    cells: CellSet,
    digits: DigitSet,
    uncovered: Option<Uncovered>,
}

impl Evidence for HiddenSubset {
    fn rating(&self, rung: &Rung) -> Rating {
        Uncovered::rating(self.uncovered, rung)
    }

    fn scope(&self) -> CandidateSet {
        CandidateSet::of(self.house.cells(), self.digits) | Uncovered::scope(self.uncovered)
    }

    fn nudge(&self, _: &Context) -> Nudge {
        let (house, count) = (self.house, self.cells.len());
        Nudge(text!(HiddenSubsetNudge { count, house, size: Text::spelled(count) }), house.cells())
    }

    fn text(&self, context: &Context) -> Text {
        let Self { house, cells, digits, uncovered } = *self;
        let count = cells.len();
        let reason = text!(HiddenSubsetReason { count, house, digits, cells, size: Text::spelled(count) });
        Text::sentences([reason, context.conclusion(), Uncovered::remark(uncovered)])
    }

    fn diagram(&self, context: &Context) -> Diagram {
        Diagram::default()
            .with_houses([self.house], Role::Other)
            .with_cells(self.cells, Role::Main)
            .with_candidates(context.state.within(self.cells, self.digits), Role::Main)
    }
}
