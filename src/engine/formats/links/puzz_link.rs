//! puzz.link and pzv.jp: `?sudoku/9/9/`, then a hex digit for a cell, and `g` to `z` for 1 to 20 empty cells.

use super::{BoardResult, from_cells};
use crate::engine::formats::problem::Problem;

pub(super) fn read(link: &str) -> Option<BoardResult> {
    let (_, path) = link.split_once("?sudoku/").or_else(|| link.split_once("?sudoku_edit/"))?;
    let mut parts = path.split(['/', '&', '#']).skip_while(|flag| flag.ends_with(':'));
    let mut side = || parts.next()?.parse::<u8>().ok().map(usize::from);
    Some(match (side()?, side()?) {
        (9, 9) => board(parts.next().unwrap_or("")),
        (width, height) => Err(Problem::Size(width, height)),
    })
}

fn board(code: &str) -> BoardResult {
    let mut cells = Vec::new();
    for symbol in code.bytes().take(82) {
        match symbol {
            b'0'..=b'9' => cells.push(symbol - b'0'),
            b'g'..=b'z' => cells.resize(cells.len() + usize::from(symbol - b'f'), 0),
            _ => return Err(Problem::DamagedLink),
        }
    }
    // The empty cells at the end need not be counted, or counted exactly.
    let lacks_a_row = cells.len() <= 72;
    if cells.iter().skip(81).all(|&cell| cell == 0) {
        cells.resize(81, 0);
    }
    let remark = lacks_a_row.then_some("This link ends before the board's last row, so it may be cut short.");
    Ok(from_cells(&cells)?.assuming_all(remark))
}
