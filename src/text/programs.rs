//! The forms of other programs, which announce themselves.

use super::fault::{Fault, Parsed};
use super::lines::Line;
use super::marks::{self, RawBoard};
use super::{cells, flat};
use crate::board::{Candidates, Cell, Digit, DigitSet, Grid, Position};

/// `:code:digits:grid:deleted:…`, where `+5` is played and a deleted candidate is digit, row, column.
pub(super) fn hodoku(line: Line) -> Option<Parsed> {
    let mut fields = line.text.trim_start().strip_prefix(':')?.split(':').skip(2);
    let grid = fields.next().filter(|grid| (60..=200).contains(&grid.len()) && !grid.contains(' '))?;
    let Some(mut position) = with_pluses(grid) else {
        return Some(Err(Fault::in_run(line, &cells::characters(&[&grid.replace('+', "")]))));
    };
    for triple in fields.next().unwrap_or("").split_whitespace() {
        let digits: Option<Vec<Digit>> = triple.chars().map(Digit::from_char).collect();
        let Some(&[digit, row, column]) = digits.as_deref() else {
            return Some(Err(Fault::new(line, "A deleted candidate is not a digit, a row and a column.")));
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

/// A board in one word of more than 81 characters.
pub(super) fn coded(word: &str) -> Option<RawBoard> {
    // Where `+` could be the empty cell, this is a board with cells too many.
    let is_played = word.len() <= 162 && word.contains('+') && word.contains(['.', '0']);
    let played = || is_played.then(|| with_pluses(word)).flatten().map(RawBoard::new);
    sudoku_wiki(word).or_else(|| all_candidates(word)).or_else(played)
}

/// `S9B`, then a base-36 pair for each cell: 1 to 9 given, 10 to 18 played, and above that a mask of candidates.
fn sudoku_wiki(word: &str) -> Option<RawBoard> {
    let pairs = word.strip_prefix("S9B").filter(|pairs| pairs.len() == 162)?;
    let mut position = Position::from(Grid::EMPTY);
    for cell in Cell::all() {
        match u16::from_str_radix(pairs.get(2 * cell.index()..2 * cell.index() + 2)?, 36).ok()? {
            given @ ..=9 => position.givens.set(cell, Digit::new(given as u8)),
            played @ ..=18 => position.entries.set(cell, Digit::new(played as u8 - 9)),
            mask @ ..=529 => position.notes[cell] = DigitSet::from_bits(mask - 18),
            _ => return None,
        }
    }
    if Cell::all().all(|cell| position.grid().get(cell).is_some() || !position.notes[cell].is_empty()) {
        marks::strike_unnoted(&mut position);
    }
    Some(RawBoard::new(position))
}

/// 729 characters: nine places for each cell, each with its digit or a blank.
fn all_candidates(word: &str) -> Option<RawBoard> {
    let in_place = |(index, byte): (usize, u8)| matches!(byte, b'.' | b'0') || byte == b'1' + (index % 9) as u8;
    if word.len() != 729 || !word.bytes().enumerate().all(in_place) {
        return None;
    }
    let listed =
        Candidates::from_fn(|cell| word[9 * cell.index()..][..9].chars().filter_map(Digit::from_char).collect());
    let mut position = Position::from(Grid::from_fn(|cell| listed[cell].only()));
    position.notes = Candidates::from_fn(|cell| if listed[cell].len() > 1 { listed[cell] } else { DigitSet::EMPTY });
    marks::strike_unnoted(&mut position);
    Some(RawBoard { pencilled: true, ..RawBoard::new(position) })
}

/// `version: 1`, a line break, and `value|notes|editable|` for each cell; and how many bytes that is.
pub(super) fn open_sudoku(start: Line) -> Option<(Parsed, usize)> {
    let (version, rest) = start.tail.strip_prefix("version: ")?.split_at_checked(1)?;
    let data = ["&#10;", "&#xA;", "&#xa;", "\n", " "].iter().find_map(|end| rest.strip_prefix(end))?;
    let length = data.bytes().take(flat::LONGEST).take_while(|byte| b"0123456789|,-".contains(byte)).count();
    let fields: Vec<&str> = data[..length].split_terminator('|').collect();
    let position = || {
        let mut position = Position::from(Grid::EMPTY);
        for (cell, fields) in Cell::all().zip((fields.len() == 3 * 81).then(|| fields.chunks(3))?) {
            let digit = Digit::new(marks::number(fields[0])?);
            if fields[2] == "0" { &mut position.givens } else { &mut position.entries }.set(cell, digit);
            position.notes[cell] = fields[1].chars().filter_map(Digit::from_char).filter(|_| version == "1").collect();
        }
        let found = RawBoard::new(position);
        Some(if version == "1" { found } else { found.assuming("The notes of this OpenSudoku version were left out.") })
    };
    let fault =
        || Fault::new(start, "This OpenSudoku game does not have a value, notes and a flag for each of 81 cells.");
    let parsed = || position().map(|found| vec![found]).ok_or_else(fault);
    (fields.len() > 9).then(|| (parsed(), start.tail.len() - data.len() + length))
}

/// The game id of Simon Tatham's Solo: `3x3:`, then digits, and `a` to `z` for 1 to 26 empty cells.
pub(super) fn solo(start: Line) -> Option<(Parsed, usize)> {
    let id = start.text.strip_prefix("3x3:")?;
    let length = id.bytes().take(200).take_while(|byte| matches!(byte, b'1'..=b'9' | b'a'..=b'z' | b'_')).count();
    let mut cells = String::new();
    for byte in id[..length].bytes().filter(|&byte| byte != b'_') {
        match byte {
            b'a'.. => cells.push_str(&".".repeat(usize::from(byte - b'a') + 1)),
            _ => cells.push(byte.into()),
        }
    }
    // After a comma come the cages or regions of a variant.
    let givens = cells.parse::<Grid>().ok().filter(|_| !id[length..].starts_with(','))?;
    Some((Ok(vec![RawBoard::new(givens)]), "3x3:".len() + length))
}

/// A line after a Simple Sudoku grid. It names a cell from 00 to 80.
pub(super) enum LoggedMove {
    /// `Iccd`
    Place(Cell, Option<Digit>),
    /// `Eccnn` and digits, where `nn` counts the cells of one gesture.
    Strike(Cell, DigitSet),
}

impl LoggedMove {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (kind, numbers) = text.trim_end().split_at_checked(1).filter(|(kind, _)| matches!(*kind, "I" | "E"))?;
        let (cell, rest) = numbers.split_at_checked(2).filter(|_| numbers.bytes().all(|it| it.is_ascii_digit()))?;
        let cell = Cell::new(cell.parse().ok()?)?;
        match (kind, rest.len()) {
            ("I", 1) => Some(Self::Place(cell, Digit::new(marks::number(rest)?))),
            ("E", 3..) => Some(Self::Strike(cell, marks::digit_set(&rest[2..])?)),
            _ => None,
        }
    }

    pub(super) fn apply(self, position: &mut Position) {
        match self {
            Self::Place(cell, digit) if position.givens.get(cell).is_none() => position.entries.set(cell, digit),
            Self::Place(..) => {}
            Self::Strike(cell, digits) => position.struck[cell] |= digits,
        }
    }
}

/// The nine lines of SadMan's `[PencilMarks]`, each with nine fields.
pub(super) fn pencil_marks(heading: Line) -> Option<Candidates> {
    let mut notes = Vec::new();
    for line in heading.onwards().skip(1).take(9) {
        let fields: Option<Vec<DigitSet>> = line.text.split(',').map(|it| marks::digit_set(it.trim())).collect();
        notes.extend(fields.filter(|fields| fields.len() == 9)?);
    }
    (notes.len() == 81).then(|| Candidates::from_fn(|cell| notes[cell.index()]))
}
