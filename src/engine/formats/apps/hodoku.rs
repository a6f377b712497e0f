//! HoDoKu's line: `:code:digits:grid:deleted:…`, where `+5` is played and a deleted candidate is digit, row, column.

use crate::engine::board::{Cell, Digit, Grid, Position};
use crate::engine::formats::{BoardError, Parsed, RawBoard, TextLine, split};
use crate::language::text;

pub(in crate::engine::formats) fn read(line: TextLine) -> Option<Parsed> {
    let mut fields = line.text.trim_start().strip_prefix(':')?.split(':').skip(2);
    let grid = fields.next().filter(|grid| (60..=200).contains(&grid.len()) && !grid.contains(' '))?;
    let Some(mut position) = with_pluses(grid) else {
        return Some(Err(BoardError::in_run(line, &split::characters(&[&grid.replace('+', "")]))));
    };
    for triple in fields.next().unwrap_or("").split_whitespace() {
        let digits: Option<Vec<Digit>> = triple.chars().map(Digit::from_char).collect();
        let Some(&[digit, row, column]) = digits.as_deref() else {
            return Some(Err(BoardError::new(line, text!(ReadHodokuBadCandidate))));
        };
        position.struck[Cell::meeting(row.index(), column.index())].insert(digit);
    }
    Some(Ok(vec![RawBoard::new(position)]))
}

fn with_pluses(text: &str) -> Option<Position> {
    let mut position = Position::from(text.replace('+', "").parse::<Grid>().ok()?);
    for (pluses, (at, _)) in text.match_indices('+').enumerate() {
        let cell = Cell::new(at - pluses)?;
        position.entries.set(cell, Some(position.givens.get(cell)?));
        position.givens.set(cell, None);
    }
    Some(position)
}

/// The grid's field by itself.
pub(in crate::engine::formats) fn bare_grid(word: &str) -> Option<RawBoard> {
    // Where `+` could be the empty cell, this is a board with cells too many.
    let is_played = word.len() <= 162 && word.contains('+') && word.contains(['.', '0']);
    is_played.then(|| with_pluses(word))?.map(RawBoard::new)
}
