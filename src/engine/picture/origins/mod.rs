//! Tells the puzzle's digits from the player's, by how they look.
//!
//! Each sign adds to a digit's odds, as a logarithm: above 0 it is likelier a given, and below 0 an entry.

mod ground;
mod ink;
mod paper;
mod weight;

use super::pixels::Colour;
use super::view::View;
use crate::engine::board::{Cell, CellSet, Digit, DigitSet, FEWEST_GIVENS};

/// Odds nearer to 0 than this settle nothing.
const SLIGHT: f32 = 3.0;

/// A digit as it was written or drawn.
pub(super) struct Written {
    pub(super) cell: Cell,
    pub(super) digit: Digit,
    pub(super) odds: f32,
    ink: Colour,
    ground: Colour,
}

impl Written {
    pub(super) fn new(view: &View, cell: Cell, digit: Digit) -> Self {
        let tile = view.tile(cell);
        Self { cell, digit, odds: 0.0, ink: tile.ink(), ground: tile.ground }
    }
}

pub(super) fn weigh(view: &View, digits: &mut [Written]) {
    // A flat scan looks like a screenshot, but for what is written on it.
    let by_hand = digits.iter().filter(|it| view.glance(it.cell).handwriting > 2.0).count();
    if view.is_screenshot && by_hand < 3 {
        // An app sets its givens apart by any of these, and by any of them may pick out a selected or clashing digit.
        weight::weigh(view, digits);
        ground::weigh(view, digits);
        ink::weigh(view, digits);
    } else {
        paper::weigh(view, digits);
    }
    weigh_symmetry(digits);
}

/// Most puzzles have the same pattern upside down. Where this one has, that decides for a digit whose look does not.
fn weigh_symmetry(digits: &mut [Written]) {
    let givens = cells_of(digits.iter().filter(|it| it.odds >= SLIGHT));
    let unsure = cells_of(digits.iter().filter(|it| it.odds.abs() < SLIGHT));
    let is_symmetric = givens.iter().all(|cell| (givens | unsure).contains(cell.opposite()));
    if is_symmetric && givens.len() >= FEWEST_GIVENS {
        for it in digits.iter_mut().filter(|it| unsure.contains(it.cell) && !unsure.contains(it.cell.opposite())) {
            it.odds += if givens.contains(it.cell.opposite()) { 2.0 * SLIGHT } else { -2.0 * SLIGHT };
        }
    }
}

fn cells_of<'a>(digits: impl Iterator<Item = &'a Written>) -> CellSet {
    digits.map(|it| it.cell).collect()
}

/// Whether these could be all the givens, but for the few that are picked out or misread.
fn could_be_givens(digits: &[&Written]) -> bool {
    digits.len() >= FEWEST_GIVENS - 3 && digits.iter().map(|it| it.digit).collect::<DigitSet>().len() >= 6
}
