//! Where two houses cross.

use super::singles::Uncovered;
use crate::engine::board::{CellSet, Digit, DigitSet, House, HouseKind};
use crate::engine::logic::geometry::cells_of;
use crate::engine::logic::links::Rule;
use crate::engine::logic::rung::Rung;
use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::step::{Context, Evidence, Nudge};
use crate::engine::logic::survey::Findings;
use crate::engine::logic::{Diagram, Rating, Role};
use crate::language::{Text, text};

/// A digit that a box, a region or a window confines to another house is nowhere else in that house.
pub(in crate::engine::logic) fn pointing(state: &State, found: &mut Findings) {
    confined(state, state.houses().filter(|&house| !is_straight(house)), found);
}

/// The same for a digit that a row, a column or a diagonal confines.
pub(in crate::engine::logic) fn claiming(state: &State, found: &mut Findings) {
    confined(state, state.houses().filter(|&house| is_straight(house)), found);
}

fn is_straight(house: House) -> bool {
    house.is_line() || house.kind() == HouseKind::Diagonal
}

fn confined(state: &State, bases: impl Iterator<Item = House>, found: &mut Findings) {
    let is_regular = state.is_regular();
    // A box and a line share four cells on an 8x8, and three at most on any other board.
    let most = if is_regular { state.rules().size() / state.rules().size().isqrt() } else { 9 };
    for base in bases {
        for digit in Digit::all() {
            let cells = state.places_in(base, digit);
            if !(2..=most).contains(&cells.len()) {
                continue;
            }
            for cover in state.houses_around(cells) {
                let lost = state.places_in(cover, digit) - cells;
                if !lost.is_empty() {
                    let mut alike = state.houses().filter(|house| house.kind() == base.kind());
                    let uncovered = alike.find_map(|house| Uncovered::by_losing(state, house, digit, lost));
                    let evidence = Intersection { digit, base, cover, cells, uncovered };
                    found.remove(state.within(lost, DigitSet::of(digit)), evidence);
                }
            }
            if !is_regular {
                let lost = state.common_peers(cells) - cells_of(state.houses_around(cells));
                found.remove(state.within(lost, DigitSet::of(digit)), SeenPlaces { digit, base, cells });
            }
        }
    }
}

#[derive(Debug)]
struct Intersection {
    digit: Digit,
    base: House,
    cover: House,
    cells: CellSet,
    uncovered: Option<Uncovered>,
}

impl Evidence for Intersection {
    fn rating(&self, rung: &Rung) -> Rating {
        Uncovered::rating(self.uncovered, rung)
    }

    fn scope(&self) -> CandidateSet {
        CandidateSet::in_house(self.base, self.digit) | Uncovered::scope(self.uncovered)
    }

    fn nudge(&self, _: &Context) -> Nudge {
        Nudge::places(self.digit, vec![self.base])
    }

    fn text(&self, context: &Context) -> Text {
        let Self { digit, base, cover, cells, uncovered } = *self;
        let reason = text!(IntersectionReason { house: base, digit, cells, other_house: cover });
        Text::sentences([reason, context.conclusion(), Uncovered::remark(uncovered)])
    }

    fn diagram(&self, _: &Context) -> Diagram {
        Diagram::default().with_houses([self.cover], Role::Other).with_houses([self.base], Role::Main).with_digit(
            self.digit,
            self.cells,
            Role::Main,
        )
    }
}

/// A house's places for a digit, which some cell sees through several houses and not through one.
#[derive(Debug)]
struct SeenPlaces {
    digit: Digit,
    base: House,
    cells: CellSet,
}

impl Evidence for SeenPlaces {
    fn rating(&self, rung: &Rung) -> Rating {
        rung.rating.plus(3)
    }

    fn size(&self) -> usize {
        self.cells.len()
    }

    fn scope(&self) -> CandidateSet {
        CandidateSet::in_house(self.base, self.digit)
    }

    fn nudge(&self, _: &Context) -> Nudge {
        Nudge::places(self.digit, vec![self.base])
    }

    fn text(&self, context: &Context) -> Text {
        Rule::House(self.base, self.digit).demand(context.state).then(context.caught(self.cells.len()))
    }

    fn diagram(&self, context: &Context) -> Diagram {
        let shows_why =
            |house: &House| [self.cells, context.targets()].iter().all(|&it| !(house.cells() & it).is_empty());
        Diagram::default()
            .with_houses(context.state.houses().filter(shows_why), Role::Other)
            .with_houses([self.base], Role::Main)
            .with_digit(self.digit, self.cells, Role::Main)
    }
}
