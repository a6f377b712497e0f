//! A combination is false if it would leave nothing for another cage, or for a cell.
//!
//! ```text
//!  [ 5: 1+4 or 2+3 ]  [ 7: 1+6, 2+5 or 3+4 ]      3+4 would spoil both 1+4 and 2+3
//! ```

use super::sum_step::can_only_be;
use super::{OpenCage, Sum, in_any};
use crate::engine::board::{Cell, CellSet, Digit, DigitSet};
use crate::engine::logic::rung::Rung;
use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::step::{Context, Evidence, Nudge};
use crate::engine::logic::survey::{Findings, Survey};
use crate::engine::logic::words::{addition, combinations};
use crate::engine::logic::{Diagram, Rating, Role};
use crate::language::{Text, text};

/// A step refutes no more combinations than this.
const MOST_CONFLICTS: usize = 4;

#[derive(Clone, Debug)]
enum Victim {
    Cell(Cell),
    Cage(Box<OpenCage>),
}

impl Victim {
    fn cells(&self) -> CellSet {
        match self {
            Self::Cell(cell) => CellSet::of(*cell),
            Self::Cage(open) => open.cells(),
        }
    }
}

/// For each digit of a cage, the step that refutes all the combinations that have it.
pub(in crate::engine::logic) fn find(survey: &Survey, found: &mut Findings) {
    for open in survey.open_cages().iter().filter(|open| open.combinations.len() > 1) {
        let refuted = conflicts(survey, open);
        for digit in refuted.iter().fold(DigitSet::EMPTY, |digits, (combination, _)| digits | *combination) {
            let conflicts: Vec<_> = refuted.iter().filter(|(it, _)| it.contains(digit)).cloned().collect();
            let left: Vec<DigitSet> = open.combinations.iter().copied().filter(|it| !it.contains(digit)).collect();
            let is_whole = conflicts.len() + left.len() == open.combinations.len();
            if is_whole && conflicts.len() <= MOST_CONFLICTS && !left.is_empty() {
                let removed = survey.within(open.cells(), !in_any(&left));
                found.remove(removed, Conflicts { open: open.clone(), conflicts, left });
            }
        }
    }
}

/// Each of the cage's combinations that has a victim.
fn conflicts(survey: &Survey, open: &OpenCage) -> Vec<(DigitSet, Victim)> {
    // For each digit, the cells that lose it if the cage has it.
    let losing: [CellSet; 9] =
        std::array::from_fn(|index| survey.common_peers(open.places(survey, Digit::at(index))) - open.cells());
    let victim = |combination: DigitSet| {
        let lost = |cells: CellSet| -> DigitSet {
            combination.iter().filter(|&it| (survey.places(it) & cells).is_subset(losing[it.index()])).collect()
        };
        let mut within = (survey.open() - open.cells() - survey.cells_with_any(!combination)).iter();
        let cell = within.find(|&cell| survey.digits(cell).is_subset(lost(CellSet::of(cell))));
        let is_emptied = |other: &&OpenCage| {
            let lost = lost(other.cells());
            other.cage != open.cage && other.combinations.iter().all(|&it| !(it & lost).is_empty())
        };
        let cage = || survey.open_cages().iter().filter(|other| !other.combinations.is_empty()).find(is_emptied);
        Some((combination, cell.map(Victim::Cell).or_else(|| Some(Victim::Cage(Box::new(cage()?.clone()))))?))
    };
    open.combinations.iter().copied().filter_map(victim).collect()
}

#[derive(Debug)]
struct Conflicts {
    open: OpenCage,
    conflicts: Vec<(DigitSet, Victim)>,
    left: Vec<DigitSet>,
}

impl Conflicts {
    fn victims(&self) -> CellSet {
        self.conflicts.iter().fold(CellSet::EMPTY, |cells, (_, victim)| cells | victim.cells())
    }
}

fn told(combination: DigitSet, victim: &Victim, state: &State) -> Text {
    let combination = addition(combination);
    match victim {
        &Victim::Cell(cell) => text!(ConflictWithCell { combination, cell, digits: state.digits(cell) }),
        Victim::Cage(other) => {
            let (cage, combinations) = (other.cage.into(), combinations(&other.combinations));
            text!(ConflictWithCage { combination, cage, combinations })
        }
    }
}

impl Evidence for Conflicts {
    fn rating(&self, rung: &Rung) -> Rating {
        rung.rating.plus(3 * (self.conflicts.len() as u8 - 1))
    }

    fn size(&self) -> usize {
        (self.open.cells() | self.victims()).len()
    }

    fn scope(&self) -> CandidateSet {
        CandidateSet::of(self.open.cells() | self.victims(), DigitSet::ALL)
    }

    fn nudge(&self, context: &Context) -> Nudge {
        self.open.sum.nudge(context.state)
    }

    fn text(&self, context: &Context) -> Text {
        let opening = [self.open.sum.derivation(context.state), Sum::allowed(&self.open.combinations)];
        let conflicts = self.conflicts.iter().map(|(combination, victim)| told(*combination, victim, context.state));
        Text::sentences(opening.into_iter().chain(conflicts).chain([can_only_be(self.open.cells(), &self.left)]))
    }

    fn diagram(&self, context: &Context) -> Diagram {
        let whole = |victim: &Victim| if let Victim::Cage(other) = victim { other.cage.cells } else { victim.cells() };
        let victims = self.conflicts.iter().fold(CellSet::EMPTY, |cells, (_, victim)| cells | whole(victim));
        self.open.sum.diagram(context.state).with_cells(victims, Role::Other)
    }

    fn notation(&self, context: &Context) -> Option<String> {
        let cells = crate::engine::logic::notation::cells(self.victims());
        Some(format!("{} against {cells}", self.open.sum.notation(context.state)))
    }
}
