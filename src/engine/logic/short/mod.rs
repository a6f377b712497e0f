//! Short solutions: the way to a full grid with the fewest advanced steps that a bounded search finds.
//!
//! Easiest-first gives one way, and with it the hardest step that any way may have. The [`search`] looks for shorter
//! ones, and [`prune`] takes out of a way what the rest can do without.

mod prune;
mod replay;
mod search;

use super::state::State;
use super::{Step, Uniqueness, whole_path};
use crate::engine::board::Position;
use replay::Brief;

/// The share of the progress that is given to easiest-first, in percent.
const FIRST_WAY: usize = 30;

/// Steps that fill all the cells that easiest-first fills, and none harder than its hardest. `progress` is told how
/// far the work has come, in percent.
///
/// The position must have a solution. Each step is true of the state that those before it leave.
pub(crate) fn short_way(position: &Position, uniqueness: Uniqueness, mut progress: impl FnMut(u8)) -> Vec<Step> {
    let Some(start) = State::new(position) else { return Vec::new() };
    let plain = whole_path(position, uniqueness, |percent| progress((FIRST_WAY * usize::from(percent) / 100) as u8));
    let mut end = start.clone();
    plain.iter().for_each(|step| step.advance(&mut end));
    let Some(ceiling) = plain.iter().map(Step::rating).max() else { return plain };
    let brief = Brief { uniqueness, ceiling, left_open: end.open() };
    let mut searched = |percent: usize| progress((FIRST_WAY + percent * (100 - FIRST_WAY) / 100) as u8);
    prune::polish(search::shortest(&start, plain, brief, &mut searched), brief)
}
