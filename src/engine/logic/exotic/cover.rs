//! A house has a digit once. So if a few houses cover some of its places, it fits there no more often than that.

use crate::engine::board::{CellSet, House, Rules};

/// The houses that a cover may be made of.
#[derive(Clone, Copy)]
pub(super) struct Covering(u32);

impl Covering {
    pub(super) const ANY: Self = Self(u32::MAX);

    pub(super) fn by(houses: &[House]) -> Self {
        Self(houses.iter().fold(0, |bits, house| bits | 1 << house.index()))
    }

    /// How few houses cover the cells, unless it takes more than `most`.
    pub(super) fn fewest(self, cells: CellSet, most: usize) -> Option<usize> {
        (apart(cells)..=most).find(|&size| self.is_enough(cells, size))
    }

    /// Each cover of at most so many houses.
    pub(super) fn all(self, cells: CellSet, size: usize) -> Vec<Vec<House>> {
        if cells.is_empty() {
            return vec![Vec::new()];
        }
        let with = |house: House| {
            self.all(cells - house.cells(), size - 1).into_iter().map(move |rest| [vec![house], rest].concat())
        };
        self.through_first(cells).filter(|_| apart(cells) <= size).flat_map(with).collect()
    }

    fn is_enough(self, cells: CellSet, size: usize) -> bool {
        let does_it = |house: House| self.is_enough(cells - house.cells(), size - 1);
        cells.is_empty() || (apart(cells) <= size && self.through_first(cells).any(does_it))
    }

    /// Every cover has one of these.
    fn through_first(self, cells: CellSet) -> impl Iterator<Item = House> {
        cells
            .first()
            .into_iter()
            .flat_map(|cell| Rules::classic().houses_of(cell))
            .filter(move |house| self.0 >> house.index() & 1 == 1)
    }
}

/// The size of some choice of the cells in which none sees another. No cover is smaller.
pub(super) fn apart(mut cells: CellSet) -> usize {
    let (rules, mut chosen) = (Rules::classic(), 0);
    while let Some(cell) = cells.first() {
        cells -= rules.peers(cell) | CellSet::of(cell);
        chosen += 1;
    }
    chosen
}
