//! What comes of reading a picture.

use std::fmt;

use super::{Corners, Picture};
use crate::engine::board::{Candidate, CellSet, Position};
use crate::language::{Language, Text, text};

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

/// What a reading lacks, or why it may be wrong. It displays as a message for the player, in English.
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

impl PictureRemark {
    /// The message for the player, in this language.
    pub fn message_in(&self, language: Language) -> String {
        self.text().in_language(language)
    }

    pub(crate) fn text(&self) -> Text {
        match self {
            Self::CagesLeftOut => text!(PictureCagesLeftOut),
            Self::CutOff => text!(PictureCutOff),
            Self::Covered => text!(PictureCovered),
            Self::Small => text!(PictureSmall),
            Self::UnsureSplit => text!(PictureUnsureSplit),
            Self::TooFewGivens => text!(PictureTooFewGivens),
            Self::NoSolution => text!(PictureNoSolution),
            Self::NotesLeftOut => text!(PictureNotesLeftOut),
        }
    }
}

impl fmt::Display for PictureRemark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text().english())
    }
}

/// Why a picture gives no board. It displays as a message for the player, in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text().english())]
#[non_exhaustive]
pub enum PictureError {
    /// The file is past 64 MiB.
    TooManyBytes,
    /// The picture is past 100 megapixels.
    TooManyPixels,
    /// It could not be decoded.
    Unreadable,
    /// There is no grid, or none with digits in it.
    NoBoard,
    /// The board has this many rows and columns.
    OtherSize(u8),
    /// The picture, or the board in it, has too few pixels.
    TooSmall,
    /// There is a board, but few of its digits can be made out.
    Illegible,
    /// The board has cages with sums.
    Killer,
    /// The board has regions of irregular shapes.
    Jigsaw,
}

impl PictureError {
    /// The message for the player, in this language.
    ///
    /// ```
    /// use nonet::{Language, PictureError};
    ///
    /// assert_eq!(PictureError::NoBoard.message_in(Language::ENGLISH), "No Sudoku board was found in this picture.");
    /// ```
    pub fn message_in(&self, language: Language) -> String {
        self.text().in_language(language)
    }

    pub(crate) fn text(&self) -> Text {
        match self {
            Self::TooManyBytes => text!(PictureTooManyBytes),
            Self::TooManyPixels => text!(PictureTooManyPixels),
            Self::Unreadable => text!(PictureUnreadable),
            Self::NoBoard => text!(PictureNoBoard),
            Self::OtherSize(side) => text!(PictureOtherSize { size: Text::verbatim(format_args!("{side}x{side}")) }),
            Self::TooSmall => text!(PictureTooSmall),
            Self::Illegible => text!(PictureIllegible),
            Self::Killer => text!(PictureKiller),
            Self::Jigsaw => text!(PictureJigsaw),
        }
    }
}
