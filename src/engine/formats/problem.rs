//! Why a board cannot be opened, in a player's words.

use super::diagnosis::shortened;
use super::variant::Variant;

/// The sides of other Sudokus.
pub(super) const OTHER_SIDES: [usize; 6] = [4, 6, 8, 12, 16, 25];

/// The most lists, objects or elements that may lie inside one another.
pub(super) const MAX_DEPTH: usize = 64;

/// After this many bytes without a board, a file is something else.
pub(super) const MAX_GAP: usize = 4 << 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Problem {
    #[error("This is {0}. Nonet plays classic 9x9 only.")]
    Variant(Variant),
    #[error("This is {article} {0}x{1} Sudoku. Nonet plays classic 9x9 only.", article = article(*.0))]
    Size(usize, usize),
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
    /// What only one format has to say.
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
        matches!(self, Self::Variant(_) | Self::Size(..) | Self::DamagedLink | Self::BareLink)
    }

    pub(super) fn of_side(side: usize) -> Self {
        Self::Size(side, side)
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

fn article(number: usize) -> &'static str {
    if matches!(number, 8 | 11 | 18 | 80..=89) { "an" } else { "a" }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
