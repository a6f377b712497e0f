//! Guesses that cost less than one sweep to choose.

use super::fields::{Fields, GUARDS, NONE, first_bit, in_two_of, less_one, negated, union, without_lowest};
use super::kernel::{Kernel, by_column, by_row, cell_at, nine};
use super::tree::Guesser;
use crate::engine::board::{Candidate, Digit};

/// Guesses at a cell with the fewest candidates.
///
/// Among those it prefers a cell whose digits all have several rows and several columns left in the box. Whichever
/// digit is placed there then bears on both the band and the stack, which saves a third of the guesses on hard puzzles.
pub(super) struct Haste;

impl Guesser for Haste {
    fn guess(&mut self, kernel: &Kernel) -> Candidate {
        let cells = kernel.spots();
        let fewest = with_fewest_candidates(cells);
        let spread = in_two_of(by_row(cells)) & in_two_of(by_column(cells));
        let preferred = fewest & spots_where(|spot| negated(cells[spot] & !spread));
        let (band, stack, spot) = first_bit(if preferred == NONE { fewest } else { preferred });
        let cell = cell_at(spot, band, stack);
        Candidate::new(cell, Digit::at(kernel.digits(cell).bits().trailing_zeros() as usize))
    }
}

/// The spots of the unsolved cells that have the fewest candidates. There must be an unsolved cell.
fn with_fewest_candidates(cells: &[Fields; 9]) -> Fields {
    let mut rest = nine(|spot| without_lowest(cells[spot]));
    loop {
        let beyond = nine(|spot| without_lowest(rest[spot]));
        let just_run_out = spots_where(|spot| less_one(rest[spot]) & negated(beyond[spot]));
        if just_run_out != NONE {
            return just_run_out;
        }
        rest = beyond;
    }
}

/// For each box, a bit for each spot where the test sets the guard.
#[inline(always)]
fn spots_where(test: impl Fn(usize) -> Fields) -> Fields {
    union(by_row(&nine(|spot| (test(spot) & GUARDS) >> (9 - spot as u32))))
}
