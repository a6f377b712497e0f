//! Which cells a puzzle has, and which of them must differ.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock, OnceLock};

use super::{Area, Cage, Candidates, Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind};

/// A puzzle's size, its houses and its cages. The houses are the rows, columns, regions and any further sets of cells
/// that hold each digit once.
///
/// ```
/// use nonet::Rules;
///
/// let rules = Rules::of_size(6)?.with_diagonals()?;
/// assert_eq!(rules.region_map()[..6], [1, 1, 1, 2, 2, 2]);
/// assert_eq!(rules.extra_houses()[0], [0, 7, 14, 21, 28, 35]);
/// # Ok::<(), nonet::RulesError>(())
/// ```
#[derive(Clone)]
pub struct Rules(Arc<Layout>);

struct Layout {
    size: usize,
    cells: CellSet,
    /// The rows, the columns, the regions, and then the others.
    houses: Vec<House>,
    /// In the order of their first cells.
    cages: Vec<Cage>,
    /// Worked out when first needed, since a collection may hold thousands of layouts that are never played.
    by_cell: OnceLock<Box<ByCell>>,
    areas: OnceLock<Vec<Area>>,
}

struct ByCell {
    peers: [CellSet; 81],
    /// A bit for the index of each house.
    houses: [u64; 81],
}

impl Rules {
    /// Nine rows, nine columns and nine boxes.
    pub fn classic() -> &'static Self {
        static CLASSIC: LazyLock<Rules> = LazyLock::new(|| Rules::from_houses(9, &super::layouts::boxes(9, 3), &[]));
        &CLASSIC
    }

    pub(super) fn with_layout(size: usize, houses: Vec<House>, cages: Vec<Cage>) -> Self {
        let cells = houses[..size].iter().fold(CellSet::EMPTY, |cells, row| cells | row.cells());
        Self(Arc::new(Layout { size, cells, houses, cages, by_cell: OnceLock::new(), areas: OnceLock::new() }))
    }

    /// The same houses, with these cages in place of any that it has. They must be possible, and share no cell.
    pub(crate) fn with_only_cages(&self, mut cages: Vec<Cage>) -> Self {
        if cages == self.cages() {
            return self.clone();
        }
        cages.sort_unstable_by_key(|cage| cage.corner());
        Self::with_layout(self.size(), self.houses().to_vec(), cages)
    }

    /// How many rows, columns and digits there are: 4 to 9.
    pub fn size(&self) -> usize {
        self.0.size
    }

    /// Whether these are [`Rules::classic`].
    pub fn is_classic(&self) -> bool {
        self == Self::classic()
    }

    pub(crate) fn cells(&self) -> CellSet {
        self.0.cells
    }

    pub(crate) fn digits(&self) -> DigitSet {
        DigitSet::from_bits((1 << self.size()) - 1)
    }

    /// The rows, then the columns, then the regions, then the others.
    pub(crate) fn houses(&self) -> &[House] {
        &self.0.houses
    }

    pub(crate) fn rows(&self) -> &[House] {
        &self.houses()[..self.size()]
    }

    pub(crate) fn columns(&self) -> &[House] {
        &self.houses()[self.size()..2 * self.size()]
    }

    /// The boxes, or a jigsaw's regions, in the order of their first cells.
    pub(crate) fn regions(&self) -> &[House] {
        &self.houses()[2 * self.size()..3 * self.size()]
    }

    /// The diagonals and the windows.
    pub(crate) fn extras(&self) -> &[House] {
        &self.houses()[3 * self.size()..]
    }

    pub(crate) fn cages(&self) -> &[Cage] {
        &self.0.cages
    }

    pub(crate) fn areas(&self) -> &[Area] {
        self.0.areas.get_or_init(|| Area::all(self))
    }

    pub(crate) fn extra_cells(&self) -> Vec<CellSet> {
        self.extras().iter().map(|house| house.cells()).collect()
    }

    pub(crate) fn has_house(&self, kind: HouseKind) -> bool {
        self.houses().iter().any(|house| house.kind() == kind)
    }

    fn by_cell(&self) -> &ByCell {
        self.0.by_cell.get_or_init(|| {
            let mut by_cell = Box::new(ByCell { peers: [CellSet::EMPTY; 81], houses: [0; 81] });
            for house in self.houses() {
                for cell in house.cells() {
                    by_cell.peers[cell.index()] |= house.cells() - CellSet::of(cell);
                    by_cell.houses[cell.index()] |= 1 << house.index();
                }
            }
            for cage in self.cages() {
                cage.cells.iter().for_each(|cell| by_cell.peers[cell.index()] |= cage.cells - CellSet::of(cell));
            }
            by_cell
        })
    }

    /// Its row, its column, its region, and then any others.
    pub(crate) fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone {
        let mut left = self.by_cell().houses[cell.index()];
        std::iter::from_fn(move || {
            let house = self.houses().get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(*house)
        })
    }

    /// Of a cell that is on the board.
    pub(crate) fn region_of(&self, cell: Cell) -> House {
        self.houses_of(cell).nth(2).unwrap_or(self.regions()[0])
    }

    /// The other cells that share a house or a cage with it.
    pub(crate) fn peers(&self, cell: Cell) -> CellSet {
        self.by_cell().peers[cell.index()]
    }

    pub(crate) fn sees(&self, cell: Cell, other: Cell) -> bool {
        self.peers(cell).contains(other)
    }

    pub(crate) fn empty_cells(&self, grid: &Grid) -> CellSet {
        self.cells() - grid.filled()
    }

    /// Whether the grid has only cells and digits of this board.
    pub(crate) fn fits(&self, grid: &Grid) -> bool {
        grid.digits().all(|(cell, digit)| self.cells().contains(cell) && self.digits().contains(digit))
    }

    /// The cells whose digit stands twice in a house or a cage, and the filled cells of each cage whose sum is broken.
    pub(crate) fn clashes(&self, grid: &Grid) -> CellSet {
        let mut places = [CellSet::EMPTY; 9];
        grid.digits().for_each(|(cell, digit)| places[digit.index()].insert(cell));
        let is_repeated = |&(cell, digit): &(Cell, Digit)| !(places[digit.index()] & self.peers(cell)).is_empty();
        let repeats = grid.digits().filter(is_repeated).map(|(cell, _)| cell).collect();
        let broken = self.cages().iter().filter(|cage| cage.is_broken(grid));
        broken.fold(repeats, |clashes, cage| clashes | (cage.cells & grid.filled()))
    }

    /// Full, and by the rules.
    pub(crate) fn is_solved(&self, grid: &Grid) -> bool {
        self.empty_cells(grid).is_empty() && self.clashes(grid).is_empty()
    }

    /// For each empty cell, the digits that none of its peers holds.
    pub(crate) fn candidates(&self, grid: &Grid) -> Candidates {
        let mut blocked = [CellSet::EMPTY; 9];
        grid.digits().for_each(|(cell, digit)| blocked[digit.index()] |= self.peers(cell));
        let (empty, mut candidates) = (self.empty_cells(grid), Candidates::NONE);
        for digit in self.digits() {
            (empty - blocked[digit.index()]).iter().for_each(|cell| candidates[cell].insert(digit));
        }
        candidates
    }

    /// Where a cell lands when the board is turned by 180 degrees. One that is off the board stays.
    pub(crate) fn opposite(&self, cell: Cell) -> Cell {
        let last = self.size() - 1;
        if self.cells().contains(cell) { Cell::meeting(last - cell.row(), last - cell.column()) } else { cell }
    }

    /// The grid, turned by 180 degrees.
    pub(crate) fn rotate(&self, grid: &Grid) -> Grid {
        Grid::from_fn(|cell| grid.get(self.opposite(cell)))
    }

    /// The rules of the board once it is turned by 180 degrees.
    pub(crate) fn rotated(&self) -> Self {
        if self.is_classic() { self.clone() } else { self.moved(|cell| self.opposite(cell)) }
    }

    /// The rules once each cell has gone to another. Rows and columns must stay lines.
    pub(crate) fn moved(&self, to: impl Fn(Cell) -> Cell) -> Self {
        let moved = |houses: &[House]| houses.iter().map(|it| it.cells().iter().map(&to).collect()).collect::<Vec<_>>();
        let cages = self.cages().iter().map(|cage| Cage { cells: cage.cells.iter().map(&to).collect(), ..*cage });
        Self::from_houses(self.size(), &moved(self.regions()), &moved(self.extras())).with_only_cages(cages.collect())
    }

    /// For each cell in reading order, its region, counted from 1.
    pub fn region_map(&self) -> Vec<u8> {
        self.cells().iter().map(|cell| self.region_of(cell).number() as u8 + 1).collect()
    }

    /// The houses beyond the rows, columns and regions. Each lists its cells, counted from 0 in reading order.
    pub fn extra_houses(&self) -> Vec<Vec<usize>> {
        self.extras().iter().map(|house| self.places_of(house.cells())).collect()
    }

    /// The cells as the library's users count them: from 0, in this board's reading order.
    pub(super) fn places_of(&self, cells: CellSet) -> Vec<usize> {
        cells.iter().map(|cell| cell.row() * self.size() + cell.column()).collect()
    }

    /// The opposite of [`Rules::places_of`], if the places are on the board and all different.
    pub(crate) fn cells_at(&self, places: &[usize]) -> Option<CellSet> {
        let size = self.size();
        let cell = |&place: &usize| (place < size * size).then(|| Cell::meeting(place / size, place % size));
        places.iter().map(cell).collect::<Option<CellSet>>().filter(|cells| cells.len() == places.len())
    }

    /// What a grid has in this board's cells, in reading order, with 0 for an empty one.
    pub fn cells_of(&self, grid: &Grid) -> Vec<u8> {
        self.cells().iter().map(|cell| grid.numbers()[cell.index()]).collect()
    }

    /// The grid with these numbers in this board's cells, if there is one for each cell and none is too high.
    pub(crate) fn grid_of(&self, numbers: &[u8]) -> Option<Grid> {
        let fits = numbers.len() == self.cells().len() && numbers.iter().all(|&it| usize::from(it) <= self.size());
        let mut grid = Grid::EMPTY;
        self.cells().iter().zip(numbers).for_each(|(cell, &number)| grid.set(cell, Digit::new(number)));
        fits.then_some(grid)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::classic().clone()
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || (self.cages() == other.cages() && self.houses() == other.houses())
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.houses(), self.cages()).hash(state);
    }
}
