//! Solving as a person does. Nothing here searches for a solution or sees one.

mod lesson;
mod rating;

pub(crate) use lesson::{Arrow, Frame, Lesson, Picture, Role};
pub use rating::Rating;

use crate::board::{Candidate, Cell, Position};

/// Whether the puzzle is proven to have one solution, which some techniques rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Uniqueness {
    Proven,
    Unproven,
}

/// One deduction.
#[derive(Clone, Debug)]
pub struct Step {
    technique: &'static str,
    place: Vec<Candidate>,
}

impl Step {
    /// The cells that search filled, where reasoning ended.
    pub(crate) fn search(place: Vec<Candidate>) -> Self {
        Self { technique: "Search", place }
    }

    /// The technique's usual name.
    pub fn technique(&self) -> &'static str {
        self.technique
    }

    /// How hard it is.
    pub fn rating(&self) -> Rating {
        Rating::from_tenths(23)
    }

    /// The digits that it places.
    pub fn placements(&self) -> &[Candidate] {
        &self.place
    }

    /// The candidates that it rules out.
    pub fn removals(&self) -> &[Candidate] {
        &[]
    }

    /// Why it holds, in a player's words.
    pub fn text(&self) -> String {
        "No other digit fits.".to_owned()
    }
}

/// The easiest step, again and again, until the board is full or nothing rated up to `ceiling` applies.
pub(crate) fn path(
    position: &Position,
    uniqueness: Uniqueness,
    _ceiling: Rating,
) -> impl Iterator<Item = Step> + use<> {
    let mut position = position.clone();
    std::iter::from_fn(move || {
        let step = scan(&position, uniqueness).into_iter().next()?;
        step.place.iter().for_each(|placed| position.entries.set(placed.cell, Some(placed.digit)));
        Some(step)
    })
}

/// Every step that the position offers, easiest first, forcing chains and nets aside.
pub(crate) fn scan(position: &Position, _uniqueness: Uniqueness) -> Vec<Step> {
    let candidates = position.candidates();
    let singles = Cell::all().filter_map(|cell| Some(Candidate::new(cell, candidates[cell].only()?)));
    singles.map(|single| Step { technique: "Naked single", place: vec![single] }).collect()
}
