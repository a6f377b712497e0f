//! A Killer's candidates, and the deductions that narrow them.

use super::sums::{Form, Sum, Sums};
use crate::engine::board::{Cell, CellSet, Digit, DigitSet, Grid, Position, Rules};

/// A house has no more places for a digit than this, if there is to be a cell that sees them all.
const MOST_CONFINED: usize = 4;

/// There is no solution from here. The cells are those of the sum that showed it, if a sum did.
pub(super) struct DeadEnd(pub(super) CellSet);

#[derive(Clone)]
pub(super) struct Board<'a> {
    rules: &'a Rules,
    sums: &'a Sums,
    /// The same candidates twice. A filled cell keeps its digit.
    digits: [DigitSet; 81],
    places: [CellSet; 9],
    empty: CellSet,
    /// What has changed, and is still to be looked at: cells with one digit or none, a bit for each sum, and digits.
    singles: CellSet,
    changed_sums: u128,
    changed_digits: DigitSet,
}

impl<'a> Board<'a> {
    pub(super) fn new(position: &'a Position, sums: &'a Sums) -> Result<Self, DeadEnd> {
        let (rules, grid) = (&position.rules, position.grid());
        let mut board = Self {
            rules,
            sums,
            digits: [DigitSet::ALL; 81],
            places: [rules.cells(); 9],
            empty: rules.cells(),
            singles: CellSet::EMPTY,
            changed_sums: rules.cells().iter().fold(0, |all, cell| all | sums.with_cell(cell)),
            changed_digits: DigitSet::ALL,
        };
        for cell in rules.cells() {
            board.remove(cell, !grid.get(cell).map_or(rules.digits() - position.struck[cell], DigitSet::of));
        }
        board.changed_digits = rules.digits();
        board.narrow().map(|()| board)
    }

    pub(super) fn empty_cells(&self) -> CellSet {
        self.empty
    }

    pub(super) fn digits(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }

    /// Of a board that has no empty cell.
    pub(super) fn solution(&self) -> Grid {
        Grid::from_fn(|cell| self.digits(cell).only())
    }

    #[inline]
    pub(super) fn remove(&mut self, cell: Cell, digits: DigitSet) {
        let lost = self.digits(cell) & digits;
        if lost.is_empty() {
            return;
        }
        let (left, only_it) = (self.digits(cell) - lost, CellSet::of(cell));
        self.digits[cell.index()] = left;
        lost.iter().for_each(|digit| self.places[digit.index()] -= only_it);
        self.changed_digits |= lost;
        self.changed_sums |= self.sums.with_cell(cell);
        if left.len() <= 1 {
            self.singles |= only_it;
        }
    }

    /// Deduces until nothing changes, always by the cheapest means that has something to look at.
    pub(super) fn narrow(&mut self) -> Result<(), DeadEnd> {
        loop {
            if let Some(cell) = self.singles.first() {
                self.singles.remove(cell);
                self.empty.remove(cell);
                let digit = self.digits(cell).first().ok_or(DeadEnd(CellSet::EMPTY))?;
                self.confine(digit, CellSet::of(cell));
            } else if self.changed_sums != 0 {
                let index = self.changed_sums.trailing_zeros();
                self.fit_sum(self.sums.get(index as usize))?;
                self.changed_sums &= !(1 << index);
            } else if let Some(digit) = self.changed_digits.first() {
                self.changed_digits.remove(digit);
                self.fit_houses(digit)?;
            } else {
                return Ok(());
            }
        }
    }

    /// One of these cells has the digit, so none that sees them all does.
    fn confine(&mut self, digit: Digit, cells: CellSet) {
        let seeing = cells.iter().fold(self.places[digit.index()], |seeing, cell| seeing & self.rules.peers(cell));
        seeing.iter().for_each(|cell| self.remove(cell, DigitSet::of(digit)));
    }

    fn fit_houses(&mut self, digit: Digit) -> Result<(), DeadEnd> {
        for house in self.rules.houses() {
            let places = self.places[digit.index()] & house.cells();
            match places.len() {
                0 => return Err(DeadEnd(CellSet::EMPTY)),
                1 => (places & self.empty).iter().for_each(|cell| self.remove(cell, !DigitSet::of(digit))),
                2..=MOST_CONFINED => self.confine(digit, places),
                _ => {}
            }
        }
        Ok(())
    }

    fn fit_sum(&mut self, sum: &Sum) -> Result<(), DeadEnd> {
        let mut buffer = [DigitSet::EMPTY; 9];
        let kept = &mut buffer[..sum.list.len()];
        kept.iter_mut().zip(&sum.list).for_each(|(kept, &cell)| *kept = self.digits(cell));
        let required = match sum.form {
            Form::Distinct(ref combinations) => combinations.narrow(kept),
            Form::Repeating { subtracted, totals } => {
                narrow_by_totals(kept, subtracted, totals);
                DigitSet::EMPTY
            }
        };
        if kept[0].is_empty() {
            return Err(DeadEnd(sum.cells));
        }
        sum.list.iter().zip(kept).for_each(|(&cell, kept)| self.remove(cell, !*kept));
        for digit in required {
            let places = self.places[digit.index()] & sum.cells & self.empty;
            if !places.is_empty() {
                self.confine(digit, places);
            }
        }
        Ok(())
    }
}

/// Keeps the digits that lie on some way to the total. Sets of totals have a bit for each.
fn narrow_by_totals(cells: &mut [DigitSet], subtracted: usize, mut wanted: u64) {
    let value = |at: usize, digit: Digit| if at < subtracted { 10 - digit.get() } else { digit.get() };
    let mut reached = [1_u64; 9];
    for at in 1..cells.len() {
        reached[at] = cells[at - 1].iter().fold(0, |totals, digit| totals | reached[at - 1] << value(at - 1, digit));
    }
    for (at, cell) in cells.iter_mut().enumerate().rev() {
        let after = std::mem::take(&mut wanted);
        for digit in *cell {
            let before = after >> value(at, digit) & reached[at];
            wanted |= before;
            if before == 0 {
                cell.remove(digit);
            }
        }
    }
}
