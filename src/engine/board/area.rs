//! Whole houses that share no cell, and whose total is therefore known: what the rule of 45 is applied to.

use super::{CellSet, House, Rules};

/// No player adds up more regions, and more would only be the rest of the board seen from the other side.
const MOST_REGIONS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) cells: CellSet,
    /// A bit for the index of each house.
    houses: u64,
}

impl Area {
    fn of(houses: &[House]) -> Self {
        houses.iter().fold(Self { cells: CellSet::EMPTY, houses: 0 }, |area, &house| area.with(house))
    }

    fn with(self, house: House) -> Self {
        Self { cells: self.cells | house.cells(), houses: self.houses | 1 << house.index() }
    }

    pub(crate) fn house_count(self) -> usize {
        self.houses.count_ones() as usize
    }

    pub(crate) fn houses(self, rules: &Rules) -> Vec<House> {
        rules.houses().iter().copied().filter(|house| self.houses >> house.index() & 1 == 1).collect()
    }

    /// Each house, each run of neighbouring lines, and each few regions that touch. The smallest come first.
    pub(super) fn all(rules: &Rules) -> Vec<Self> {
        let mut areas: Vec<Self> = rules.houses().chunks(1).map(Self::of).collect();
        let mut clusters: Vec<Self> = rules.regions().chunks(1).map(Self::of).collect();
        for count in 2..=rules.size() {
            let grown = |cluster: Self| {
                let border = cluster.cells.beside() - cluster.cells;
                let touching = rules.regions().iter().filter(move |region| !(region.cells() & border).is_empty());
                touching.map(move |&region| cluster.with(region))
            };
            clusters = clusters.into_iter().filter(|_| count <= MOST_REGIONS).flat_map(grown).collect();
            clusters.sort_unstable_by_key(|cluster| cluster.houses);
            clusters.dedup();
            let runs = rules.rows().windows(count).chain(rules.columns().windows(count)).map(Self::of);
            for area in runs.chain(clusters.iter().copied()) {
                if areas.iter().all(|known| known.cells != area.cells) {
                    areas.push(area);
                }
            }
        }
        areas
    }
}
