//! Two subsets that overlap where a box and a line cross.

use super::choose;
use crate::board::{CellSet, DigitSet, House, HouseKind};
use crate::logic::links::AlmostLockedSet;
use crate::logic::state::State;
use crate::logic::step::{Evidence, Nudge, Scene};
use crate::logic::survey::{Found, Survey};
use crate::logic::words::{and, count};
use crate::logic::{Picture, Role};

/// Cells of a crossing, a set in the rest of the line and one in the rest of the box have as many digits as cells,
/// and none can be used twice. So each is used once: the line's in the line, the box's in the box.
pub(in crate::logic) fn find(survey: &Survey, found: &mut Found) {
    let sets_in = |house: House| survey.sets(5).iter().filter(move |set| set.cells.is_subset(house.cells())).copied();
    let sets: Vec<Vec<AlmostLockedSet>> = House::all().map(|house| sets_in(house).collect()).collect();
    for block in House::all().filter(|house| house.kind() == HouseKind::Box) {
        for line in House::all().filter(|house| house.kind() != HouseKind::Box) {
            let crossing = survey.open() & block.cells() & line.cells();
            let items: Vec<_> = crossing.iter().map(|cell| (CellSet::of(cell), survey.digits(cell))).collect();
            for size in 2..=items.len() {
                choose(&items, size, 9, &mut |core: CellSet, digits: DigitSet| {
                    let fits =
                        |set: &&AlmostLockedSet| (set.cells & core).is_empty() && (set.digits & digits).len() > 1;
                    for &in_line in sets[line.index()].iter().filter(fits) {
                        for &in_box in sets[block.index()].iter().filter(fits) {
                            SueDeCoq { core, digits, sides: [(line, in_line), (block, in_box)] }.report(survey, found);
                        }
                    }
                });
            }
        }
    }
}

#[derive(Debug)]
struct SueDeCoq {
    core: CellSet,
    /// The core's.
    digits: DigitSet,
    sides: [(House, AlmostLockedSet); 2],
}

impl SueDeCoq {
    /// The core's digits that neither set has.
    fn own(&self) -> DigitSet {
        self.digits - self.sides[0].1.digits - self.sides[1].1.digits
    }

    fn report(self, state: &State, found: &mut Found) {
        let [(_, one), (_, other)] = self.sides;
        // Each set leaves the core one of its digits, and the core's own must fill the rest exactly.
        let apart = (one.digits & other.digits & self.digits).is_empty() && (one.cells & other.cells).is_empty();
        if apart && self.own().len() + 2 == self.core.len() {
            let lost = |(house, set): (House, AlmostLockedSet)| {
                state.within(house.cells() - self.core - set.cells, set.digits | self.own())
            };
            let mut removed = lost(self.sides[0]);
            removed |= lost(self.sides[1]);
            found.remove(removed, self);
        }
    }
}

impl Evidence for SueDeCoq {
    fn size(&self) -> usize {
        (self.core | self.sides[0].1.cells | self.sides[1].1.cells).len()
    }

    fn nudge(&self, _: &Scene) -> Nudge {
        let [(line, _), (block, _)] = self.sides;
        Nudge(format!("Look where {line} crosses {block}."), line.cells() | block.cells())
    }

    fn text(&self, scene: &Scene) -> String {
        let side = |(house, set): (House, AlmostLockedSet)| {
            format!("at most one of {}, as {} in {house} must have the rest", and(set.digits), and(set.cells))
        };
        let own = self.own().first().map_or_else(String::new, |digit| format!("the {digit}, "));
        format!(
            "The cells {} can take {own}{}; and {}. They need {} digits, so they take all that they can, and these \
             digits are used up in {} and in {}. So {}.",
            and(self.core),
            side(self.sides[0]),
            side(self.sides[1]),
            count(self.core.len()),
            self.sides[0].0,
            self.sides[1].0,
            scene.outcome()
        )
    }

    fn picture(&self, scene: &Scene) -> Picture {
        let core = Picture::default()
            .with_cells(self.core, Role::Special)
            .with_candidates(scene.state.within(self.core, self.own()), Role::Special);
        self.sides.iter().zip([Role::Main, Role::Other]).fold(core, |picture, ((_, set), role)| {
            picture
                .with_cells(set.cells, role)
                .with_candidates(scene.state.within(set.cells | self.core, set.digits), role)
        })
    }
}
