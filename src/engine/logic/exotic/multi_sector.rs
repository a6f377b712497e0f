//! The empty cells where some rows cross some columns draw some digits from the rows, and others from the columns or
//! from boxes. If that makes only as many digits as cells, each can go from the rest of the house that gives it.
//!
//! ```text
//!  x . x | . x . | x . .   ← 1 2      sixteen cells x, and
//!  x . x | . x . | x . .   ← 1 3      two digits from each
//!  x . x | . x . | x . .   ← 2 4      of eight lines
//!  x . x | . x . | x . .   ← 3 4
//!  ↑   ↑     ↑     ↑
//!  56  57    68    79
//! ```

use std::ops::RangeInclusive;

use super::classic;
use super::cover::Covering;
use super::tally::{Tally, TallyLayout};
use crate::engine::board::{Cell, CellSet, DigitSet, House, HouseKind};
use crate::engine::logic::Role;
use crate::engine::logic::geometry::cells_of;
use crate::engine::logic::survey::{Findings, Survey};
use crate::language::{Text, text};

/// How many rows, and how many columns. A larger pattern has a smaller twin on the lines that it leaves out.
const SIDES: RangeInclusive<usize> = 3..=6;
const CROSSINGS: RangeInclusive<usize> = 12..=25;
/// The pattern lives where the givens are not. This limit is what keeps the search short.
const MOST_FILLED: usize = 3;
/// How many digits boxes and mixed covers may be hoped to save, over a count by rows or columns alone.
const MOST_SAVED: usize = 2;

pub(in crate::engine::logic) fn find(survey: &Survey, found: &mut Findings) {
    for chosen in (0..512_u16).filter(|bits| SIDES.contains(&(bits.count_ones() as usize))) {
        Rows::new(survey, members(chosen).collect()).widen(Block::default(), 0, found);
    }
}

fn members(bits: u16) -> impl Iterator<Item = usize> {
    (0..9).filter(move |index| bits >> index & 1 == 1)
}

/// For each digit, how many of up to six lines have it: the nth nine bits are the digits that more than n have.
#[derive(Clone, Copy, Default)]
struct DigitSpread(u64);

impl DigitSpread {
    fn with_line(self, digits: DigitSet) -> Self {
        const AT_EACH_LEVEL: u64 = 0o001_001_001_001_001_001;
        Self(self.0 | ((self.0 << 9 | 0o777) & (u64::from(digits.bits()) * AT_EACH_LEVEL)))
    }

    /// The lower of the two counts, summed over the digits.
    fn lesser_sum(self, other: Self) -> usize {
        (self.0 & other.0).count_ones() as usize
    }
}

/// Where the chosen rows cross some columns.
#[derive(Clone, Copy, Default)]
struct Block {
    columns: u16,
    width: usize,
    filled: usize,
    /// The candidates that each row has in it.
    by_row: [DigitSet; 6],
    by_column: DigitSpread,
}

/// A choice of rows, with what each column would add to a block on them.
struct Rows<'a> {
    survey: &'a Survey<'a>,
    rows: Vec<usize>,
    slices: [Slice; 9],
}

#[derive(Default)]
struct Slice {
    by_row: [DigitSet; 6],
    digits: DigitSet,
    filled: usize,
}

impl<'a> Rows<'a> {
    fn new(survey: &'a Survey<'a>, rows: Vec<usize>) -> Self {
        let slices = std::array::from_fn(|column| {
            let mut slice = Slice::default();
            for (digits, &row) in slice.by_row.iter_mut().zip(&rows) {
                *digits = survey.digits(Cell::meeting(row, column));
                slice.digits |= *digits;
                slice.filled += usize::from(digits.is_empty());
            }
            slice
        });
        Self { survey, rows, slices }
    }

    /// Tries the block with each choice of further columns, from this one on.
    fn widen(&self, block: Block, from: usize, found: &mut Findings) {
        let (width, height) = (block.width + 1, self.rows.len());
        if width > *SIDES.end() || width * height > *CROSSINGS.end() {
            return;
        }
        for (column, slice) in self.slices.iter().enumerate().skip(from) {
            if block.filled + slice.filled > MOST_FILLED || slice.filled + 2 > height {
                continue;
            }
            let wider = Block {
                columns: block.columns | 1 << column,
                width,
                filled: block.filled + slice.filled,
                by_row: std::array::from_fn(|row| block.by_row[row] | slice.by_row[row]),
                by_column: block.by_column.with_line(slice.digits),
            };
            if SIDES.contains(&width) && CROSSINGS.contains(&(width * height)) {
                let by_row = wider.by_row.into_iter().fold(DigitSpread::default(), DigitSpread::with_line);
                if by_row.lesser_sum(wider.by_column) + wider.filled <= width * height + MOST_SAVED {
                    self.count(wider.columns, found);
                }
            }
            self.widen(wider, column + 1, found);
        }
    }

    fn count(&self, columns: u16, found: &mut Findings) {
        let rows: Vec<House> = self.rows.iter().copied().map(classic::row).collect();
        let columns: Vec<House> = members(columns).map(classic::column).collect();
        let cells = cells_of(&rows) & cells_of(&columns) & self.survey.open();
        if rows.iter().all(|row| (row.cells() & cells).len() > 1) {
            let layout = || TallyLayout {
                houses: self.survey.houses().collect(),
                lines: [rows, columns],
                nudge,
                introduce,
                role,
            };
            Tally::report(self.survey, cells, Covering::ANY, layout, found);
        }
    }
}

fn nudge([row_houses, column_houses]: [Vec<House>; 2], _: CellSet) -> Text {
    text!(TallyMultiSectorNudge { row_houses, column_houses })
}

fn introduce(set: Text, [row_houses, column_houses]: [Vec<House>; 2], cells: CellSet) -> Text {
    text!(TallyMultiSectorSet { count: cells.len(), set, row_houses, column_houses })
}

fn role(kind: HouseKind) -> Role {
    match kind {
        HouseKind::Row => Role::Main,
        HouseKind::Column => Role::Other,
        HouseKind::Box | HouseKind::Region | HouseKind::Diagonal | HouseKind::Window => Role::Special,
    }
}
