//! Boards from bytes, and boards to text.

mod write;

use std::borrow::Cow;

pub(crate) use write::{Form, write};

use crate::board::{Cell, Digit, Grid, Position};

/// What a file holds.
#[derive(Clone, Debug)]
pub struct Reading {
    boards: Vec<Board>,
    remarks: Vec<String>,
}

impl Reading {
    /// The boards in the file's order; there is at least one.
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// What the reader assumed, and then the boards that it could not read, as sentences in a player's words.
    pub fn remarks(&self) -> Vec<String> {
        self.remarks.clone()
    }
}

/// One board of a file.
#[derive(Clone, Debug)]
pub struct Board {
    givens: Grid,
    title: Option<Box<str>>,
    /// Boxed, because a collection has many boards and few of them have any.
    progress: Option<Box<Position>>,
}

impl Board {
    /// The puzzle, with any progress that the file holds.
    pub fn position(&self) -> Position {
        self.progress.as_deref().cloned().unwrap_or_else(|| self.givens.into())
    }

    /// What the file calls the board, cut to about 60 characters.
    pub(crate) fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    pub(crate) fn givens(&self) -> Grid {
        self.givens
    }

    /// Whether the file holds entries, notes or struck candidates for it.
    pub(crate) fn has_progress(&self) -> bool {
        self.progress.is_some()
    }
}

/// Why a file was refused, in a player's words.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(Cow<'static, str>);

/// The refusal for a file of this size, if it is too large to read.
pub(crate) fn refuse_size(bytes: u64) -> Option<ReadError> {
    const TOO_LARGE: &str = "This file is larger than 64 MiB, the most that Nonet opens. Split it into smaller files.";
    (bytes > 64 << 20).then_some(ReadError(Cow::Borrowed(TOO_LARGE)))
}

/// Reads the boards in a file.
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    read_with_progress(bytes, &mut |_| {})
}

/// As [`read`], calling `progress` with the percentage done whenever that changes.
pub(crate) fn read_with_progress(bytes: &[u8], progress: &mut dyn FnMut(u8)) -> Result<Reading, ReadError> {
    refuse_size(bytes.len() as u64).map_or(Ok(()), Err)?;
    let text = String::from_utf8_lossy(bytes);
    let (mut boards, mut remarks, mut cells) = (Vec::new(), Vec::new(), Vec::new());
    for (index, line) in text.lines().enumerate() {
        let row: Vec<&str> = line.split([' ', '|']).filter(|word| !word.is_empty()).collect();
        if let Some(position) = hodoku(line) {
            boards.push(Board { givens: position.givens, title: None, progress: Some(position.into()) });
        } else if let Some(givens) = line.split([' ', ',', ':', '=']).find_map(|word| word.parse().ok()) {
            boards.push(Board { givens, title: None, progress: None });
        } else if line.contains(|symbol: char| symbol.is_ascii_digit()) && !line.starts_with('#') {
            let numbers = row.iter().map(|word| if *word == "#" { Ok(0) } else { word.parse::<i8>() });
            match numbers.collect::<Result<Vec<_>, _>>() {
                Ok(numbers) if numbers.len() == 9 && numbers.iter().all(|n| (-9..=9).contains(n)) => {
                    cells.extend(numbers);
                }
                _ => remarks.push(format!("Line {} is not a row of nine cells.", index + 1)),
            }
        }
        if cells.len() == 81 {
            let signed = |sign: i8| Grid::from_fn(|cell| Digit::new((sign * cells[cell.index()]).max(0) as u8));
            let position = Position { entries: signed(-1), ..signed(1).into() };
            let progress = (position.entries != Grid::EMPTY).then(|| position.into());
            boards.push(Board { givens: signed(1), title: None, progress });
            cells.clear();
        }
    }
    progress(100);
    if boards.is_empty() {
        return Err(ReadError(remarks.into_iter().next().map_or("This file holds no board.".into(), Cow::Owned)));
    }
    Ok(Reading { boards, remarks })
}

fn hodoku(line: &str) -> Option<Position> {
    let mut fields = line.strip_prefix(':')?.split(':').skip(2);
    let marked = fields.next()?;
    let mut position = Position::from(marked.replace('+', "").parse::<Grid>().ok()?);
    for (pluses, (at, _)) in marked.match_indices('+').enumerate() {
        let cell = Cell::new(at - pluses)?;
        position.entries.set(cell, position.givens.get(cell));
        position.givens.set(cell, None);
    }
    for triple in fields.next().unwrap_or("").split_whitespace() {
        let mut digits = triple.chars().map(Digit::from_char);
        let (digit, row, column) = (digits.next()??, digits.next()??, digits.next()??);
        position.struck[Cell::meeting(row.index(), column.index())].insert(digit);
    }
    Some(position)
}
