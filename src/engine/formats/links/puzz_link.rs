//! puzz.link and pzv.jp: `?sudoku/9/9/`, then a hex digit for a cell, and `g` to `z` for 1 to 20 empty cells.

use super::{runs, with_cells};
use crate::engine::board::Rules;
use crate::engine::formats::{BoardResult, Problem, Variant};
use crate::language::text;

pub(in crate::engine::formats) fn read(link: &str) -> Option<BoardResult> {
    let (_, path) = link.split_once("?sudoku/").or_else(|| link.split_once("?sudoku_edit/"))?;
    let mut parts = path.split(['/', '&', '#']).skip_while(|flag| flag.contains(':'));
    let mut side = || parts.next()?.parse::<u8>().ok().map(usize::from);
    Some(match (side()?, side()?) {
        // `v:` says that the puzzle has rules which the link does not hold.
        _ if path.split('/').any(|flag| flag.starts_with("v:")) => Err(Variant::Unnamed.into()),
        (size @ 4..=9, height) if height == size => board(size, parts.next().unwrap_or("")),
        (width, height) => Err(Variant::Size(width, height).into()),
    })
}

fn board(size: usize, code: &str) -> BoardResult {
    let mut cells = runs(code, b'g').ok_or(Problem::DamagedLink)?;
    // The empty cells at the end need not be counted, or counted exactly.
    let lacks_a_row = cells.len() <= size * (size - 1);
    if cells.iter().skip(size * size).all(|&cell| cell == 0) {
        cells.resize(size * size, 0);
    }
    let remark = lacks_a_row.then_some(text!(ReadLinkEndsEarly));
    Ok(with_cells(Rules::of_size(size)?, &cells)?.assuming_all(remark))
}
