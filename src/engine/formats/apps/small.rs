//! Small boards of another size. Their rows are too short for the free-form readers to notice.

use crate::engine::formats::diagnosis::BoardError;
use crate::engine::formats::lines::{self, TextLine};
use crate::engine::formats::problem::Problem;
use crate::engine::formats::split;
use crate::engine::formats::values;

/// The refusal of a text whose only rows make a 4×4 or a 6×6 board.
pub(in crate::engine::formats) fn refusal(first: TextLine) -> Option<BoardError> {
    let is_row = |line: &TextLine| {
        let has_cells = lines::has_digit(line.text) || line.text.contains(['.', ',', ';', '\t']);
        has_cells && line.text.trim_matches(' ').len() > 2 && !lines::has_word(line.text) && !line.text.contains("---")
    };
    let rows: Vec<TextLine> = first.onwards().filter(is_row).take(7).collect();
    let side = Some(rows.len()).filter(|side| matches!(side, 4 | 6))?;
    let fits = |cells: Vec<&str>| cells.len() == side && cells.iter().all(|cell| values::is_cell(cell));
    let is_as_wide = |row: &TextLine| {
        let tokens = split::tokens(row.text);
        fits(split::characters(&tokens))
            || fits(tokens)
            || [',', ';', '\t'].iter().any(|&it| fits(split::fields(row.text, it)))
    };
    rows.iter().all(is_as_wide).then(|| BoardError::new(rows[0], Problem::of_side(side)))
}
