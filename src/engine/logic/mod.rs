//! Solving as a person does. Nothing here searches for a solution or sees one.
//!
//! [`ladder`] lists the techniques. Each has a finder, which reads a [`State`] and reports evidence; a [`Step`] keeps
//! that evidence, and makes words and diagrams from it only when asked.

mod cages;
mod chains;
mod drawing;
mod exotic;
mod explanation;
mod frames;
mod geometry;
mod ladder;
mod links;
mod nets;
mod notation;
mod patterns;
mod proof;
mod rating;
mod rules;
mod rung;
mod short;
mod state;
mod step;
mod survey;
mod technique;
#[cfg(test)]
mod tests;
mod uniqueness;
mod way;
mod words;

pub(crate) use explanation::{Arrow, ArrowKind, Diagram, Explanation, Frame, Role};
pub use rating::Rating;
pub(crate) use rules::rule_of;
pub(crate) use short::short_way;
pub use step::Step;
pub(crate) use technique::{Family, Technique};
pub(crate) use way::way_to_digit;

use crate::engine::board::Position;
use ladder::LADDER;
use rung::Rung;
use state::State;
use survey::{Survey, Want};

/// Whether the puzzle is proven to have one solution, which some techniques rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Uniqueness {
    Proven,
    Unproven,
}

impl Uniqueness {
    /// The techniques that ratings, hints and new puzzles are made with.
    fn rungs(self) -> impl Iterator<Item = &'static Rung> {
        self.all_rungs().filter(|rung| !rung.is_extra)
    }

    /// Those, and the extras.
    fn all_rungs(self) -> impl Iterator<Item = &'static Rung> {
        LADDER.iter().filter(move |rung| self == Self::Proven || !rung.needs_one_solution())
    }
}

/// The easiest step, again and again, until the board is full or nothing rated up to `ceiling` applies.
///
/// It also ends where a cell or a house has run out of candidates.
pub(crate) fn path(position: &Position, uniqueness: Uniqueness, ceiling: Rating) -> impl Iterator<Item = Step> + use<> {
    let mut state = State::new(position);
    std::iter::from_fn(move || {
        let state = state.as_mut().filter(|state| state.is_playable())?;
        let step = Survey::new(state, Want::Easiest).steps(uniqueness.rungs(), ceiling).pop()?;
        step.advance(state);
        Some(step)
    })
}

/// All of [`path`]. `progress` is told what share of the candidates has gone, in percent.
pub(crate) fn whole_path(position: &Position, uniqueness: Uniqueness, mut progress: impl FnMut(u8)) -> Vec<Step> {
    let all = position.candidates().iter().count();
    let report =
        |step: &Step| step.state().into_iter().for_each(|at| progress((100 - 100 * at.candidates().len() / all) as u8));
    path(position, uniqueness, Rating::MAX).inspect(report).collect()
}

/// Every step that the position offers, easiest first, forcing chains and nets aside.
///
/// Of the countless chains, it has the shortest of each kind for each candidate that one removes.
pub(crate) fn scan(position: &Position, uniqueness: Uniqueness) -> Vec<Step> {
    all_steps(position, uniqueness.all_rungs().filter(|rung| rung.technique.family() != Family::Forcing), Rating::MAX)
}

/// The part of [`scan`] that is rated up to the ceiling, without the extras.
pub(crate) fn steps_up_to(position: &Position, ceiling: Rating) -> Vec<Step> {
    all_steps(position, Uniqueness::Proven.rungs().filter(|rung| rung.technique.family() != Family::Forcing), ceiling)
}

/// Every step of one technique, easiest first, in a puzzle with one solution.
pub(crate) fn instances(position: &Position, technique: Technique) -> Vec<Step> {
    all_steps(position, LADDER.iter().filter(|rung| rung.technique == technique), Rating::MAX)
}

fn all_steps(position: &Position, rungs: impl Iterator<Item = &'static Rung>, ceiling: Rating) -> Vec<Step> {
    let state = State::new(position).filter(State::is_playable);
    state.map(|state| survey::all_steps(&state, rungs, ceiling)).unwrap_or_default()
}
