//! Why a board cannot be opened, in a player's words, and where.

use std::iter::once;

use super::{RawBoard, ReadError, TextLine, Variant};

const NOT_UTF_8: &str = " The line is not in UTF-8: save the file in that encoding.";

/// The sides of other Sudokus.
pub(super) const OTHER_SIDES: [usize; 6] = [4, 6, 8, 12, 16, 25];

/// The most lists, objects or elements that may lie inside one another.
pub(super) const MAX_DEPTH: usize = 64;

/// Reading stops after this many bytes without a board.
pub(super) const MAX_GAP: usize = 4 << 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Problem {
    #[error("This is {0}. Nonet plays classic 9x9 only.")]
    Variant(Variant),
    #[error("This {0} does not parse: it is damaged or cut short here.")]
    Syntax(&'static str),
    #[error("This line is too long. The limit is 1,000 bytes for a row, and 8 KiB for a whole board.")]
    LongLine,
    #[error("The board has {}; it needs 81.", counted(*.0, "cell"))]
    Cells(usize),
    #[error("The board has {}; it needs 9.", counted(*.0, "row"))]
    Rows(usize),
    #[error("Row {} has {}; it needs 9.", .row + 1, counted(*.cells, "cell"))]
    Row { row: usize, cells: usize },
    #[error("Row {} has “{text}” in column {}; a cell holds 1 to 9, or is empty.", .index / 9 + 1, .index % 9 + 1)]
    Stray { index: usize, text: String },
    #[error("A cell is listed twice, or its row or column is not on the board.")]
    Misplaced,
    #[error("This holds a solution, but no puzzle that Nonet can read.")]
    OnlySolution,
    #[error("This link is damaged or cut short. Copy the whole of it again.")]
    DamagedLink,
    #[error("This link has no board in it that Nonet can read. Open it, and copy the puzzle's digits from there.")]
    BareLink,
    #[error("This unpacks to more than 1 MiB, which is far more than any Sudoku.")]
    TooLarge,
    #[error("This is nested more than {MAX_DEPTH} levels deep, which no Sudoku is.")]
    TooDeep,
    #[error("The {0} rows from here do not make boards of 9 rows.")]
    Stack(usize),
    #[error("Reading stopped here, after {0} {1}.")]
    GaveUp(usize, &'static str),
    /// A message that only one format needs.
    #[error("{0}")]
    Other(&'static str),
}

impl Problem {
    pub(super) const GAP: Self = Self::GaveUp(MAX_GAP >> 20, "MiB without a board");

    /// For a run of cells that is not 81 long. 64 cells are likelier a board cut short than an 8×8.
    pub(super) fn of_length(cells: usize) -> Self {
        let side = OTHER_SIDES.into_iter().find(|&side| side != 8 && side * side == cells);
        side.map_or(Self::Cells(cells), Self::of_side)
    }

    /// Whether it is true of the puzzle or the link as a whole, so that no line is to blame.
    pub(super) fn is_about_whole_board(&self) -> bool {
        matches!(self, Self::Variant(_) | Self::DamagedLink | Self::BareLink)
    }

    pub(super) fn of_side(side: usize) -> Self {
        Variant::Size(side, side).into()
    }

    pub(super) fn stray(index: usize, text: &str) -> Self {
        Self::Stray { index, text: shortened(text, 12) }
    }
}

impl From<Variant> for Problem {
    fn from(variant: Variant) -> Self {
        Self::Variant(variant)
    }
}

impl From<&'static str> for Problem {
    fn from(sentence: &'static str) -> Self {
        Self::Other(sentence)
    }
}

/// A board that could not be read.
#[derive(Debug, thiserror::Error)]
#[error("Line {line} (“{quote}”): {problem}{}", if .quote.contains('\u{FFFD}') { NOT_UTF_8 } else { "" })]
pub(super) struct BoardError {
    line: usize,
    quote: String,
    pub(super) problem: Problem,
}

/// The boards at one place of a file.
pub(super) type Parsed = Result<Vec<RawBoard>, BoardError>;

/// One board, before it is known at which line it stands.
pub(super) type BoardResult = Result<RawBoard, Problem>;

impl BoardError {
    /// The refusal of a file for this error, with a sentence on any others.
    pub(super) fn refusal(&self, others: Option<String>) -> ReadError {
        let message = match others {
            Some(others) => format!("{self} {others}"),
            None if self.problem.is_about_whole_board() => self.problem.to_string(),
            None => self.to_string(),
        };
        ReadError { message, line: Some(self.line) }
    }

    pub(super) fn new(line: TextLine, problem: impl Into<Problem>) -> Self {
        Self { line: line.number, quote: shortened(line.text, 40), problem: problem.into() }
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The text on one line, cut to this many characters.
pub(super) fn shortened(text: &str, most: usize) -> String {
    let lines = text.trim().split('\n').map(str::trim);
    let mut symbols =
        lines.flat_map(|line| once(' ').chain(line.chars())).skip(1).map(|it| if it == '\t' { ' ' } else { it });
    let mut short: String = symbols.by_ref().take(most).collect();
    short.extend(symbols.next().map(|_| '…'));
    short
}
