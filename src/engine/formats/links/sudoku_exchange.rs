//! Sudoku Exchange's short `?s=`. Its long one spells the board out.

use super::{from_cells, parameter};
use crate::engine::formats::{BoardResult, Problem};

pub(in crate::engine::formats) fn read(link: &str) -> Option<BoardResult> {
    // Digits alone are the long form, cut short.
    let is_short = |code: &&str| code.len() < 81 && code.contains(|it: char| it.is_ascii_alphabetic());
    let (cells, rest) = short_cells(parameter(link, "s").filter(is_short)?);
    let board = if rest.is_empty() { from_cells(&cells) } else { Err(Problem::DamagedLink) };
    // Other sites have an `s` too, but it does not come to just 81 cells with a puzzle's digits.
    let looks_like_board = link.contains("sudokuexchange") || board.as_ref().is_ok_and(|board| board.is_plausible());
    looks_like_board.then_some(board)
}

/// The cells up to the 81st, and the rest of the code. A symbol's units are a cell, and its tens the empty cells after it.
pub(super) fn short_cells(code: &str) -> (Vec<u8>, &str) {
    let mut cells = Vec::new();
    for (at, symbol) in code.bytes().enumerate() {
        let number = match symbol {
            _ if cells.len() >= 81 => return (cells, &code[at..]),
            b'0'..=b'9' => symbol - b'0',
            b'A'..=b'Z' => symbol - b'A' + 10,
            b'a'..=b'x' => symbol - b'a' + 36,
            _ => return (cells, &code[at..]),
        };
        cells.push(number % 10);
        cells.resize(cells.len() + usize::from(number / 10), 0);
    }
    (cells, "")
}
