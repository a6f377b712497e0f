//! Solving as a person does. Nothing here searches for a solution or sees one.
//!
//! [`ladder`] lists the techniques. Each has a finder, which reads a [`State`] and reports evidence; a [`Step`] keeps
//! that evidence, and makes words and pictures from it only when asked.

mod chains;
mod frames;
mod ladder;
mod lesson;
mod links;
mod nets;
mod patterns;
mod proof;
mod rating;
mod state;
mod step;
mod survey;
#[cfg(test)]
mod tests;
mod uniqueness;
mod words;

pub(crate) use lesson::{Arrow, Entry, Frame, Lesson, Picture, Role};
pub use rating::Rating;
pub use step::Step;
pub(crate) use words::list;

use crate::board::Position;
use ladder::{Family, LADDER, Technique};
use state::State;
use survey::{Survey, Want};

/// Whether the puzzle is proven to have one solution, which some techniques rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Uniqueness {
    Proven,
    Unproven,
}

impl Uniqueness {
    fn techniques(self) -> impl Iterator<Item = &'static Technique> {
        let needs_proof = |technique: &Technique| matches!(technique.family, Family::Uniqueness | Family::Nested);
        LADDER.iter().filter(move |technique| self == Self::Proven || !needs_proof(technique))
    }
}

/// The easiest step, again and again, until the board is full or nothing rated up to `ceiling` applies.
///
/// It also ends where a cell or a house has run out of candidates.
pub(crate) fn path(position: &Position, uniqueness: Uniqueness, ceiling: Rating) -> impl Iterator<Item = Step> + use<> {
    let mut state = State::new(position);
    std::iter::from_fn(move || {
        let state = state.as_mut().filter(|state| state.is_playable())?;
        let step = Survey::new(state, Want::Easiest).steps(uniqueness.techniques(), ceiling).pop()?;
        step.remove.iter().for_each(|&candidate| state.remove(candidate));
        step.place.iter().for_each(|&candidate| state.place(candidate));
        Some(step)
    })
}

/// Every step that the position offers, easiest first, forcing chains and nets aside.
///
/// Of the countless chains, it has the shortest of each kind for each candidate that one removes.
pub(crate) fn scan(position: &Position, uniqueness: Uniqueness) -> Vec<Step> {
    let Some(state) = State::new(position).filter(State::is_playable) else { return Vec::new() };
    let listed = uniqueness.techniques().filter(|it| !matches!(it.family, Family::Forcing | Family::Nested));
    let mut steps = Survey::new(&state, Want::All).steps(listed, Rating::MAX);
    steps.sort_by_key(Step::rating);
    steps
}

/// The techniques in the ladder's order.
pub(crate) fn catalogue() -> Vec<Entry> {
    let entry = |technique: &Technique| Entry {
        name: technique.name.to_owned(),
        family: technique.family.name().to_owned(),
        rating: technique.rating,
        how_it_works: technique.how_it_works(),
        practicable: technique.practicable,
    };
    LADDER.iter().map(entry).collect()
}

/// The rating of a technique's plainest form, by its name.
pub(crate) fn rating_of(technique: &str) -> Option<Rating> {
    LADDER.iter().find(|known| known.name == technique).map(|known| known.rating)
}
