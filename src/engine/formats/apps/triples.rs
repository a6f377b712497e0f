//! A list of row, column and digit: `1 2 3`, `123`, `clue(1,2,3).` or `r1c2=3`.

use crate::engine::board::{Cell, Digit, FEWEST_GIVENS, Grid};
use crate::engine::formats::{RawBoard, TextLine, lines};
use crate::language::{Text, text};

/// The board, if the text is such a list and nothing but titles besides.
pub(in crate::engine::formats) fn read(first: TextLine) -> Option<RawBoard> {
    let is_listed = |line: &TextLine| lines::has_digit(line.text) && !line.is_comment();
    let listed: Vec<&str> = first.onwards().filter(is_listed).map(|line| line.text.trim()).take(200).collect();
    let letters = |text: &str| text.split(|it: char| !it.is_alphabetic()).find(|it| !it.is_empty()).map(str::to_owned);
    let usual = letters(listed.get(listed.len() / 2)?);
    let mut triples = Vec::new();
    for &line in &listed {
        let digits = line.bytes().filter(u8::is_ascii_digit).count();
        let is_title = lines::has_word(line) && letters(line) != usual && digits < 17;
        let is_count = triples.is_empty() && line.len() <= 2;
        if !is_title && !is_count {
            triples.extend(in_line(line, listed.len() <= 2)?);
        }
    }
    // A board's size may stand above a list that starts with the top rows, and contests end a list with zeros.
    if matches!(triples[..], [[9, 3, 3], [..=2, ..], ..]) {
        triples.remove(0);
    }
    triples.pop_if(|last| *last == [0; 3]);
    board(&triples)
}

/// None if the line could as well be a row of a grid.
fn in_line(line: &str, is_whole_list: bool) -> Option<Vec<[u8; 3]>> {
    let has_blanks = line.replace(").", ")").contains(['.', '*', '?', '+', '|']) || line.contains(",,");
    // Broken JSON or XML may have lost some of its cells.
    let is_document = line.contains('<') || line.contains("\":");
    let runs: Vec<&str> = line.split(|it: char| !it.is_ascii_digit()).filter(|run| !run.is_empty()).collect();
    let is_packed = runs.iter().all(|run| run.len() == 3);
    let is_grouped = runs.len() == 3 || is_whole_list || line.contains([')', ']', '}', '=']);
    let is_spaced = runs.iter().all(|run| run.len() == 1) && runs.len().is_multiple_of(3) && is_grouped;
    let triple = |digits: &[u8]| [digits[0] - b'0', digits[1] - b'0', digits[2] - b'0'];
    (!has_blanks && !is_document && (is_packed || is_spaced))
        .then(|| runs.concat().as_bytes().chunks_exact(3).map(triple).collect())
}

/// None unless each triple has a cell of its own, which the digits of a grid all but never come to.
pub(in crate::engine::formats) fn board(triples: &[[u8; 3]]) -> Option<RawBoard> {
    // Only a list of all the cells has the empty ones.
    if triples.len() < FEWEST_GIVENS || (triples.len() != 81 && triples.iter().any(|[.., digit]| *digit == 0)) {
        return None;
    }
    let places: Vec<[usize; 2]> = triples.iter().map(|&[row, column, _]| [row.into(), column.into()]).collect();
    let (cells, remark) = cells_at(&places)?;
    let mut givens = Grid::EMPTY;
    cells.into_iter().zip(triples).for_each(|(cell, [.., digit])| givens.set(cell, Digit::new(*digit)));
    let board = RawBoard::new(givens).assuming_all(remark);
    // 27 triples are 81 digits, and so a grid too.
    (triples.len() != 27 || board.is_plausible()).then_some(board)
}

/// The cells at these rows and columns, counted from 0 or from 1, and a remark if nothing shows which. None if one is
/// off the board or comes twice.
pub(in crate::engine::formats) fn cells_at(places: &[[usize; 2]]) -> Option<(Vec<Cell>, Option<Text>)> {
    let has = |number| places.as_flattened().contains(&number);
    let base = usize::from(!has(0));
    let mut cells = Vec::new();
    for [row, column] in places.iter().map(|place| place.map(|number| number - base)) {
        cells.push((row < 9 && column < 9).then(|| Cell::meeting(row, column)).filter(|it| !cells.contains(it))?);
    }
    Some((cells, (!has(0) && !has(9)).then_some(text!(ReadCountedFromOne))))
}
