//! Some cells of a house and as many digits, which belong to each other.

use super::choose;
use super::singles::Uncovered;
use crate::engine::board::{CellSet, Digit, DigitSet, House};
use crate::engine::logic::rung::Rung;
use crate::engine::logic::state::{CandidateSet, State, cells_of, houses_around};
use crate::engine::logic::step::{Context, Evidence, Nudge};
use crate::engine::logic::survey::Findings;
use crate::engine::logic::words::{and, count, houses};
use crate::engine::logic::{Diagram, Rating, Role};

/// `size` cells of a house with only `size` digits between them use those digits up.
pub(in crate::engine::logic) fn naked(state: &State, size: usize, found: &mut Findings) {
    let mut items = Vec::new();
    for house in House::all() {
        items.clear();
        let cells = (state.open() & house.cells()).iter().map(|cell| (CellSet::of(cell), state.digits(cell)));
        items.extend(cells.filter(|(_, digits)| (2..=size).contains(&digits.len())));
        choose(&items, size, size, &mut |cells, digits| {
            let around = cells_of(houses_around(cells));
            found.remove(state.within(around - cells, digits), NakedSubset { cells, digits });
        });
    }
}

/// `size` digits with only `size` places in a house between them fill those cells.
pub(in crate::engine::logic) fn hidden(state: &State, size: usize, found: &mut Findings) {
    let mut items = Vec::new();
    for house in House::all().rev().filter(|house| (state.open() & house.cells()).len() > size) {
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
        match houses_around(self.cells).find(|house| context.targets().is_subset(house.cells())) {
            Some(house) => vec![house],
            None => houses_around(self.cells).filter(losing).collect(),
        }
    }
}

impl Evidence for NakedSubset {
    fn scope(&self) -> CandidateSet {
        CandidateSet::of(self.cells, DigitSet::ALL)
    }

    fn nudge(&self, context: &Context) -> Nudge {
        let (house, size) = (self.houses(context)[0], count(self.cells.len()));
        Nudge(format!("Look in {house} for {size} cells with only {size} candidates between them."), house.cells())
    }

    fn text(&self, context: &Context) -> String {
        let size = count(self.cells.len());
        format!(
            "The cells {} have only the candidates {} between them. These {size} cells will use up those {size} \
             digits, and leave none of them for the rest of {}. So {}.",
            and(self.cells),
            and(self.digits),
            houses(&self.houses(context)),
            context.outcome()
        )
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
        let (house, size) = (self.house, count(self.cells.len()));
        Nudge(format!("Look in {house} for {size} digits with only {size} places between them."), house.cells())
    }

    fn text(&self, context: &Context) -> String {
        let size = count(self.cells.len());
        format!(
            "In {}, the digits {} can go only in {}. These {size} digits will fill those {size} cells, and leave no \
             room there for any other. So {}.{}",
            self.house,
            and(self.digits),
            and(self.cells),
            context.outcome(),
            Uncovered::remark(self.uncovered)
        )
    }

    fn diagram(&self, context: &Context) -> Diagram {
        Diagram::default()
            .with_houses([self.house], Role::Other)
            .with_cells(self.cells, Role::Main)
            .with_candidates(context.state.within(self.cells, self.digits), Role::Main)
    }
}
