//! What one cage gives.

use super::sum_step::RatedSum;
use super::{OpenCage, Sum};
use crate::engine::logic::state::State;
use crate::engine::logic::survey::{Findings, Survey};

/// With more combinations than this to go through, a person needs a table.
const FEW_COMBINATIONS: usize = 4;

/// A cage with one empty cell takes what its sum lacks.
pub(in crate::engine::logic) fn last_cell(state: &State, found: &mut Findings) {
    let nearly_full = state.rules().cages().iter().filter(|cage| (cage.cells & state.open()).len() == 1);
    nearly_full.filter_map(|&cage| Sum::of_cage(state, cage)).for_each(|sum| plain(state, sum).last_cell(found));
}

/// A sum that only one set of digits makes, such as 17 in two cells, leaves its cells only those.
pub(in crate::engine::logic) fn only_combination(state: &State, found: &mut Findings) {
    let sums = state.rules().cages().iter().filter_map(|&cage| Sum::of_cage(state, cage));
    sums.filter(|sum| sum.cells.len() > 1).for_each(|sum| plain(state, sum).only_combination(found));
}

/// A digit that is in none of the combinations that the candidates allow is not in the cage.
pub(in crate::engine::logic) fn combinations(survey: &Survey, found: &mut Findings) {
    several_cells(survey).for_each(|open| rated(survey, open).combinations(&open.combinations, found));
}

/// A candidate is false if the cage's other cells cannot make up the rest.
///
/// ```text
///  10 in two cells:  123  79     2 would need an 8 beside it
/// ```
pub(in crate::engine::logic) fn arrangements(survey: &Survey, found: &mut Findings) {
    for open in several_cells(survey) {
        plain(survey, open.sum).harder(6 * (open.cells().len().min(5) - 2)).arrangements(open.fitting, found);
    }
}

/// A digit that is in every combination is in the cage, and so in no cell that sees all its places there.
pub(in crate::engine::logic) fn pointing(survey: &Survey, found: &mut Findings) {
    for open in several_cells(survey) {
        let extra = if open.combinations.len() > FEW_COMBINATIONS { 4 } else { 0 };
        plain(survey, open.sum).harder(extra).must_hold(&open.combinations, found);
    }
}

/// A cage that has all of a house's places for a digit keeps only the combinations with that digit.
pub(in crate::engine::logic) fn claiming(survey: &Survey, found: &mut Findings) {
    several_cells(survey).for_each(|open| plain(survey, open.sum).claimed(&open.combinations, found));
}

fn several_cells<'a>(survey: &'a Survey) -> impl Iterator<Item = &'a OpenCage> {
    survey.open_cages().iter().filter(|open| open.cells().len() > 1)
}

fn plain(state: &State, sum: Sum) -> RatedSum<'_> {
    RatedSum { state, sum, extra: 0 }
}

fn rated<'a>(state: &'a State, open: &OpenCage) -> RatedSum<'a> {
    let has_many = open.sum.all_combinations(state).count() > FEW_COMBINATIONS;
    plain(state, open.sum).harder(if has_many { 2 * (open.cells().len() - 2) } else { 0 })
}
