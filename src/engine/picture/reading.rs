//! What comes of reading a picture.

use super::{Corners, Picture};
use crate::engine::board::{Candidate, CellSet, Position};

/// The board in a picture.
#[derive(Clone, Debug)]
pub struct PictureReading {
    pub(crate) position: Position,
    pub(crate) doubtful: CellSet,
    /// What was left unread, for the player.
    pub(crate) remark: Option<&'static str>,
    /// Beginning with that of r1c1.
    pub(crate) corners: Corners,
    /// The board alone, upright and square.
    pub(crate) straightened: Picture,
}

impl PictureReading {
    /// The givens, and what the player had filled in.
    pub fn position(&self) -> Position {
        self.position.clone()
    }

    /// The digits that are noted in a screenshot's empty cells.
    pub fn notes(&self) -> impl Iterator<Item = Candidate> {
        self.position.notes.iter()
    }

    /// The row and column, each from 1 to 9, of every cell that the player should check.
    pub fn doubtful(&self) -> impl Iterator<Item = (u8, u8)> {
        self.doubtful.iter().map(|cell| (cell.row() as u8 + 1, cell.column() as u8 + 1))
    }
}

/// Why a picture gives no board. It displays as a message for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// The file is past 64 MiB.
    #[error("This picture is larger than 64 MiB, which is more than Nonet opens.")]
    TooManyBytes,
    /// The picture is past 100 megapixels.
    #[error("This picture has more than 100 megapixels, which is more than Nonet opens.")]
    TooManyPixels,
    /// It could not be decoded.
    #[error("This picture is damaged, or of a kind that cannot be opened here. PNG, JPEG and WebP can.")]
    Unreadable,
    /// There is no grid, or none with digits in it.
    #[error("No Sudoku board was found in this picture.")]
    NoBoard,
    /// The board has this many rows and columns.
    #[error("This picture shows a {0}x{0} board. Nonet plays classic 9x9 only.")]
    OtherSize(u8),
}
