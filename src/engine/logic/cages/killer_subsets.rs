//! Killer pairs and triples: a naked subset in which a cage stands in for a cell.
//!
//! ```text
//!  [ 5: 1+4 or 2+3 ]  12  x      the cage takes a 1 or a 2, and the cell takes the other, so x is neither
//! ```

use super::{OpenCage, Sum};
use crate::engine::board::{Cell, CellSet, DigitSet, House};
use crate::engine::logic::links::Rule;
use crate::engine::logic::state::CandidateSet;
use crate::engine::logic::step::{Context, Evidence, Nudge};
use crate::engine::logic::survey::{Findings, Survey};
use crate::engine::logic::words::combinations;
use crate::engine::logic::{Diagram, Role, notation};
use crate::language::{Text, text};

/// As many cages and cells of a house as there are digits, each of which must have one of those digits there.
pub(in crate::engine::logic) fn find(survey: &Survey, size: usize, found: &mut Findings) {
    let all_sets: Vec<DigitSet> = (0..512).map(DigitSet::from_bits).filter(|set| set.len() == size).collect();
    for house in survey.houses() {
        let open = house.cells() & survey.open();
        let is_near = |cage: &&OpenCage| (cage.cells() & open).len() > 1 && !cage.combinations.is_empty();
        let near: Vec<&OpenCage> = survey.open_cages().iter().filter(is_near).collect();
        let lacking = survey.digits_in(open);
        for &digits in all_sets.iter().filter(|digits| digits.is_subset(lacking)) {
            let needs_one = |cage: &&OpenCage| cage.combinations.iter().all(|&it| !(it & digits).is_empty());
            if !near.iter().any(needs_one) {
                continue;
            }
            let (cells, places) = (open - survey.cells_with_any(!digits), survey.cells_with_any(digits));
            let is_apart = |cage: &&OpenCage| (cage.cells() & places).is_subset(open - cells);
            let cages: Vec<OpenCage> = near.iter().copied().filter(needs_one).filter(is_apart).cloned().collect();
            let is_naked_subset = !cells.is_empty() && survey.digits_in(cells).len() == cells.len();
            if !cages.is_empty() && !is_naked_subset && cages.len() + cells.len() == size {
                let rest = cages.iter().fold(open - cells, |rest, cage| rest - cage.cells());
                found.remove(survey.within(rest, digits), KillerSubset { house, digits, cages, cells });
            }
        }
    }
}

#[derive(Debug)]
struct KillerSubset {
    house: House,
    digits: DigitSet,
    cages: Vec<OpenCage>,
    /// Those that have no other candidates.
    cells: CellSet,
}

impl KillerSubset {
    fn all_cells(&self) -> CellSet {
        self.cages.iter().fold(self.cells, |cells, cage| cells | cage.cells())
    }
}

impl Evidence for KillerSubset {
    fn size(&self) -> usize {
        self.cages.iter().map(|cage| cage.cells().len() * cage.combinations.len()).sum()
    }

    fn scope(&self) -> CandidateSet {
        CandidateSet::of(self.all_cells(), DigitSet::ALL)
    }

    fn nudge(&self, _: &Context) -> Nudge {
        Nudge(text!(KillerSubsetNudge { house: self.house, digits: self.digits }), self.house.cells())
    }

    fn text(&self, context: &Context) -> Text {
        let Self { house, digits, .. } = *self;
        let of_cage = |open: &OpenCage| {
            let (cage, combinations) = (open.cage.into(), combinations(&open.combinations));
            let digits = digits & context.state.digits_in(open.cells());
            text!(KillerSubsetCage { cage, combinations, digits, house })
        };
        let of_cell = |cell: Cell| Rule::Cell(cell).demand(context.state);
        let parts = self.cages.iter().map(of_cage).chain(self.cells.iter().map(of_cell));
        Text::sentences(parts.chain([text!(KillerSubsetTaken { digits, house }), context.conclusion()]))
    }

    fn diagram(&self, context: &Context) -> Diagram {
        let caged = self.cages.iter().fold(CellSet::EMPTY, |cells, open| cells | open.cage.cells);
        Diagram::default()
            .with_houses([self.house], Role::Other)
            .with_cells(caged | self.cells, Role::Main)
            .with_candidates(context.state.within(self.all_cells(), self.digits), Role::Main)
    }

    fn notation(&self, context: &Context) -> Option<String> {
        let cages = self.cages.iter().map(|open| Sum::notation(&open.sum, context.state));
        let parts: Vec<String> = cages.chain(self.cells.iter().map(|cell| cell.to_string())).collect();
        Some(format!("({}) in {}", notation::digits(self.digits), parts.join(", ")))
    }
}
