//! The editor's rules, which may be unfinished while regions are being painted.

use crate::engine::board::{Cell, CellSet, Digit, Grid, Rules};
use crate::language::{Text, text};

/// What the player can ask of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RuleChange {
    Size(usize),
    Diagonals(bool),
    Windows(bool),
    Jigsaw(bool),
    Killer(bool),
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Layout {
    /// The size, the further houses and the cages, and the regions too unless any are painted.
    pub(super) base: Rules,
    /// The number of each cell's region.
    pub(super) painted: Option<Grid>,
}

impl Layout {
    /// With its usual boxes, or else waiting to be painted.
    fn of_size(size: usize) -> Option<Self> {
        let unpainted = || Some(Self { base: without_regions(size)?, painted: Some(Grid::EMPTY) });
        Rules::of_size(size).ok().map(Self::from).or_else(unpainted)
    }

    /// `None` until every region has the right number of cells.
    pub(super) fn rules(&self) -> Option<Rules> {
        let Some(map) = self.painted else { return Some(self.base.clone()) };
        let regions = Rules::with_regions(&self.base.cells_of(&map)).ok().filter(|_| self.fault().is_none())?;
        self.on(&regions)
    }

    /// These regions, with its further houses and its cages.
    fn on(&self, regions: &Rules) -> Option<Rules> {
        Some(regions.with_extras(&self.base.extra_cells()).ok()?.with_only_cages(self.base.cages().to_vec()))
    }

    pub(super) fn with_cages_of(self, rules: &Rules) -> Self {
        Self { base: self.base.with_only_cages(rules.cages().to_vec()), ..self }
    }

    /// Without the regions while those are unfinished, so that no clash is made up.
    pub(super) fn rules_so_far(&self) -> Rules {
        let unfinished = || self.on(&without_regions(self.base.size())?);
        self.rules().or_else(unfinished).unwrap_or_else(|| self.base.clone())
    }

    pub(super) fn is_jigsaw(&self) -> bool {
        self.painted.is_some() || !self.base.has_usual_boxes()
    }

    /// Whether it waits for its first cell to be painted.
    pub(super) fn is_blank(&self) -> bool {
        self.painted == Some(Grid::EMPTY)
    }

    /// The number of each cell's region.
    pub(super) fn map(&self) -> Grid {
        self.painted.or_else(|| self.base.grid_of(&self.base.region_map())).unwrap_or(Grid::EMPTY)
    }

    pub(super) fn painting(&self, cells: CellSet, region: Option<Digit>) -> Self {
        let map = self.map();
        let painted = Grid::from_fn(|cell| if cells.contains(cell) { region } else { map.get(cell) });
        if painted == map { self.clone() } else { Self { base: self.base.clone(), painted: Some(painted) } }
    }

    /// `None` if a board of this size cannot have that.
    pub(super) fn changed(&self, change: RuleChange) -> Option<Self> {
        let (size, diagonals, windows) = (self.base.size(), self.base.has_diagonals(), self.base.has_windows());
        let others: Vec<CellSet> = self.base.other_houses().map(|house| house.cells()).collect();
        let regions = || Some(Self { base: Rules::with_regions(&self.base.region_map()).ok()?, painted: self.painted });
        let houses = match change {
            RuleChange::Size(same) if same == size => Some(self.clone()),
            RuleChange::Size(size) => return Self::of_size(size)?.with(diagonals, false, &[]),
            RuleChange::Killer(false) => return Some(self.clone().with_cages_of(Rules::classic())),
            RuleChange::Killer(true) => Some(self.clone()),
            RuleChange::Diagonals(diagonals) => regions()?.with(diagonals, windows, &others),
            RuleChange::Windows(windows) => regions()?.with(diagonals, windows, &others),
            RuleChange::Jigsaw(same) if same == self.is_jigsaw() => Some(self.clone()),
            RuleChange::Jigsaw(true) => Some(Self { base: self.base.clone(), painted: Some(Grid::EMPTY) }),
            RuleChange::Jigsaw(false) => Self::from(Rules::of_size(size).ok()?).with(diagonals, windows, &others),
        };
        Some(houses?.with_cages_of(&self.base))
    }

    fn with(self, diagonals: bool, windows: bool, others: &[CellSet]) -> Option<Self> {
        let base = self.base.with_extras(others).ok()?;
        let base = if diagonals { base.with_diagonals().ok()? } else { base };
        let base = if windows { base.with_windows().ok()? } else { base };
        Some(Self { base, painted: self.painted })
    }

    pub(super) fn rotated(&self) -> Self {
        Self { base: self.base.rotated(), painted: self.painted.map(|map| self.base.rotate(&map)) }
    }

    /// What is wrong with the painted regions, if anything is.
    pub(super) fn fault(&self) -> Option<Text> {
        let (map, size) = (self.painted?, self.base.size());
        let unpainted = self.base.empty_cells(&map).len();
        let regions_where = |is_wrong: &dyn Fn(usize) -> bool| {
            let wrong = self.base.digits().iter().filter(|&region| is_wrong(map.cells_with(region).len()));
            let numbers: Vec<Text> = wrong.map(Text::from).collect();
            (!numbers.is_empty()).then_some((numbers.len(), Text::List(numbers)))
        };
        // A region that is not begun is no fault while there are cells left for it.
        let small = regions_where(&|cells| cells < size && (cells > 0 || unpainted == 0));
        let faults = [
            regions_where(&|cells| cells > size)
                .map(|(count, numbers)| text!(EditorRegionsTooLarge { count, numbers })),
            small.map(|(count, numbers)| text!(EditorRegionsTooSmall { count, numbers })),
            (unpainted > 0).then(|| text!(EditorUnpainted { count: unpainted })),
        ];
        faults.iter().any(Option::is_some).then(|| Text::sentences(faults.into_iter().flatten()))
    }
}

impl From<Rules> for Layout {
    fn from(base: Rules) -> Self {
        Self { base, painted: None }
    }
}

/// Its regions are its rows, and so ask nothing more.
fn without_regions(size: usize) -> Option<Rules> {
    let cells = Cell::all().filter(|cell| cell.row() < size && cell.column() < size);
    Rules::with_regions(&cells.map(|cell| cell.row() as u8).collect::<Vec<_>>()).ok()
}
