//! What comes of reading a picture.

use std::fmt;

use super::{Corners, Picture};
use crate::engine::board::{Candidate, CellSet, Position};

/// The board in a picture.
#[derive(Clone, Debug)]
pub struct PictureReading {
    pub(crate) position: Position,
    pub(crate) doubtful: CellSet,
    pub(crate) remarks: Vec<PictureRemark>,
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

    /// What the player should know before trusting this reading, the gravest first.
    pub fn remarks(&self) -> &[PictureRemark] {
        &self.remarks
    }
}

/// What a reading lacks, or why it may be wrong. It displays as a message for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PictureRemark {
    /// The board has cages, but its givens alone make a classic puzzle.
    CagesLeftOut,
    /// Some cells lie outside the picture. They are doubtful.
    CutOff,
    /// Some cells lie under a menu, a dialog or a thumb. They are doubtful.
    Covered,
    /// The cells are under 20 pixels wide.
    Small,
    /// The solver disagrees with the digits' looks about which are givens.
    UnsureSplit,
    /// The givens have many solutions.
    TooFewGivens,
    /// The givens have no solution.
    NoSolution,
    /// The board seems to have notes, which were not read.
    NotesLeftOut,
}

impl fmt::Display for PictureRemark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::CagesLeftOut => "This looks like a Killer Sudoku. Its digits are read, but not its cages or notes.",
            Self::CutOff => {
                "The picture cuts off part of the board. Type in the marked cells, or take the picture again."
            }
            Self::Covered => "Something covers part of the board. Type in the marked cells, or take the picture again.",
            Self::Small => "The board is very small in this picture, so check every digit.",
            Self::UnsureSplit => "It is hard to tell the givens from your own digits here. Check which are which.",
            Self::TooFewGivens => {
                "Too few givens were read for one solution. Some may be hidden, or the puzzle may have other rules."
            }
            Self::NoSolution => {
                "The givens that were read have no solution. Some may be misread or hidden, or the puzzle may have \
                 other rules."
            }
            Self::NotesLeftOut => "Small notes cannot be read from this picture, and are left out.",
        })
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
    /// The picture, or the board in it, has too few pixels.
    #[error("This picture is too small to read. A board needs to be about 200 pixels wide.")]
    TooSmall,
    /// There is a board, but few of its digits can be made out.
    #[error("The board in this picture is too blurred to read, or something covers it.")]
    Illegible,
    /// The board has cages with sums.
    #[error("This looks like a Killer Sudoku. Nonet cannot read cages from a picture.")]
    Killer,
    /// The board has regions of irregular shapes.
    #[error("This looks like a jigsaw Sudoku. Nonet cannot read irregular regions from a picture.")]
    Jigsaw,
}
