//! A Killer's cages, and the sets of digits that make a sum.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, DigitSet, Grid, Rules, RulesError};

/// Cells whose digits add up to a sum, and do not repeat. They need not touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Cage {
    pub(crate) cells: CellSet,
    pub(crate) sum: usize,
}

impl Cage {
    /// The first of its cells, where its sum is written.
    pub(crate) fn corner(self) -> Cell {
        self.cells.first().unwrap_or_default()
    }

    /// The digits that the grid has in it.
    pub(crate) fn digits(self, grid: &Grid) -> DigitSet {
        self.cells.iter().filter_map(|cell| grid.get(cell)).collect()
    }

    /// Whether its digits have the wrong total, or leave nothing for its empty cells.
    pub(super) fn is_broken(self, grid: &Grid) -> bool {
        let is_full = self.cells.iter().all(|cell| grid.get(cell).is_some());
        if is_full { grid.total(self.cells) != self.sum } else { grid.total(self.cells) >= self.sum }
    }

    /// Says why no board of this size can have it, if none can.
    pub(crate) fn check(self, size: usize) -> Result<(), RulesError> {
        let (row, column) = (self.corner().row() + 1, self.corner().column() + 1);
        match self.cells.len() {
            0 => Err(RulesError::CageCells),
            cells if cells > size => Err(RulesError::CageSize { row, column, cells, size }),
            cells if !sums_of(cells, size).contains(&self.sum) => {
                Err(RulesError::CageSum { row, column, sum: self.sum, cells, size })
            }
            _ => Ok(()),
        }
    }
}

/// What so many different digits can add up to, on a board of this size.
pub(crate) fn sums_of(cells: usize, size: usize) -> std::ops::RangeInclusive<usize> {
    (1..=cells).sum()..=(1..=size).rev().take(cells).sum()
}

impl DigitSet {
    pub(crate) fn total(self) -> usize {
        self.iter().map(|digit| usize::from(digit.get())).sum()
    }

    /// Its subsets of `count` digits that make the sum, in the order in which a player would list them.
    pub(crate) fn combinations(self, count: usize, sum: usize) -> impl Iterator<Item = Self> + Clone {
        static BY_SUM: LazyLock<Vec<Vec<DigitSet>>> = LazyLock::new(|| {
            let mut by_sum = vec![Vec::new(); DigitSet::ALL.total() + 1];
            let sets = (0..512_u16).rev().map(|bits| DigitSet::from_bits(bits.reverse_bits() >> 7));
            sets.for_each(|set| by_sum[set.total()].push(set));
            by_sum
        });
        BY_SUM.get(sum).into_iter().flatten().copied().filter(move |set| set.is_subset(self) && set.len() == count)
    }
}

impl Grid {
    /// What the digits in these cells add up to.
    pub(crate) fn total(&self, cells: CellSet) -> usize {
        cells.iter().map(|cell| usize::from(self.numbers()[cell.index()])).sum()
    }
}

impl Rules {
    /// With a Killer's cage too. Its cells are counted from 0 in reading order.
    ///
    /// ```
    /// use nonet::Rules;
    ///
    /// let rules = Rules::of_size(4)?.with_cage(7, &[0, 1])?;
    /// assert_eq!(rules.cage_list(), [(7, vec![0, 1])]);
    /// assert!(rules.with_cage(8, &[2, 3]).is_err());
    /// # Ok::<(), nonet::RulesError>(())
    /// ```
    pub fn with_cage(&self, sum: usize, cells: &[usize]) -> Result<Self, RulesError> {
        self.with_cages([Cage { cells: self.cells_at(cells).ok_or(RulesError::CageCells)?, sum }])
    }

    /// Each cage's sum and its cells, counted from 0 in reading order.
    pub fn cage_list(&self) -> Vec<(usize, Vec<usize>)> {
        self.cages().iter().map(|cage| (cage.sum, self.places_of(cage.cells))).collect()
    }

    /// With these cages too.
    pub(crate) fn with_cages(&self, more: impl IntoIterator<Item = Cage>) -> Result<Self, RulesError> {
        let (mut cages, mut caged) = (self.cages().to_vec(), self.caged_cells());
        for cage in more {
            if !cage.cells.is_subset(self.cells()) {
                return Err(RulesError::CageCells);
            }
            cage.check(self.size())?;
            if let Some(shared) = (cage.cells & caged).first() {
                return Err(RulesError::CageOverlap { row: shared.row() + 1, column: shared.column() + 1 });
            }
            caged |= cage.cells;
            cages.push(cage);
        }
        Ok(self.with_only_cages(cages))
    }

    pub(crate) fn has_cages(&self) -> bool {
        !self.cages().is_empty()
    }

    pub(crate) fn cage_of(&self, cell: Cell) -> Option<Cage> {
        self.cages().iter().copied().find(|cage| cage.cells.contains(cell))
    }

    pub(crate) fn caged_cells(&self) -> CellSet {
        self.cages().iter().fold(CellSet::EMPTY, |cells, cage| cells | cage.cells)
    }

    /// What each house adds up to: 45 on a 9x9.
    pub(crate) fn house_total(&self) -> usize {
        self.digits().total()
    }
}
