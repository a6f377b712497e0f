//! The rule of 45. Whole houses have a known total, and so have whole cages. Where the two nearly match, what is left
//! over is a sum of its own.
//!
//! ```text
//!  [ 12  ][  9  ][   20   ] x   y      x is an innie, and y an outie
//! ```

use super::Sum;
use super::sum_step::RatedSum;
use crate::engine::board::{Area, CellSet};
use crate::engine::logic::state::State;
use crate::engine::logic::survey::{Findings, Survey};

/// Of innies or outies, and of both together. More say too little to be worth the work.
const MOST_CELLS: usize = 4;
/// A part of a cage repeats no digit, and so says more.
const MOST_CELLS_OF_SPLIT: usize = 6;

/// Each sum that some area gives, once, from the fewest houses.
pub(in crate::engine::logic) fn all(state: &State) -> Vec<Sum> {
    let mut sums: Vec<Sum> = Vec::new();
    for &area in state.rules().areas() {
        for counted in ways_to_count(state, area) {
            let cells = ((area.cells - counted) | (counted - area.cells)) & state.open();
            let is_small = cells.len() <= MOST_CELLS || (cells.len() <= MOST_CELLS_OF_SPLIT && is_split(state, cells));
            // With no empty cell in its cages, it would only say what the houses lack.
            let is_useful = !cells.is_empty() && !(counted & state.open()).is_empty();
            if is_small && is_useful && sums.iter().all(|known| known.cells != cells) {
                sums.push(Sum::of_area(state, area, counted));
            }
        }
    }
    sums
}

/// The cells of the cages to count: so that only innies are left, or only outies, or as few as can be of both.
fn ways_to_count(state: &State, area: Area) -> [CellSet; 3] {
    let mut ways = [CellSet::EMPTY; 3];
    for cage in state.rules().cages().iter().filter(|cage| !(cage.cells & area.cells).is_empty()) {
        let (inside, outside) = (cage.cells & state.open() & area.cells, (cage.cells & state.open()) - area.cells);
        let is_counted = match (inside.is_empty(), outside.is_empty()) {
            (true, _) => [cage.cells.is_subset(area.cells); 3],
            (false, true) => [true; 3],
            (false, false) => [false, true, inside.len() > outside.len()],
        };
        ways.iter_mut().zip(is_counted).filter(|(_, is_counted)| *is_counted).for_each(|(way, _)| *way |= cage.cells);
    }
    ways
}

/// Whether the cells all lie in one cage.
fn is_split(state: &State, cells: CellSet) -> bool {
    cells.first().and_then(|cell| state.rules().cage_of(cell)).is_some_and(|cage| cells.is_subset(cage.cells))
}

/// One innie or outie takes what is left.
pub(in crate::engine::logic) fn rule_of_45(survey: &Survey, found: &mut Findings) {
    for &sum in survey.hidden_sums() {
        let extra = [0, 3, 4, 8][sum.house_count().min(4) - 1];
        RatedSum { state: survey, sum, extra }.last_cell(found);
    }
}

/// An area's edge runs through just one cage, whose parts then each have a sum.
pub(in crate::engine::logic) fn split_cage(survey: &Survey, found: &mut Findings) {
    as_cages(survey, |sum| is_split(survey, sum.cells), found);
}

/// Several innies, or several outies, act as a cage. They may repeat a digit unless they see each other.
pub(in crate::engine::logic) fn innies_and_outies(survey: &Survey, found: &mut Findings) {
    as_cages(survey, |sum| sum.subtracted.is_empty() && !is_split(survey, sum.cells), found);
}

/// The innies less the outies have a known value.
pub(in crate::engine::logic) fn difference(survey: &Survey, found: &mut Findings) {
    as_cages(survey, |sum| !sum.subtracted.is_empty(), found);
}

fn as_cages(survey: &Survey, is_wanted: impl Fn(&Sum) -> bool, found: &mut Findings) {
    for &sum in survey.hidden_sums().iter().filter(|sum| sum.cells.len() > 1 && is_wanted(sum)) {
        let rated = RatedSum { state: survey, sum, extra: 2 * (sum.cells.len() - 2) + sum.house_count().min(4) - 1 };
        let (fitting, combinations) = sum.arrange(survey);
        if sum.has_distinct_digits(survey) {
            rated.only_combination(found);
            rated.combinations(&combinations, found);
            rated.harder(2).must_hold(&combinations, found);
        }
        rated.harder(1).arrangements(fitting, found);
    }
}
