//! OpenSudoku's game data: `version: N`, a line break, and `value|notes|editable|` for each cell.
//!
//! Version 1 lists the notes, later ones have a mask, and version 4 has two: for the corners and for the centre.

use crate::engine::board::{Cell, Digit, DigitSet, Grid, Position};
use crate::engine::formats::{BoardError, Parsed, RawBoard, TextLine, flat, values};
use crate::language::text;

/// The game that starts here, and how many bytes it takes.
pub(in crate::engine::formats) fn read(start: TextLine) -> Option<(Vec<Parsed>, usize)> {
    let (version, rest) = start.tail.strip_prefix("version: ")?.split_at_checked(1)?;
    let version = values::number(version)?;
    // The line break is still escaped in a scrap of XML, which no parser has seen.
    let data = ["&#10;", "&#xA;", "&#xa;", "\\n", "\n", " "].iter().find_map(|end| rest.strip_prefix(end))?;
    let length = data.bytes().take(flat::MAX_RUN_BYTES).take_while(|byte| b"0123456789|,-".contains(byte)).count();
    let fields: Vec<&str> = data[..length].split_terminator('|').collect();
    (fields.len() > 9).then(|| {
        let position = if version > 4 {
            Err(text!(ReadOpenSudokuNewer))
        } else {
            position(version, fields).ok_or(text!(ReadOpenSudokuDamaged))
        };
        let parsed = position.map(|it| vec![RawBoard::new(it)]).map_err(|problem| BoardError::new(start, problem));
        (vec![parsed], start.tail.len() - data.len() + length)
    })
}

fn position(version: u8, mut fields: Vec<&str>) -> Option<Position> {
    let each = if version == 4 { 4 } else { 3 };
    if fields.len() != 81 * each {
        // The bar after the notes may be doubled.
        fields.retain(|field| !field.is_empty());
    }
    let mut position = Position::from(Grid::EMPTY);
    for (cell, fields) in Cell::all().zip((fields.len() == 81 * each).then(|| fields.chunks(each))?) {
        let [value, notes @ .., editable] = fields else { return None };
        let grid = if *editable == "0" { &mut position.givens } else { &mut position.entries };
        grid.set(cell, Digit::new(values::number(value)?));
        for notes in notes {
            position.notes[cell] |= match notes.parse() {
                Ok(mask) if version > 1 => DigitSet::from_bits(mask),
                _ => notes.chars().filter_map(Digit::from_char).collect(),
            };
        }
    }
    Some(position)
}
