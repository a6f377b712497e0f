//! Where a box and a line cross.

use super::singles::Uncovered;
use crate::engine::board::{CellSet, Digit, DigitSet, House, HouseKind};
use crate::engine::logic::rung::Rung;
use crate::engine::logic::state::{CandidateSet, State, houses_around};
use crate::engine::logic::step::{Context, Evidence, Nudge};
use crate::engine::logic::survey::Findings;
use crate::engine::logic::{Diagram, Rating, Role};
use crate::language::{Text, text};

/// A digit that a box confines to one line is nowhere else in that line.
pub(in crate::engine::logic) fn pointing(state: &State, found: &mut Findings) {
    confined(state, House::all().filter(|house| house.kind() == HouseKind::Box), found);
}

/// A digit that a line confines to one box is nowhere else in that box.
pub(in crate::engine::logic) fn claiming(state: &State, found: &mut Findings) {
    confined(state, House::all().filter(|house| house.kind() != HouseKind::Box), found);
}

fn confined(state: &State, bases: impl Iterator<Item = House>, found: &mut Findings) {
    for base in bases {
        for digit in Digit::all() {
            let cells = state.places_in(base, digit);
            if !(2..=3).contains(&cells.len()) {
                continue;
            }
            for cover in houses_around(cells) {
                let lost = state.places_in(cover, digit) - cells;
                if !lost.is_empty() {
                    let mut alike = House::all().filter(|house| house.kind() == base.kind());
                    let uncovered = alike.find_map(|house| Uncovered::by_losing(state, house, digit, lost));
                    let evidence = Intersection { digit, base, cover, cells, uncovered };
                    found.remove(state.within(lost, DigitSet::of(digit)), evidence);
                }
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
