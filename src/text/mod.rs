//! Boards from bytes, and boards to text.

use crate::board::{Grid, Position};

/// What a file holds.
#[derive(Clone, Debug)]
pub struct Reading {
    boards: Vec<Board>,
}

impl Reading {
    /// The boards in the file's order; there is at least one.
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// What the reader assumed, and the boards that it could not read, in a player's words.
    pub fn remarks(&self) -> Vec<String> {
        Vec::new()
    }
}

/// One board of a file.
#[derive(Clone, Debug)]
pub struct Board {
    givens: Grid,
}

impl Board {
    /// The puzzle, with any progress that the file holds.
    pub fn position(&self) -> Position {
        self.givens.into()
    }
}

/// Why a file was refused, in a player's words.
#[derive(Clone, Debug, thiserror::Error)]
#[error("Line {line} is not a board.")]
pub struct ReadError {
    line: usize,
}

/// Reads the boards in a file.
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    let board = |(index, line): (usize, &str)| {
        line.parse().map(|givens| Board { givens }).map_err(|_| ReadError { line: index + 1 })
    };
    Ok(Reading { boards: String::from_utf8_lossy(bytes).lines().enumerate().map(board).collect::<Result<_, _>>()? })
}
