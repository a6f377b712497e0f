//! Why a board cannot be opened, in a player's words, and where.

use std::iter::once;

use super::{RawBoard, ReadError, TextLine, Variant};
use crate::engine::board::RulesError;
use crate::language::{Text, text};

/// The sides of other Sudokus.
pub(super) const OTHER_SIDES: [usize; 6] = [4, 6, 8, 12, 16, 25];

/// The most lists, objects or elements that may lie inside one another.
pub(super) const MAX_DEPTH: usize = 64;

/// Reading stops after this many bytes without a board.
pub(super) const MAX_GAP: usize = 4 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Problem {
    /// Nonet does not play it, or could not read all of its rules or cells.
    Variant(Variant),
    /// It was read, but the caller takes only classic boards.
    NotClassic(Variant),
    Rules(RulesError),
    /// Broken JSON or XML, as named.
    Syntax(&'static str),
    LongLine,
    /// A board with this many cells.
    Cells(usize),
    /// A board with this many rows.
    Rows(usize),
    /// A row, counted from 0, with this many cells.
    Row {
        row: usize,
        cells: usize,
    },
    /// The cell at this index holds something that is not a cell's value.
    Stray {
        index: usize,
        text: String,
    },
    Misplaced,
    OnlySolution,
    DamagedLink,
    BareLink,
    TooLarge,
    TooDeep,
    /// This many rows without a break, which do not divide into boards.
    Stack(usize),
    /// [`MAX_GAP`] was reached.
    Gap,
    /// A message that only one place needs.
    Other(Text),
}

impl Problem {
    fn text(&self) -> Text {
        match *self {
            Self::Variant(variant) => variant.refusal(),
            Self::NotClassic(variant) => text!(ReadClassicOnly { variant: variant.name() }),
            Self::Rules(why) => why.text(),
            Self::Syntax(format) => text!(ReadBrokenSyntax { format: Text::verbatim(format) }),
            Self::LongLine => text!(ReadLineTooLong),
            Self::Cells(count) => text!(ReadCellCount { count }),
            Self::Rows(count) => text!(ReadRowCount { count }),
            Self::Row { row, cells } => text!(ReadRowLength { row_number: row + 1, count: cells }),
            Self::Stray { index, ref text } => {
                let (row_number, column_number) = (index / 9 + 1, index % 9 + 1);
                text!(ReadStrayCell { row_number, column_number, quote: Text::verbatim(text) })
            }
            Self::Misplaced => text!(ReadMisplacedCell),
            Self::OnlySolution => text!(ReadOnlySolution),
            Self::DamagedLink => text!(ReadLinkDamaged),
            Self::BareLink => text!(ReadLinkWithoutBoard),
            Self::TooLarge => text!(ReadLinkTooLarge),
            Self::TooDeep => text!(ReadTooDeep { count: MAX_DEPTH }),
            Self::Stack(count) => text!(ReadUnevenStack { count }),
            Self::Gap => text!(ReadStoppedAfterGap { number: MAX_GAP >> 20 }),
            Self::Other(ref text) => text.clone(),
        }
    }

    /// For a run of cells that is not 81 long. One that made no small board is likely a classic one cut short.
    pub(super) fn of_length(cells: usize) -> Self {
        let side = OTHER_SIDES.into_iter().find(|&side| side > 9 && side * side == cells);
        side.map_or(Self::Cells(cells), Self::of_side)
    }

    /// Whether it is true of the puzzle or the link as a whole, so that no line is to blame.
    pub(super) fn is_about_whole_board(&self) -> bool {
        matches!(self, Self::Variant(_) | Self::NotClassic(_) | Self::DamagedLink | Self::BareLink)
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

impl From<RulesError> for Problem {
    fn from(why: RulesError) -> Self {
        Self::Rules(why)
    }
}

impl From<Text> for Problem {
    fn from(text: Text) -> Self {
        Self::Other(text)
    }
}

/// A board that could not be read.
#[derive(Debug)]
pub(super) struct BoardError {
    pub(super) line: usize,
    pub(super) quote: String,
    pub(super) problem: Problem,
}

/// The boards at one place of a file.
pub(super) type Parsed = Result<Vec<RawBoard>, BoardError>;

/// One board, before it is known at which line it stands.
pub(super) type BoardResult = Result<RawBoard, Problem>;

impl BoardError {
    /// The line, a quote from it, and the problem.
    pub(super) fn text(&self) -> Text {
        let place = text!(ReadAtQuotedLine { line: line_number(self.line), quote: Text::verbatim(&self.quote) });
        let encoding = self.quote.contains('\u{FFFD}').then_some(text!(ReadNotUtf8));
        Text::sentences([place, self.problem.text()].into_iter().chain(encoding))
    }

    /// The refusal of a file for this error, with a sentence on any others.
    pub(super) fn refusal(&self, others: Option<Text>) -> ReadError {
        let message = match others {
            Some(others) => self.text().then(others),
            None if self.problem.is_about_whole_board() => self.problem.text(),
            None => self.text(),
        };
        ReadError { message, line: Some(self.line) }
    }

    pub(super) fn new(line: TextLine, problem: impl Into<Problem>) -> Self {
        Self { line: line.number, quote: shortened(line.text, 40), problem: problem.into() }
    }
}

/// Without a thousands separator, as editors show it and take it.
pub(super) fn line_number(line: usize) -> Text {
    Text::verbatim(line)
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
