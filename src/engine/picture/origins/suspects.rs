//! Lets the solver check the split. Givens with many solutions, where all the digits together have one, are suspect.

use super::SeenDigit;
use crate::engine::board::{CellSet, DigitSet, Grid};
use crate::engine::picture::board_image::BoardImage;
use crate::engine::search::{Solutions, solve};

/// The entries that may be the givens which a puzzle lacks.
pub(in crate::engine::picture) struct Suspects {
    pub(in crate::engine::picture) cells: CellSet,
    /// The givens with the suspects added, and their solution, if that is likelier than the split as it was read.
    pub(in crate::engine::picture) mended: Option<(Grid, Grid)>,
}

/// For givens that have many solutions.
pub(in crate::engine::picture) fn suspects(board: &BoardImage, digits: &[SeenDigit], givens: Grid) -> Option<Suspects> {
    let (given, others): (Vec<_>, Vec<_>) = digits.iter().partition(|it| givens.get(it.cell).is_some());
    let typed: Vec<_> = others.into_iter().filter(|it| board.prediction(it.cell).handwriting < 0.0).collect();
    let completed_by = |added: &[&SeenDigit]| {
        let mut all = givens;
        added.iter().for_each(|it| all.set(it.cell, Some(it.digit)));
        if let Solutions::One(solution) = solve(&all) { Some((all, solution)) } else { None }
    };
    // A highlight's ground is under digits of one value only, and hides how the app sets its givens apart.
    let is_highlighted = |it: &&SeenDigit| {
        digits.iter().all(|other| other.digit == it.digit || (other.ground - it.ground).norm() > 20.0)
    };
    let highlighted: Vec<_> = typed.iter().copied().filter(is_highlighted).collect();
    let ((all, solution), typed) = [highlighted, typed].into_iter().find_map(|it| Some((completed_by(&it)?, it)))?;
    // A player's own digits are of many values, and in an ink of their own. A font's quirk or a highlight is not.
    let is_of_few_values = typed.iter().map(|it| it.digit).collect::<DigitSet>().len() <= 2;
    let in_same_ink = typed.iter().filter(|it| given.iter().any(|other| it.has_ink(other.ink))).count();
    let is_likelier = is_of_few_values || 2 * in_same_ink > typed.len();
    Some(Suspects { cells: all.differing(&givens), mended: is_likelier.then_some((all, solution)) })
}
