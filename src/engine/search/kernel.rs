//! The candidates of a whole board in nine vectors, and the rules that narrow them.
//!
//! A *spot* is a cell's place within its box. Vector `s` holds the candidates at spot `s` of all nine boxes, laid out
//! as [`fields`](super::fields) shows. A *triad* is the three cells that a box shares with a row or a column, so the
//! union of three vectors gives the digits of nine triads:
//!
//! ```text
//!          ┌───────────┐
//!          │ 0   1   2 │ → rows[0]
//!          │ 3   4   5 │ → rows[1]
//!          │ 6   7   8 │ → rows[2]
//!          └───────────┘
//!            ↓   ↓   ↓
//!    columns[0] [1] [2]
//! ```
//!
//! One sweep applies singles, pointing and claiming to every cell and digit, with no table and no queue of changes.

use super::fields::{
    ALL, Fields, GUARDS, NONE, WIDTH, all_if_empty, in_box, in_two_of, less_one, lowest, others_in_band,
    others_in_stack, union, without_lowest,
};
use crate::engine::board::{Candidate, Cell, DigitSet, Grid};

/// Where the rules lead without a guess.
pub(super) enum Narrowed {
    DeadEnd,
    Solved,
    /// Some cell still has two candidates or more.
    Stuck,
}

/// The candidates at each spot.
pub(super) struct Kernel([Fields; 9]);

impl Kernel {
    /// Each given alone in its cell, and all digits elsewhere. The first sweep does the rest, and finds any clash.
    pub(super) fn new(grid: &Grid) -> Self {
        let mut spots = [[0; 4]; 9];
        for (band, numbers) in grid.numbers().chunks_exact(27).enumerate() {
            for (spot, lanes) in spots.iter_mut().enumerate() {
                let [a, b, c] = three(|stack| 1 << numbers[place_in_band(spot, stack)]);
                lanes[band] = a | b << WIDTH | c << (2 * WIDTH);
            }
        }
        Self(spots.map(|lanes| {
            // Number n is now bit n of its field. One bit lower, a digit is in its place and a 0 is gone.
            let givens = Fields::new(lanes) >> 1 & ALL;
            givens | all_if_empty(givens)
        }))
    }

    /// The solution, once [`Kernel::narrow`] has given [`Narrowed::Solved`].
    pub(super) fn solution(&self) -> Grid {
        let mut numbers = [0; 81];
        for (band, numbers) in numbers.chunks_exact_mut(27).enumerate() {
            for (spot, fields) in self.0.iter().enumerate() {
                for stack in 0..3 {
                    let field = fields.as_array_ref()[band] >> (stack * WIDTH);
                    numbers[place_in_band(spot, stack)] = field.trailing_zeros() as u8 + 1;
                }
            }
        }
        Grid::from_numbers(numbers)
    }

    pub(super) fn spots(&self) -> &[Fields; 9] {
        &self.0
    }

    pub(super) fn digits(&self, cell: Cell) -> DigitSet {
        let (spot, band, stack) = address(cell);
        DigitSet::from_bits((self.0[spot].as_array_ref()[band] >> (stack * WIDTH)) as u16)
    }

    /// This board with the candidate placed.
    pub(super) fn with(&self, candidate: Candidate) -> Self {
        // Vector by vector: a copy of the whole becomes `memory.copy`, which is a call out of wasm.
        let mut placed = Self(nine(|spot| self.0[spot]));
        placed.remove_digits(candidate.cell, !DigitSet::of(candidate.digit));
        placed
    }

    pub(super) fn remove(&mut self, candidate: Candidate) {
        self.remove_digits(candidate.cell, DigitSet::of(candidate.digit));
    }

    fn remove_digits(&mut self, cell: Cell, digits: DigitSet) {
        let (spot, band, stack) = address(cell);
        self.0[spot] &= !in_box(band, stack, digits);
    }

    /// Sweeps until nothing changes.
    #[inline(always)]
    pub(super) fn narrow(&mut self) -> Narrowed {
        let cells = &mut self.0;
        let mut last_total = NONE;
        loop {
            let naked = nine(|spot| cells[spot] & all_if_empty(without_lowest(cells[spot])));
            let rows = possible(by_row(cells), by_row(&naked), others_in_band);
            let columns = possible(by_column(cells), by_column(&naked), others_in_stack);

            let digits_with_a_place = union(rows) & union(columns);
            let cells_with_a_digit = cells.iter().fold(GUARDS, |guards, &cell| guards & less_one(cell));
            if digits_with_a_place | cells_with_a_digit != ALL | GUARDS {
                return Narrowed::DeadEnd;
            }

            // The other digits have one row and one column left in their box, so they are hidden singles.
            let unplaced = in_two_of(rows) | in_two_of(columns);
            // Triads only ever lose digits, and six lanes add up without overflow: the same total means no change.
            let total = rows[0] + rows[1] + rows[2] + columns[0] + columns[1] + columns[2];
            if total == last_total {
                return if unplaced == NONE { Narrowed::Solved } else { Narrowed::Stuck };
            }
            last_total = total;

            *cells = nine(|spot| {
                let cell = cells[spot] & rows[spot / 3] & columns[spot % 3];
                let hidden = cell & !unplaced;
                // Of two hidden singles in one cell, one is dropped, and the next sweep finds it without a place.
                lowest(hidden) | cell & all_if_empty(hidden)
            });
        }
    }
}

/// The digits that each triad can still take, along rows or along columns.
///
/// A naked single bars its digit from the box's other two triads. Then, in three boxes side by side, a digit needs one
/// triad from each box and each line. So it can take the triad `x` only if it also has `a` and `d`, or `b` and `c`:
///
/// ```text
///   x │ . │ .
///   . │ a │ b
///   . │ c │ d
/// ```
///
/// That is pointing and claiming in one rule. It also clears a placed digit from the rest of its line.
#[inline(always)]
fn possible(triads: [Fields; 3], naked: [Fields; 3], others: impl Fn(Fields) -> [Fields; 2]) -> [Fields; 3] {
    let open = three(|line| triads[line] & !(naked[(line + 1) % 3] | naked[(line + 2) % 3]));
    let beside = three(|line| others(open[line]));
    three(|line| {
        let ([a, b], [c, d]) = (beside[(line + 1) % 3], beside[(line + 2) % 3]);
        open[line] & (a & d | b & c)
    })
}

#[inline]
pub(super) fn by_row(spots: &[Fields; 9]) -> [Fields; 3] {
    three(|row| union(three(|column| spots[3 * row + column])))
}

#[inline]
pub(super) fn by_column(spots: &[Fields; 9]) -> [Fields; 3] {
    three(|column| union(three(|row| spots[3 * row + column])))
}

/// A cell's spot, band and stack: its vector, lane and field.
fn address(cell: Cell) -> (usize, usize, usize) {
    let (row, column) = (cell.row(), cell.column());
    (row % 3 * 3 + column % 3, row / 3, column / 3)
}

/// The cell that has this [`address`].
pub(super) fn cell_at(spot: usize, band: usize, stack: usize) -> Cell {
    Cell::at(27 * band + place_in_band(spot, stack))
}

/// Which of a band's 27 cells it is, in reading order.
fn place_in_band(spot: usize, stack: usize) -> usize {
    spot / 3 * 9 + stack * 3 + spot % 3
}

// Unlike `array::from_fn`, these two are sure to be unrolled, which keeps a sweep in registers.

#[inline(always)]
fn three<T>(make: impl Fn(usize) -> T) -> [T; 3] {
    [make(0), make(1), make(2)]
}

#[inline(always)]
pub(super) fn nine<T>(make: impl Fn(usize) -> T) -> [T; 9] {
    [make(0), make(1), make(2), make(3), make(4), make(5), make(6), make(7), make(8)]
}
