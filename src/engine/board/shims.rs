//! TEMPORARY: the classic board's geometry, until nothing uses it.
use super::*;

const CELLS: [CellSet; 27] = {
    let (row, mut column, block) = (0o777_u128, 0_u128, 0o007_007_007_u128);
    let mut cells = [CellSet::EMPTY; 27];
    let mut n = 0;
    while n < 9 {
        column |= 1 << (9 * n);
        n += 1;
    }
    while n > 0 {
        n -= 1;
        cells[n] = CellSet::from_bits(row << (9 * n));
        cells[9 + n] = CellSet::from_bits(column << n);
        cells[18 + n] = CellSet::from_bits(block << (n / 3 * 27 + n % 3 * 3));
    }
    cells
};
impl House {
    #[deprecated] pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        Rules::classic().houses().iter().copied()
    }
    #[deprecated] pub(crate) const fn row(n: usize) -> Self {
        Self::new(n, HouseKind::Row, n, CELLS[n])
    }
    #[deprecated] pub(crate) const fn column(n: usize) -> Self {
        Self::new(9 + n, HouseKind::Column, n, CELLS[9 + n])
    }
    #[deprecated] pub(crate) const fn block(n: usize) -> Self {
        Self::new(18 + n, HouseKind::Box, n, CELLS[18 + n])
    }
}
impl Cell {
    #[deprecated] pub(crate) const fn block(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }
    #[deprecated] pub(crate) const fn houses(self) -> [House; 3] {
        [House::row(self.row()), House::column(self.column()), House::block(self.block())]
    }
    #[deprecated] pub(crate) fn peers(self) -> CellSet {
        Rules::classic().peers(self)
    }
    #[deprecated] pub(crate) fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }
    #[deprecated] pub(crate) const fn opposite(self) -> Self {
        Self::at(80 - self.index())
    }
}
impl Grid {
    #[deprecated] pub(crate) fn clashes(&self) -> CellSet {
        Rules::classic().clashes(self)
    }
    #[deprecated] pub(crate) fn is_solved(&self) -> bool {
        Rules::classic().is_solved(self)
    }
    #[deprecated] pub(crate) fn rotated(&self) -> Self {
        Rules::classic().rotate(self)
    }
}
impl Candidates {
    #[deprecated] pub(crate) fn of(grid: &Grid) -> Self {
        Rules::classic().candidates(grid)
    }
}
