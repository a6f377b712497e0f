//! Some apps shade the givens' cells. That shading lies over tinted boxes and lit rows, so it is looked for as a step
//! in colour from one cell of a box to another.

use super::{SeenDigit, cells_of, could_be_givens};
use crate::engine::board::{Cell, CellSet, Rules};
use crate::engine::picture::board_image::BoardImage;
use crate::engine::picture::pixels::Rgb;

pub(super) fn weigh(board: &BoardImage, digits: &mut [SeenDigit]) {
    let empty = !cells_of(digits.iter());
    let Some(step) = shading(board, digits, empty) else { return };
    let grounds = |cells: CellSet| cells.iter().map(|cell| board.shade(cell));
    let shaded = shaded_by(board, step);
    for it in digits {
        let is_over_another = grounds(CellSet::ALL).any(|other| is_step(board.shade(it.cell) - other, step));
        let is_under_another = grounds(!empty).any(|other| is_step(other - board.shade(it.cell), step));
        let is_bare = is_under_another || grounds(empty).any(|other| (other - board.shade(it.cell)).norm() < 4.0);
        it.odds += match (is_over_another, is_bare) {
            (true, false) => 11.0,
            (false, true) => -10.0,
            (true, true) if shaded.contains(it.cell) => 0.0,
            (true, true) => -7.0,
            // Its ground is the selection's.
            (false, false) => -4.0,
        };
    }
}

/// A light that is laid over both cells shortens the step.
fn is_step(difference: Rgb, step: Rgb) -> bool {
    let share = (difference.dot(&step) / step.norm_squared()).clamp(0.72, 1.05);
    (difference - step * share).norm() < (0.12 * step.norm()).max(3.5)
}

fn box_mates(cell: Cell) -> impl Iterator<Item = Cell> {
    (Rules::classic().region_of(cell).cells() - CellSet::of(cell)).iter()
}

/// The cells that are this step away from another of their box.
fn shaded_by(board: &BoardImage, step: Rgb) -> CellSet {
    let ground = |cell: Cell| board.shade(cell);
    Cell::all().filter(|&cell| box_mates(cell).any(|other| is_step(ground(cell) - ground(other), step))).collect()
}

/// A step that many digits have taken, all over the board, and no empty cell.
fn shading(board: &BoardImage, digits: &[SeenDigit], empty: CellSet) -> Option<Rgb> {
    let steps = digits.iter().flat_map(|it| box_mates(it.cell).map(|other| board.shade(it.cell) - board.shade(other)));
    let steps = steps.filter(|step| step.norm() > 15.0);
    // A selection lights a row, a column and a box, and one cell in each other box.
    let is_all_over = |cells: CellSet| {
        Rules::classic().regions().iter().filter(|block| (cells & block.cells()).len() >= 2).count() >= 6
    };
    let judged = steps.map(|step| (step, shaded_by(board, step))).filter(|&(step, shaded)| {
        let on_shade: Vec<_> = digits.iter().filter(|it| shaded.contains(it.cell)).collect();
        // With hardly an empty cell to go by, the givens are the fewer.
        let is_outnumbered = |bare: CellSet| is_all_over(bare) && (empty.len() > 8 || bare.len() > shaded.len());
        (shaded & empty).len() <= 1
            && could_be_givens(&on_shade)
            && is_all_over(shaded)
            && is_outnumbered(shaded_by(board, -step))
    });
    judged.max_by_key(|(_, shaded)| shaded.len()).map(|(step, _)| step)
}
