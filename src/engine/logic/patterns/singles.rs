//! Digits that can be placed at once.

use crate::engine::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::engine::logic::rung::Rung;
use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::step::{Context, Evidence, Nudge};
use crate::engine::logic::survey::Findings;
use crate::engine::logic::words::{a, and, capital, form, or};
use crate::engine::logic::{Diagram, Rating, Role};

/// A house with one empty cell takes the one digit that it lacks.
pub(in crate::engine::logic) fn full_house(state: &State, found: &mut Findings) {
    for house in House::all().rev() {
        if let Some(cell) = (state.open() & house.cells()).only()
            && let Some(digit) = state.digits(cell).only()
        {
            let single = Candidate::new(cell, digit);
            found.place(single, FullHouse { house, single });
        }
    }
}

/// A digit with one place left in a house goes there.
pub(in crate::engine::logic) fn hidden(state: &State, found: &mut Findings) {
    for house in House::all().rev() {
        for digit in Digit::all() {
            if let Some(cell) = state.places_in(house, digit).only() {
                let (single, others) =
                    (Candidate::new(cell, digit), state.open() & (house.cells() - CellSet::of(cell)));
                // With no other empty cell it is a full house.
                if !others.is_empty() {
                    found.place(single, HiddenSingle { house, single, others });
                }
            }
        }
    }
}

/// A cell with one candidate left takes it.
pub(in crate::engine::logic) fn naked(state: &State, found: &mut Findings) {
    for cell in state.open() {
        if let Some(digit) = state.digits(cell).only() {
            let single = Candidate::new(cell, digit);
            found.place(single, NakedSingle(single));
        }
    }
}

#[derive(Debug)]
struct FullHouse {
    house: House,
    single: Candidate,
}

impl Evidence for FullHouse {
    fn scope(&self) -> CandidateSet {
        CandidateSet::of(CellSet::of(self.single.cell), DigitSet::ALL)
    }

    fn nudge(&self, _: &Context) -> Nudge {
        Nudge(format!("Look at {}. Which digit does it lack?", self.house), self.house.cells())
    }

    fn text(&self, _: &Context) -> String {
        let Candidate { cell, digit } = self.single;
        let house = capital(self.house);
        format!("{house} has every digit but {digit}, and {cell} is its last empty cell. So {cell} must be {digit}.")
    }

    fn diagram(&self, _: &Context) -> Diagram {
        Diagram::default().with_houses([self.house], Role::Main)
    }
}

#[derive(Debug)]
struct HiddenSingle {
    house: House,
    single: Candidate,
    /// The house's other empty cells.
    others: CellSet,
}

impl HiddenSingle {
    /// A few placed digits that rule out the other cells, and the cells that no placed digit rules out.
    fn blockers(&self, state: &State) -> (CellSet, CellSet) {
        let (mut blockers, mut left) = (CellSet::EMPTY, self.others);
        loop {
            let blocked = |blocker: &Cell| (blocker.peers() & left).len();
            match state.placed(self.single.digit).iter().max_by_key(blocked).filter(|best| blocked(best) > 0) {
                Some(blocker) => {
                    blockers.insert(blocker);
                    left -= blocker.peers();
                }
                None => return (blockers, left),
            }
        }
    }
}

impl Evidence for HiddenSingle {
    fn rating(&self, rung: &Rung) -> Rating {
        rung.rating.plus(if self.house.kind() == HouseKind::Box { 0 } else { 3 })
    }

    fn size(&self) -> usize {
        self.others.len()
    }

    fn scope(&self) -> CandidateSet {
        CandidateSet::in_house(self.house, self.single.digit)
    }

    fn nudge(&self, _: &Context) -> Nudge {
        Nudge(format!("Where can {} go in {}?", a(self.single.digit), self.house), self.house.cells())
    }

    fn text(&self, context: &Context) -> String {
        let digit = self.single.digit;
        let (blockers, struck) = self.blockers(context.state);
        let (noun, verb) = (form(blockers.len(), "", "s"), form(blockers.len(), "rules", "rule"));
        let blocked = format!("The {digit}{noun} in {} {verb} out", and(blockers));
        let earlier = format!("{digit} has already been ruled out of {}", and(struck));
        let reason = match (blockers.is_empty(), struck.is_empty()) {
            (true, _) => format!("The {earlier}"),
            (_, true) if self.others.len() == 1 => format!("{blocked} {}, the only other empty cell", and(self.others)),
            (_, true) => format!("{blocked} all of its empty cells but one"),
            _ => format!("{blocked} {}, and {earlier}", and(self.others - struck)),
        };
        format!("{} needs {}. {reason}. So {}.", capital(self.house), a(digit), context.outcome())
    }

    fn diagram(&self, context: &Context) -> Diagram {
        let (blockers, struck) = self.blockers(context.state);
        let line_of_sight =
            |blocker: Cell| blocker.houses().into_iter().max_by_key(|house| (house.cells() & self.others).len());
        Diagram::default()
            .with_houses([self.house], Role::Main)
            .with_houses(blockers.iter().filter_map(line_of_sight), Role::Other)
            .with_cells(blockers, Role::Special)
            .with_cells(struck, Role::Other)
    }
}

#[derive(Debug)]
struct NakedSingle(Candidate);

impl NakedSingle {
    /// A filled peer for each digit that one rules out, taken from the fullest houses first.
    fn witnesses(&self, state: &State) -> impl Iterator<Item = (Cell, Digit)> {
        let mut houses = self.0.cell.houses();
        houses.sort_by_key(|house| (house.cells() & state.open()).len());
        Digit::all().filter_map(move |digit| {
            houses.iter().find_map(|house| Some(((state.placed(digit) & house.cells()).first()?, digit)))
        })
    }
}

impl Evidence for NakedSingle {
    fn scope(&self) -> CandidateSet {
        CandidateSet::of(CellSet::of(self.0.cell), DigitSet::ALL)
    }

    fn nudge(&self, context: &Context) -> Nudge {
        // The emptiest house gives the least away.
        let [row, column, block] = self.0.cell.houses();
        let room = |house: &House| (house.cells() & context.state.open()).len();
        let house = [row, column].into_iter().fold(block, |best, line| std::cmp::max_by_key(line, best, room));
        Nudge(format!("One cell in {house} has room for only one digit."), house.cells())
    }

    fn text(&self, context: &Context) -> String {
        let Candidate { cell, digit } = self.0;
        let seen: DigitSet = self.witnesses(context.state).map(|(_, digit)| digit).collect();
        let struck = !seen - DigitSet::of(digit);
        let held = format!("The row, column and box of {cell} already hold {}", and(seen));
        let reason = match (seen.is_empty(), struck.is_empty()) {
            (true, _) => format!("Every other digit has been ruled out of {cell}"),
            (_, true) => held,
            _ => format!("{held}, and it is already known not to be {}", or(struck)),
        };
        format!("{reason}. Only {digit} is left, so {}.", context.outcome())
    }

    fn diagram(&self, context: &Context) -> Diagram {
        Diagram::default()
            .with_houses(self.0.cell.houses(), Role::Other)
            .with_cells(self.witnesses(context.state).map(|(cell, _)| cell).collect(), Role::Special)
            .with_cells(CellSet::of(self.0.cell), Role::Main)
    }
}

/// A hidden single that a removal uncovers at once. It makes the removal easier, as no notes are needed to use it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Uncovered {
    house: House,
    digit: Digit,
}

impl Uncovered {
    /// Whether the house has one place for the digit once the `lost` cells are gone, and more before.
    pub(super) fn by_losing(state: &State, house: House, digit: Digit, lost: CellSet) -> Option<Self> {
        let places = state.places_in(house, digit);
        (places.len() > 1 && (places - lost).len() == 1).then_some(Self { house, digit })
    }

    pub(super) fn rating(uncovered: Option<Self>, rung: &Rung) -> Rating {
        uncovered.map_or(rung.rating, |_| rung.floor())
    }

    pub(super) fn scope(uncovered: Option<Self>) -> CandidateSet {
        uncovered.map_or(CandidateSet::EMPTY, |Self { house, digit }| CandidateSet::in_house(house, digit))
    }

    pub(super) fn remark(uncovered: Option<Self>) -> String {
        uncovered.map_or_else(String::new, |Self { house, digit }| {
            format!(" That leaves just one place for {digit} in {house}.")
        })
    }
}
