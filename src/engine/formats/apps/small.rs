//! Small boards of another size. Their rows are too short for the free-form readers to notice.

use crate::engine::formats::cells;
use crate::engine::formats::fault::Fault;
use crate::engine::formats::lines::{self, Line};
use crate::engine::formats::marks;
use crate::engine::formats::problem::Problem;

/// The refusal of a text whose only rows make a 4×4 or a 6×6 board.
pub(in crate::engine::formats) fn refusal(first: Line) -> Option<Fault> {
    let is_row = |line: &Line| {
        let has_cells = lines::has_digit(line.text) || line.text.contains(['.', ',', ';', '\t']);
        has_cells && line.text.trim_matches(' ').len() > 2 && !lines::has_word(line.text) && !line.text.contains("---")
    };
    let rows: Vec<Line> = first.onwards().filter(is_row).take(7).collect();
    let side = Some(rows.len()).filter(|side| matches!(side, 4 | 6))?;
    let fits = |cells: Vec<&str>| cells.len() == side && cells.iter().all(|cell| marks::is_cell(cell));
    let is_as_wide = |row: &Line| {
        let tokens = cells::tokens(row.text);
        fits(cells::characters(&tokens))
            || fits(tokens)
            || [',', ';', '\t'].iter().any(|&it| fits(cells::fields(row.text, it)))
    };
    rows.iter().all(is_as_wide).then(|| Fault::new(rows[0], Problem::of_side(side)))
}
