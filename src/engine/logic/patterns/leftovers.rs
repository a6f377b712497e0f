//! The law of leftovers: some lines hold the same digits as an equal number of regions, and so do the cells that the two
//! do not share.
//!
//! ```text
//!  A A A B B B      rows 1 and 2 nearly match regions A and B,
//!  A A x B B B      so x, which the regions leave out,
//!  y . . . . .      has the same digit as y, which sticks out of region A
//! ```

use std::cmp::Reverse;

use crate::engine::board::{Candidate, CellSet, DigitSet, House};
use crate::engine::logic::geometry::cells_of;
use crate::engine::logic::rung::Rung;
use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::step::{Context, Evidence, Nudge};
use crate::engine::logic::survey::Findings;
use crate::engine::logic::{Diagram, Rating, Role, notation};
use crate::language::{Text, text};

/// With more cells on a side, nobody would say that the lines and the regions nearly match.
const MOST_CELLS: usize = 6;

/// Tries each run of neighbouring lines. With one line, or all but one, it would be pointing or claiming.
pub(in crate::engine::logic) fn find(state: &State, found: &mut Findings) {
    let rules = state.rules();
    for count in 2..rules.size() - 1 {
        for lines in rules.rows().windows(count).chain(rules.columns().windows(count)) {
            let mut regions = rules.regions().to_vec();
            let band = cells_of(lines);
            regions.sort_by_cached_key(|region| Reverse((region.cells() & band).len()));
            regions.truncate(count);
            let area = cells_of(&regions);
            let sides = [band - area, area - band];
            if (1..=MOST_CELLS).contains(&sides[0].len()) {
                let evidence = |gap| Leftovers { lines: lines.to_vec(), regions: regions.clone(), sides, gap };
                compare(state, sides[0], sides[1], evidence, found);
                compare(state, sides[1], sides[0], evidence, found);
            }
        }
    }
}

/// What follows from `side` having to match the `other`.
fn compare(state: &State, side: CellSet, other: CellSet, evidence: impl Fn(Gap) -> Leftovers, found: &mut Findings) {
    let digits: DigitSet = state.digits_in(other).iter().filter(|&it| (state.room(it) & side).is_empty()).collect();
    if !digits.is_empty() {
        found.remove(state.within(other, digits), evidence(Gap::NoRoom { side, digits }));
    }
    for digit in state.digits_in(side) {
        if let Some(cell) = (state.room(digit) & side).only()
            && let Some(filled) = (state.placed(digit) & other).first()
        {
            let unmatched = Candidate::new(filled, digit);
            found.place(Candidate::new(cell, digit), evidence(Gap::OnePlace { side, unmatched }));
        }
    }
}

/// What one side is short of.
#[derive(Clone, Copy, Debug)]
enum Gap {
    /// It cannot have these digits, so the other side cannot.
    NoRoom { side: CellSet, digits: DigitSet },
    /// It has one place for a digit that stands on the other side.
    OnePlace { side: CellSet, unmatched: Candidate },
}

#[derive(Debug)]
struct Leftovers {
    lines: Vec<House>,
    regions: Vec<House>,
    /// The cells that only the lines have, and those that only the regions have.
    sides: [CellSet; 2],
    gap: Gap,
}

impl Evidence for Leftovers {
    fn rating(&self, rung: &Rung) -> Rating {
        rung.rating.plus(3 * (self.sides[0].len() as u8 - 1))
    }

    fn size(&self) -> usize {
        self.lines.len()
    }

    fn scope(&self) -> CandidateSet {
        match self.gap {
            Gap::NoRoom { side, digits } => CandidateSet::of(side, digits),
            Gap::OnePlace { side, unmatched } => {
                CandidateSet::of(side | CellSet::of(unmatched.cell), DigitSet::of(unmatched.digit))
            }
        }
    }

    fn nudge(&self, _: &Context) -> Nudge {
        let text = text!(LeftoversNudge { line_houses: self.lines.clone(), region_houses: self.regions.clone() });
        Nudge(text, cells_of(&self.lines) | self.sides[1])
    }

    fn text(&self, context: &Context) -> Text {
        let (line_houses, region_houses) = (self.lines.clone(), self.regions.clone());
        let [line_cells, region_cells] = self.sides;
        let gap = match self.gap {
            Gap::NoRoom { side, digits } => text!(LeftoversNoRoom { digits, cells: side }),
            Gap::OnePlace { unmatched: Candidate { cell, digit }, .. } => text!(LeftoversOnePlace { digit, cell }),
        };
        let law = text!(LeftoversReason { line_houses, region_houses, line_cells, region_cells });
        Text::sentences([law, gap, context.conclusion()])
    }

    fn diagram(&self, context: &Context) -> Diagram {
        let candidates = |side| context.state.within(side, DigitSet::ALL);
        let diagram = Diagram::default()
            .with_houses(self.regions.iter().copied(), Role::Other)
            .with_houses(self.lines.iter().copied(), Role::Main)
            .with_cells(self.sides[0], Role::Main)
            .with_cells(self.sides[1], Role::Other);
        match self.gap {
            Gap::NoRoom { side, .. } => diagram.with_plain(candidates(side)),
            Gap::OnePlace { unmatched, .. } => diagram.with_cells(CellSet::of(unmatched.cell), Role::Special),
        }
    }

    fn notation(&self, _: &Context) -> Option<String> {
        let [line_cells, region_cells] = self.sides.map(notation::cells);
        let (lines, regions) = (notation::houses(&self.lines), notation::houses(&self.regions));
        Some(format!("{lines} / {regions}; leftovers {line_cells} = {region_cells}"))
    }
}
