//! Digits that can be placed at once.

use crate::engine::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::engine::logic::geometry::is_region;
use crate::engine::logic::rung::Rung;
use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::step::{Context, Evidence, Nudge};
use crate::engine::logic::survey::Findings;
use crate::engine::logic::words::only_cell;
use crate::engine::logic::{Diagram, Rating, Role};
use crate::language::{Text, text};

/// A house with one empty cell takes the one digit that it lacks.
pub(in crate::engine::logic) fn full_house(state: &State, found: &mut Findings) {
    for house in state.houses().rev() {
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
    for house in state.houses().rev() {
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
        Nudge(text!(FullHouseNudge { house: self.house }), self.house.cells())
    }

    fn text(&self, context: &Context) -> Text {
        let Candidate { cell, digit } = self.single;
        text!(FullHouseReason { house: self.house, digit, cell }).then(context.conclusion())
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
            let blocked = |blocker: &Cell| (state.peers(*blocker) & left).len();
            match state.placed(self.single.digit).iter().max_by_key(blocked).filter(|best| blocked(best) > 0) {
                Some(blocker) => {
                    blockers.insert(blocker);
                    left -= state.peers(blocker);
                }
                None => return (blockers, left),
            }
        }
    }
}

impl Evidence for HiddenSingle {
    fn rating(&self, rung: &Rung) -> Rating {
        rung.rating.plus(if is_region(self.house) { 0 } else { 3 })
    }

    fn size(&self) -> usize {
        self.others.len()
    }

    fn scope(&self) -> CandidateSet {
        CandidateSet::in_house(self.house, self.single.digit)
    }

    fn nudge(&self, _: &Context) -> Nudge {
        Nudge(text!(HiddenSingleNudge { digit: self.single.digit, house: self.house }), self.house.cells())
    }

    fn text(&self, context: &Context) -> Text {
        let digit = self.single.digit;
        let (blockers, struck) = self.blockers(context.state);
        let (count, blocked) = (blockers.len(), self.others - struck);
        let by_blockers = match (blocked.len(), struck.is_empty()) {
            (0, _) => Text::EMPTY,
            (1, true) => {
                text!(HiddenSingleBlocksOther { digit, cell: only_cell(blockers), other_cell: only_cell(blocked) })
            }
            (_, true) => text!(HiddenSingleBlocksAll { count, digit, cells: blockers }),
            (_, false) => text!(HiddenSingleBlocksSome { count, digit, cells: blockers, other_cells: blocked }),
        };
        let earlier = if struck.is_empty() { Text::EMPTY } else { text!(HiddenSingleStruck { digit, cells: struck }) };
        Text::sentences([
            text!(HiddenSingleNeed { house: self.house, digit }),
            by_blockers,
            earlier,
            context.conclusion(),
        ])
    }

    fn diagram(&self, context: &Context) -> Diagram {
        let (blockers, struck) = self.blockers(context.state);
        let line_of_sight = |blocker: Cell| {
            context.state.rules().houses_of(blocker).max_by_key(|house| (house.cells() & self.others).len())
        };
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
    fn houses(&self, state: &State) -> Vec<House> {
        state.rules().houses_of(self.0.cell).collect()
    }

    /// A filled peer for each digit that one rules out, taken from the fullest houses first.
    fn witnesses(&self, state: &State) -> impl Iterator<Item = (Cell, Digit)> {
        let mut groups: Vec<CellSet> = self.houses(state).into_iter().map(House::cells).collect();
        groups.sort_by_key(|&cells| (cells & state.open()).len());
        groups.extend(state.rules().cage_of(self.0.cell).map(|cage| cage.cells));
        Digit::all().filter_map(move |digit| {
            groups.iter().find_map(|&cells| Some(((state.placed(digit) & cells).first()?, digit)))
        })
    }
}

impl Evidence for NakedSingle {
    fn scope(&self) -> CandidateSet {
        CandidateSet::of(CellSet::of(self.0.cell), DigitSet::ALL)
    }

    fn nudge(&self, context: &Context) -> Nudge {
        // The emptiest house gives the least away.
        let (lines, region) = (context.state.lines_of(self.0.cell), context.state.rules().region_of(self.0.cell));
        let room = |house: &House| (house.cells() & context.state.open()).len();
        let house = lines.into_iter().fold(region, |best, line| std::cmp::max_by_key(line, best, room));
        Nudge(text!(NakedSingleNudge { house }), house.cells())
    }

    fn text(&self, context: &Context) -> Text {
        let Candidate { cell, digit } = self.0;
        let seen: DigitSet = self.witnesses(context.state).map(|(_, digit)| digit).collect();
        let struck = context.state.rules().digits() - seen - DigitSet::of(digit);
        let held = match context.state.is_regular() {
            true => text!(NakedSingleSeen { cell, digits: seen }),
            false if context.state.rules().has_cages() => text!(NakedSingleSees { cell, digits: seen }),
            false => text!(NakedSingleHeld { cell, houses: self.houses(context.state), digits: seen }),
        };
        let reason = match (seen.is_empty(), struck.is_empty()) {
            (true, _) => text!(NakedSingleStruck { cell }),
            (_, true) => held,
            _ => held.then(text!(ReasonAlreadyKnown { count: 1, cells: CellSet::of(cell), digits: struck })),
        };
        reason.then(text!(NakedSingleLeft { digit, cell }))
    }

    fn diagram(&self, context: &Context) -> Diagram {
        Diagram::default()
            .with_houses(self.houses(context.state), Role::Other)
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

    pub(super) fn remark(uncovered: Option<Self>) -> Text {
        uncovered.map_or(Text::EMPTY, |Self { house, digit }| text!(SingleUncovered { digit, house }))
    }
}
