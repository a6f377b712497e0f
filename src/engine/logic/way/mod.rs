//! The way to the next digit.
//!
//! Easiest-first gives one way, and with it the hardest step that any way may have. The [`beam`] then looks for
//! better ways among all the steps up to that rating, and [`trim`] takes out of a way what its digit does not need.

mod beam;
mod offers;
mod trim;

use super::state::State;
use super::{Rating, Step, Uniqueness, path};
use crate::engine::board::{Cell, Position};
use offers::Repertoire;

/// The steps that lead to the next digit, which the last one places. It is empty where reasoning reaches none.
///
/// No step is harder than the hardest that easiest-first takes on the way to its own next digit. Of the ways that a
/// bounded search finds, this has the fewest steps, then the easiest, and then the digit that is nearest to `near`.
/// Each step is found in the state that those before it leave, so any number of the first can be applied alone.
pub(crate) fn way_to_digit(position: &Position, uniqueness: Uniqueness, near: Option<Cell>) -> Vec<Step> {
    let Some((start, plain)) = State::new(position).zip(easiest_first(position, uniqueness)) else { return Vec::new() };
    let ceiling = plain.iter().map(Step::rating).max().unwrap_or(Rating::MAX);
    let repertoire = Repertoire { uniqueness, ceiling };
    let allowance = allowance(ceiling, plain.len());
    let mut best = BestWay { steps: trim::needed(plain), near };
    beam::search(&start, repertoire, allowance, &mut best);
    trim::retold(&start, best.steps, ceiling)
}

/// How many positions the beam may survey, once easiest-first has taken so many steps.
///
/// Time cannot be the limit, as the way must be the same on every machine. So the count falls where costlier finders
/// come in, and five of the steps already taken count as one survey.
fn allowance(ceiling: Rating, taken: usize) -> usize {
    let surveys: usize = match ceiling.tenths() {
        ..=54 => 60,
        55..=69 => 30,
        70..=74 => 20,
        75..=79 => 8,
        80..=98 => 4,
        // Nested nets take too long to list.
        _ => 0,
    };
    surveys.saturating_sub(taken / 5)
}

/// The easiest step each time, up to the first that places a digit.
fn easiest_first(position: &Position, uniqueness: Uniqueness) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    let mut path = path(position, uniqueness, Rating::MAX);
    while steps.last().is_none_or(|last: &Step| last.place.is_empty()) {
        steps.push(path.next()?);
    }
    Some(steps)
}

/// The best way so far.
struct BestWay {
    steps: Vec<Step>,
    near: Option<Cell>,
}

impl BestWay {
    /// Takes what is needed of these steps, if that is better. A tie goes to the way that was found first.
    fn consider(&mut self, steps: Vec<Step>) {
        let steps = trim::needed(steps);
        if self.cost(&steps) < self.cost(&self.steps) {
            self.steps = steps;
        }
    }

    /// The count of steps, the hardest of them, their ratings together, and how far off the digit is.
    fn cost(&self, steps: &[Step]) -> impl Ord + use<> {
        let ratings = || steps.iter().map(|step| usize::from(step.rating.tenths()));
        let cell = steps.last().and_then(|last| last.place.first()).map(|placed| placed.cell);
        let distance = cell
            .zip(self.near)
            .map(|(cell, near)| cell.row().abs_diff(near.row()).pow(2) + cell.column().abs_diff(near.column()).pow(2));
        (steps.len(), ratings().max(), ratings().sum::<usize>(), distance)
    }
}
