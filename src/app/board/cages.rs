//! How a Killer's cages are shown: their hues, their outlines and their sums.

use std::fmt::Write;

use crate::engine::board::{Cage, Cell, CellSet, Rules};

/// The palette's hues, those that are easiest to tell apart first.
const HUES: [usize; 9] = [0, 1, 2, 3, 4, 5, 7, 6, 8];
/// So many are taken in turn. The others are for a cage whose neighbours have all of those.
const USUAL_HUES: usize = 6;
/// In place of a hue, for a cell that is in no cage.
const UNCAGED: usize = 10;

/// In hundredths of a cell: how far an outline keeps from the cell's edge, and the room that it leaves for the sum.
const INSET: isize = 7;
const SUM_HEIGHT: isize = 30;
const SUM_WIDTHS: [isize; 2] = [24, 40];

/// The cells of each hue: a Killer's cages, and else the regions.
pub(crate) fn grounds(rules: &Rules) -> Vec<(CellSet, usize)> {
    if !rules.has_cages() {
        return rules.regions().iter().map(|region| (region.cells(), region.number())).collect();
    }
    let mut grounds: Vec<(CellSet, usize)> = Vec::new();
    for cage in rules.cages() {
        let shared = |near: CellSet, hue| grounds.iter().filter(|it| it.1 == hue && !(it.0 & near).is_empty()).count();
        // It goes by the cage's place, so that the others keep their hues while a puzzle is typed in.
        let first = 2 * cage.corner().row() + cage.corner().column();
        let hues = (0..USUAL_HUES).map(|turn| HUES[(first + turn) % USUAL_HUES]).chain(HUES);
        let hue = hues.min_by_key(|&hue| (shared(cage.cells.beside(), hue), shared(around(cage.cells), hue)));
        grounds.push((cage.cells, hue.unwrap_or(UNCAGED)));
    }
    grounds.push((rules.cells() - rules.caged_cells(), UNCAGED));
    grounds
}

/// The cells that share a side or a corner with any of these.
fn around(cells: CellSet) -> CellSet {
    let touch =
        |one: Cell, other: Cell| one.row().abs_diff(other.row()).max(one.column().abs_diff(other.column())) <= 1;
    Cell::all().filter(|&cell| cells.iter().any(|own| touch(own, cell))).collect()
}

/// What is written in the cell's corner: its cage's sum, in brackets where a further piece of that cage begins.
pub(crate) fn label(rules: &Rules, cell: Cell) -> Option<String> {
    let cage = rules.cage_of(cell)?;
    if cage.corner() == cell {
        return Some(cage.sum.to_string());
    }
    let piece = (1..cage.cells.len()).fold(CellSet::of(cell), |piece, _| around(piece) & cage.cells);
    (piece.first() == Some(cell)).then(|| format!("({})", cage.sum))
}

/// A path just inside the cage's edge, in hundredths of a cell. Cells that touch only at a corner are tied across it.
pub(super) fn outline(cage: Cage) -> String {
    let mut path = String::new();
    for cell in cage.cells {
        let (x, y) = (cell.column() as isize, cell.row() as isize);
        let has = |(right, down): (isize, isize)| {
            let place = usize::try_from(y + down).ok().zip(usize::try_from(x + right).ok());
            place.is_some_and(|(row, column)| row.max(column) < 9 && cage.cells.contains(Cell::meeting(row, column)))
        };
        let point = |right: isize, down: isize| format!("{} {}", 100 * x + 50 + right, 100 * y + 50 + down);
        for out @ (out_x, out_y) in [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().filter(|&side| !has(side)) {
            let end = |(along_x, along_y): (isize, isize)| {
                let reach = match (has((along_x, along_y)), has((along_x + out_x, along_y + out_y))) {
                    (true, true) => 50 + INSET,
                    (true, false) => 50,
                    _ if cell != cage.corner() || along_x + along_y > 0 || out_x + out_y > 0 => 50 - INSET,
                    _ if out == (0, -1) => 50 - SUM_WIDTHS[usize::from(cage.sum > 9)],
                    _ => 50 - SUM_HEIGHT,
                };
                point(out_x * (50 - INSET) + along_x * reach, out_y * (50 - INSET) + along_y * reach)
            };
            let _ = write!(path, "M{}L{}", end((-out_y.abs(), -out_x.abs())), end((out_y.abs(), out_x.abs())));
        }
        for right in [-1, 1].into_iter().filter(|&right| has((right, 1)) && !has((right, 0)) && !has((0, 1))) {
            let _ = write!(path, "M{}L{}", point(right * 36, 36), point(right * 64, 64));
        }
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::board::{Kind, Puzzle};
    use crate::engine::generate::Level;

    #[test]
    fn no_cage_has_the_hue_of_one_that_it_touches() {
        for seed in 0..20 {
            let grounds = grounds(&Puzzle::generate(Kind::Killer, Level::Medium, seed).unwrap().rules);
            for &(cells, hue) in &grounds {
                let near = around(cells) - cells;
                assert!(grounds.iter().all(|other| other.1 != hue || (other.0 & near).is_empty()), "{seed}");
            }
        }
    }

    #[test]
    fn a_piece_of_a_cage_repeats_its_sum_unless_it_touches_the_rest() {
        let rules = Rules::classic().with_cage(12, &[0, 10, 40]).unwrap();
        let labels = [0, 10, 40, 1].map(|index| label(&rules, Cell::at(index)));
        assert_eq!(labels, [Some("12".to_owned()), None, Some("(12)".to_owned()), None]);
        assert!(outline(rules.cages()[0]).contains("M86 86L114 114"));
    }
}
