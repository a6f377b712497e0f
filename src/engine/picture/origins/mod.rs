//! Tells the puzzle's digits from the player's, by how they look.
//!
//! Each sign adds to a digit's odds, as a logarithm: above 0 it is likelier a given, and below 0 an entry.

mod ground;
mod ink;
mod paper;
mod suspects;
mod weight;

pub(super) use suspects::{Suspects, suspects};

use super::board_image::BoardImage;
use super::pixels::Rgb;
use crate::engine::board::{Cell, CellSet, Digit, DigitSet, FEWEST_GIVENS, Grid, Rules};
use crate::engine::search::{Solutions, solve};

/// Odds nearer to 0 than this settle nothing.
const SLIGHT: f32 = 3.0;

/// A digit as it was written or drawn.
pub(super) struct SeenDigit {
    pub(super) cell: Cell,
    pub(super) digit: Digit,
    pub(super) odds: f32,
    ink: Rgb,
    ground: Rgb,
}

impl SeenDigit {
    pub(super) fn new(board: &BoardImage, cell: Cell, digit: Digit) -> Self {
        let image = board.cell(cell);
        Self { cell, digit, odds: 0.0, ink: image.ink(), ground: image.ground }
    }

    /// Above 0 for a light digit on a dark ground.
    fn polarity(&self) -> f32 {
        self.ink.sum() - self.ground.sum()
    }
}

pub(super) fn weigh(board: &BoardImage, digits: &mut [SeenDigit]) {
    // A flat scan looks like a screenshot, but for what is written on it.
    let by_hand = digits.iter().filter(|it| board.prediction(it.cell).handwriting > 2.0).count();
    if (board.is_screenshot || board.is_flat_copy()) && by_hand < 3 {
        // An app sets its givens apart by any of these, and by any of them may pick out a selected or clashing digit.
        weight::weigh(board, digits);
        ground::weigh(board, digits);
        ink::weigh(board, digits);
        weigh_symmetry(digits);
    } else {
        paper::weigh(board, digits);
        // With nothing written on the page, a given that lacks its partner has lost it to glare.
        if digits.iter().any(|it| it.odds <= -SLIGHT) {
            weigh_symmetry(digits);
        }
        doubt_unpaired(digits);
    }
}

/// Most puzzles have the same pattern upside down. Where this one has, that decides for a digit whose look does not.
fn weigh_symmetry(digits: &mut [SeenDigit]) {
    let givens = cells_of(digits.iter().filter(|it| it.odds >= SLIGHT));
    let unsure = cells_of(digits.iter().filter(|it| it.odds.abs() < SLIGHT));
    let is_symmetric = givens.iter().all(|cell| (givens | unsure).contains(opposite(cell)));
    if is_symmetric && givens.len() >= FEWEST_GIVENS {
        for it in digits.iter_mut().filter(|it| unsure.contains(it.cell) && !unsure.contains(opposite(it.cell))) {
            it.odds += if givens.contains(opposite(it.cell)) { 2.0 * SLIGHT } else { -2.0 * SLIGHT };
        }
    }
}

fn opposite(cell: Cell) -> Cell {
    Rules::classic().opposite(cell)
}

/// Among entries, a few givens that alone spoil the symmetry are in doubt, and so are the digits opposite.
fn doubt_unpaired(digits: &mut [SeenDigit]) {
    let givens = cells_of(digits.iter().filter(|it| it.odds > 0.0));
    let unpaired: CellSet = givens.iter().filter(|&cell| !givens.contains(opposite(cell))).collect();
    if givens.len() == digits.len() || 5 * unpaired.len() > givens.len() {
        return;
    }
    for cell in unpaired.iter() {
        let pair: Vec<_> = digits.iter_mut().filter(|it| [cell, opposite(cell)].contains(&it.cell)).collect();
        let odds = pair.iter().map(|it| it.odds).sum::<f32>().clamp(-SLIGHT / 2.0, SLIGHT / 2.0);
        pair.into_iter().for_each(|it| it.odds = odds);
    }
}

fn cells_of<'a>(digits: impl Iterator<Item = &'a SeenDigit>) -> CellSet {
    digits.map(|it| it.cell).collect()
}

fn is_puzzle(digits: &[&SeenDigit]) -> bool {
    let mut grid = Grid::EMPTY;
    digits.iter().for_each(|it| grid.set(it.cell, Some(it.digit)));
    matches!(solve(&grid), Solutions::One(_))
}

/// Whether these could be all the givens, but for the few that are picked out or misread.
fn could_be_givens(digits: &[&SeenDigit]) -> bool {
    digits.len() >= FEWEST_GIVENS - 3 && digits.iter().map(|it| it.digit).collect::<DigitSet>().len() >= 6
}
