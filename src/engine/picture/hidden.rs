//! Cells that the picture may not show: those under a menu or a thumb, and those lost in glare.

use super::board_image::BoardImage;
use super::cell_image::median;
use super::grid::{self, Pyramid};
use super::pixels::luminance;
use crate::engine::board::{Cell, CellSet, FEWEST_GIVENS, Grid, Rules};

/// The cells around which the grid's lines stop, although they are plain elsewhere.
pub(super) fn covered(board: &BoardImage, pyramid: &Pyramid) -> CellSet {
    let edges = grid::inner_edges(&board.mesh, pyramid);
    let is_box_line = |&[a, b]: &[Cell; 2]| !Rules::classic().region_of(a).cells().contains(b);
    let usual = |of_boxes: bool| {
        let mut contrasts: Vec<_> = edges.iter().filter(|it| is_box_line(&it.0) == of_boxes).map(|it| it.1).collect();
        contrasts.sort_by(f32::total_cmp);
        // Not the median, since a dialog may cover half of the board.
        contrasts[contrasts.len() * 3 / 4]
    };
    let faintest = 0.17 * usual(false).min(usual(true));
    let missing: Vec<_> = edges.iter().filter(|(_, contrast)| *contrast < faintest).map(|(cells, _)| cells).collect();
    let is_unruled = |cell: &Cell| missing.iter().filter(|cells| cells.contains(cell)).count() >= 2;
    let under: Vec<_> = missing.iter().copied().filter(|cells| cells.iter().any(is_unruled)).collect();
    // A highlight or a blur can hide thin lines too, but leaves the box lines and the digits.
    let breaks_box_line = under.iter().any(|cells| is_box_line(cells) && cells.iter().all(is_unruled));
    let unruled = || Cell::all().filter(is_unruled);
    let is_blank = unruled().count() >= 4 && unruled().all(|cell| !board.prediction(cell).is_clear());
    let is_covered = faintest > 0.3 && (breaks_box_line || is_blank);
    under.into_iter().flatten().copied().filter(|_| is_covered).collect()
}

/// Where to look for the given that a puzzle lacks: in glare, and in the gaps of a pattern that is otherwise symmetric.
pub(super) fn likely_gaps(board: &BoardImage, givens: &Grid) -> CellSet {
    let filled = givens.filled();
    let gaps = filled.iter().map(|cell| Rules::classic().opposite(cell)).collect::<CellSet>() - filled;
    let is_symmetric = gaps.len() <= 3 && filled.len() >= FEWEST_GIVENS;
    let glare = (!filled).iter().filter(|&cell| !board.is_screenshot && is_in_glare(board, cell)).collect();
    if is_symmetric { gaps | glare } else { glare }
}

fn is_in_glare(board: &BoardImage, cell: Cell) -> bool {
    let light = |cell: Cell| luminance(board.cell(cell).ground);
    let is_near = |other: &Cell| other.row().abs_diff(cell.row()).max(other.column().abs_diff(cell.column())) <= 2;
    light(cell) > median(Cell::all().filter(is_near).map(light)) + 25.0
}
