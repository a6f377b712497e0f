//! A position as the techniques read it: candidates by cell and by digit at once.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::engine::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, House, Position, Rules};

/// The rules, the digits on the board, and the candidates that are left.
#[derive(Clone, Debug)]
pub(super) struct State {
    rules: Rules,
    grid: Grid,
    givens: CellSet,
    open: CellSet,
    by_cell: Candidates,
    by_digit: CandidateSet,
    placed: CandidateSet,
}

impl State {
    /// The position's state, unless its digits clash.
    pub(super) fn new(position: &Position) -> Option<Self> {
        let (grid, by_cell) = (position.grid(), position.candidates());
        position.rules.clashes(&grid).is_empty().then(|| Self {
            rules: position.rules.clone(),
            grid,
            givens: position.givens.filled(),
            open: position.rules.empty_cells(&grid),
            by_cell,
            by_digit: by_cell.iter().collect(),
            placed: grid.digits().map(|(cell, digit)| Candidate::new(cell, digit)).collect(),
        })
    }

    /// Whether there is something left to do, and no cell or house has run out of candidates.
    /// The finders are only ever shown such a state.
    pub(super) fn is_playable(&self) -> bool {
        let has_room = |digit| {
            let cells = self.room(digit);
            self.houses().all(|house| !(cells & house.cells()).is_empty())
        };
        !self.open.is_empty()
            && self.cells_with_any(DigitSet::ALL) == self.open
            && self.rules.digits().iter().all(has_room)
    }

    pub(super) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for gone in self.conflicts(digit, CellSet::of(cell)).iter() {
            self.remove(gone);
        }
        self.remove(Candidate::new(cell, digit));
        self.grid.set(cell, Some(digit));
        self.open.remove(cell);
        self.placed.0[digit.index()].insert(cell);
    }

    pub(super) fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell].remove(digit);
        self.by_digit.0[digit.index()].remove(cell);
    }

    pub(super) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(super) fn digit_at(&self, cell: Cell) -> Option<Digit> {
        self.grid.get(cell)
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    /// What the filled ones among these cells add up to.
    pub(super) fn total(&self, cells: CellSet) -> isize {
        self.grid.total(cells - self.open) as isize
    }

    pub(super) fn givens(&self) -> CellSet {
        self.givens
    }

    /// The empty cells.
    pub(super) fn open(&self) -> CellSet {
        self.open
    }

    /// The cells that are filled with the digit.
    pub(super) fn placed(&self, digit: Digit) -> CellSet {
        self.placed.cells(digit)
    }

    pub(super) fn candidates(&self) -> CandidateSet {
        self.by_digit
    }

    /// The cell's candidates.
    pub(super) fn digits(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell]
    }

    /// The candidates of all these cells together.
    pub(super) fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.digits(cell))
    }

    /// The cells that have the digit as a candidate.
    pub(super) fn places(&self, digit: Digit) -> CellSet {
        self.by_digit.cells(digit)
    }

    /// The cells that have the digit or could have it.
    pub(super) fn room(&self, digit: Digit) -> CellSet {
        self.places(digit) | self.placed(digit)
    }

    pub(super) fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.places(digit) & house.cells()
    }

    pub(super) fn cells_with_any(&self, digits: DigitSet) -> CellSet {
        digits.iter().fold(CellSet::EMPTY, |cells, digit| cells | self.places(digit))
    }

    /// The cells that have exactly two candidates.
    pub(super) fn pairs(&self) -> CellSet {
        let [_, two, three] = self.by_digit.0.iter().fold([CellSet::EMPTY; 3], |[one, two, three], &cells| {
            [one | cells, two | (one & cells), three | (two & cells)]
        });
        two - three
    }

    /// The cells that have exactly two candidates, both among these digits.
    pub(super) fn pairs_within(&self, digits: DigitSet) -> CellSet {
        self.pairs() - self.cells_with_any(!digits)
    }

    /// The candidates for these digits in these cells.
    pub(super) fn within(&self, cells: CellSet, digits: DigitSet) -> CandidateSet {
        let mut found = CandidateSet::EMPTY;
        digits.iter().for_each(|digit| found.0[digit.index()] = self.places(digit) & cells);
        found
    }

    /// The digit's candidates that see every one of these cells.
    pub(super) fn seeing(&self, digit: Digit, cells: CellSet) -> CandidateSet {
        self.within(self.common_peers(cells), DigitSet::of(digit))
    }

    /// The candidates that are false if the digit is in one of these cells.
    pub(super) fn conflicts(&self, digit: Digit, cells: CellSet) -> CandidateSet {
        let mut conflicts = self.seeing(digit, cells);
        if let Some(cell) = cells.only() {
            conflicts |= self.within(cells, self.digits(cell) - DigitSet::of(digit));
        }
        conflicts
    }
}

/// Some of the 729 candidates, as the cells of each digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    pub(super) const EMPTY: Self = Self([CellSet::EMPTY; 9]);

    /// Each of these digits in each of these cells, whatever is on the board.
    pub(super) fn of(cells: CellSet, digits: DigitSet) -> Self {
        let mut set = Self::EMPTY;
        digits.iter().for_each(|digit| set.0[digit.index()] = cells);
        set
    }

    /// The digit in each cell of the house, whatever is on the board.
    pub(super) fn in_house(house: House, digit: Digit) -> Self {
        Self::of(house.cells(), DigitSet::of(digit))
    }

    pub(super) fn contains(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.cells(digit).contains(cell)
    }

    pub(super) fn cells(&self, digit: Digit) -> CellSet {
        self.0[digit.index()]
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    /// By digit, and then in reading order.
    pub(super) fn iter(self) -> impl Iterator<Item = Candidate> {
        Digit::all().flat_map(move |digit| self.cells(digit).iter().map(move |cell| Candidate::new(cell, digit)))
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        candidates.into_iter().for_each(|Candidate { cell, digit }| set.0[digit.index()].insert(cell));
        set
    }
}

impl BitAnd for CandidateSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl Sub for CandidateSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] - other.0[index]))
    }
}

impl BitOr for CandidateSet {
    type Output = Self;

    fn bitor(mut self, other: Self) -> Self {
        self |= other;
        self
    }
}

impl FromIterator<Self> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, Self::bitor)
    }
}

impl BitOrAssign for CandidateSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, theirs)| *own |= theirs);
    }
}
