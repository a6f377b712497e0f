//! Two subsets that overlap where a line crosses a box or a region.

use super::choose;
use crate::engine::board::{CellSet, DigitSet, House};
use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::step::{Context, Evidence, Nudge};
use crate::engine::logic::survey::Findings;
use crate::engine::logic::{Diagram, Role};
use crate::language::{Text, text};

/// Cells of a crossing, a set in the rest of the line and one in the rest of the box have as many digits as cells,
/// and none can be used twice. So each is used once: the line's in the line, the box's in the box.
pub(in crate::engine::logic) fn find(state: &State, found: &mut Findings) {
    for &block in state.rules().regions() {
        for line in state.houses().filter(|house| house.is_line()) {
            let crossing = items(state, block.cells() & line.cells());
            for size in 2..=crossing.len() {
                choose(&crossing, size, 9, &mut |core: CellSet, digits: DigitSet| {
                    if digits.len() < size + 2 {
                        return;
                    }
                    let in_line = Side::all(state, line, core, digits);
                    let in_box = if in_line.is_empty() { Vec::new() } else { Side::all(state, block, core, digits) };
                    for sides in in_line.iter().flat_map(|&one| in_box.iter().map(move |&other| [one, other])) {
                        SueDeCoq { core, digits, sides }.report(state, found);
                    }
                });
            }
        }
    }
}

fn items(state: &State, cells: CellSet) -> Vec<(CellSet, DigitSet)> {
    (cells & state.open()).iter().map(|cell| (CellSet::of(cell), state.digits(cell))).collect()
}

/// Cells of the line or of the box, which leave the core only a few of their digits.
#[derive(Clone, Copy, Debug)]
struct Side {
    house: House,
    cells: CellSet,
    digits: DigitSet,
}

impl Side {
    /// Those that keep the core from some digit, and leave at least two of its digits to the other side.
    fn all(state: &State, house: House, core: CellSet, core_digits: DigitSet) -> Vec<Self> {
        let (items, mut sides) = (items(state, house.cells() - core), Vec::new());
        for size in 1..items.len().min(5) {
            choose(&items, size, size + core.len() - 1, &mut |cells, digits: DigitSet| {
                let side = Self { house, cells, digits };
                if (1..(digits & core_digits).len()).contains(&side.spare()) && (core_digits - digits).len() > 1 {
                    sides.push(side);
                }
            });
        }
        sides
    }

    /// How many of its digits it can leave to the core.
    fn spare(self) -> usize {
        self.digits.len().saturating_sub(self.cells.len())
    }
}

#[derive(Debug)]
struct SueDeCoq {
    core: CellSet,
    /// The core's.
    digits: DigitSet,
    sides: [Side; 2],
}

impl SueDeCoq {
    fn cells(&self) -> CellSet {
        self.core | self.sides[0].cells | self.sides[1].cells
    }

    /// The core's digits that neither side has.
    fn own(&self) -> DigitSet {
        self.digits - self.sides[0].digits - self.sides[1].digits
    }

    fn report(self, state: &State, found: &mut Findings) {
        let [one, other] = self.sides;
        let apart = (one.digits & other.digits & self.digits).is_empty() && (one.cells & other.cells).is_empty();
        if apart && self.own().len() + one.spare() + other.spare() == self.core.len() {
            let lost = |side: Side| state.within(side.house.cells() - self.core - side.cells, side.digits | self.own());
            let mut removed = lost(one);
            removed |= lost(other);
            found.remove(removed, self);
        }
    }
}

impl Evidence for SueDeCoq {
    fn size(&self) -> usize {
        self.cells().len()
    }

    fn scope(&self) -> CandidateSet {
        CandidateSet::of(self.cells(), DigitSet::ALL)
    }

    fn nudge(&self, _: &Context) -> Nudge {
        let [line_house, box_house] = self.sides.map(|side| side.house);
        Nudge(text!(SueDeCoqNudge { line_house, box_house }), line_house.cells() | box_house.cells())
    }

    fn text(&self, context: &Context) -> Text {
        let [in_line, in_box] = self.sides.map(|side| {
            let Side { house, cells, digits } = side;
            let (taken, spare) = (Text::spelled(cells.len()), Text::spelled(side.spare()));
            text!(SueDeCoqSide { set: context.name(cells), cells, taken, digits, spare, house })
        });
        let (fills, own_used) = match (self.core, self.own()) {
            (cells, digits) if digits.is_empty() => (text!(SueDeCoqFills { cells }), Text::EMPTY),
            (cells, digits) => (text!(SueDeCoqFillsWith { digits, cells }), text!(SueDeCoqAlsoUsesUp { digits })),
        };
        let [(line_set, line_house), (box_set, box_house)] =
            self.sides.map(|side| (context.name(side.cells), side.house));
        let used = text!(SueDeCoqUsesUp { line_set, line_house, box_set, box_house });
        Text::sentences([in_line, in_box, fills, used, own_used, context.conclusion()])
    }

    fn diagram(&self, context: &Context) -> Diagram {
        let core = Diagram::default()
            .with_cells(self.core, Role::Special)
            .with_candidates(context.state.within(self.core, self.own()), Role::Special);
        self.sides.iter().zip([Role::Main, Role::Other]).fold(core, |diagram, (side, role)| {
            diagram.with_candidates(context.state.within(side.cells | self.core, side.digits), role)
        })
    }

    fn sets(&self) -> Vec<CellSet> {
        self.sides.map(|side| side.cells).into()
    }
}
