//! SudokuPad's own links: `/scf` for a plain grid, and `/scl` or `/ctc` for lz-string of JSON.

use super::f_puzzles::PACKED_JSON;
use super::{BoardResult, after_mark, from_cells, sudoku_exchange};
use crate::engine::formats::document;
use crate::engine::formats::problem::Problem;
use crate::engine::formats::unpack::Unpacker;
use crate::engine::formats::variant::Variant;

const SHORTENED: &str =
    "This is SudokuPad's shortened form, which Nonet cannot read. Open it, and copy the puzzle's digits from there.";

/// A puzzle's id may start with the same letters, but is shorter than any board.
const MAX_ID_BYTES: usize = 16;

pub(super) fn read(link: &str, unpacker: &mut Unpacker) -> Option<BoardResult> {
    let is_site = link.contains("sudokupad") || link.contains("crackingthecryptic");
    let code = |mark| after_mark(link, mark).filter(|code| code.len() > MAX_ID_BYTES);
    if let Some(code) = code("scf").filter(|_| is_site) {
        return Some(plain(code));
    }
    let code = code("scl").or_else(|| code("ctc")).filter(|code| is_site || code.starts_with(PACKED_JSON))?;
    Some(unpacker.lz_string(code).and_then(|json| match document::unpacked(&json) {
        Err(Problem::DamagedLink) => Err(Problem::Other(SHORTENED)),
        board => board,
    }))
}

fn plain(code: &str) -> BoardResult {
    let (cells, flags) = sudoku_exchange::short_cells(code);
    match flags.chars().next() {
        Some('x') => Err(Variant::DIAGONAL.into()),
        Some('w') => Err(Variant::WINDOKU.into()),
        _ => from_cells(&cells),
    }
}
