//! The ways to make [`Rules`], and the kinds of puzzle that have a name.

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, House, HouseKind, Rules, RulesError};

/// With a bit for each house of a cell, there is room for 64.
pub(super) const MOST_EXTRAS: usize = 20;

/// A kind of puzzle that Nonet can make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// 9x9, with boxes.
    #[default]
    Classic,
    /// 4x4, with boxes.
    Four,
    /// 6x6, with boxes that are two rows high.
    Six,
    /// Classic, and both long diagonals are houses.
    Diagonal,
    /// Classic, with four further 3x3 houses.
    Windoku,
    /// 9x9, with irregular regions in place of boxes.
    Jigsaw,
    /// Classic, with cages whose digits add up to a sum.
    Killer,
}

impl Kind {
    /// Every kind. It is a slice because there may be more one day.
    pub const ALL: &[Self] =
        &[Self::Classic, Self::Four, Self::Six, Self::Diagonal, Self::Windoku, Self::Jigsaw, Self::Killer];

    /// What commands and links call it: `classic`, `4x4`, `6x6`, `diagonal`, `windoku`, `jigsaw` or `killer`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Four => "4x4",
            Self::Six => "6x6",
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
        }
    }

    /// `None` for a jigsaw or a Killer, each of which has its own.
    pub fn rules(self) -> Option<Rules> {
        match self {
            Self::Classic => Some(Rules::default()),
            Self::Four => Rules::of_size(4).ok(),
            Self::Six => Rules::of_size(6).ok(),
            Self::Diagonal => Rules::classic().with_diagonals().ok(),
            Self::Windoku => Rules::classic().with_windows().ok(),
            Self::Jigsaw | Self::Killer => None,
        }
    }
}

fn cells_where(size: usize, test: impl Fn(usize, usize) -> bool) -> CellSet {
    Cell::all().filter(|cell| cell.row().max(cell.column()) < size && test(cell.row(), cell.column())).collect()
}

/// Boxes that are this many rows high.
pub(super) fn boxes(size: usize, height: usize) -> Vec<CellSet> {
    let number = |row, column| row / height * height + column / (size / height);
    (0..size).map(|wanted| cells_where(size, |row, column| number(row, column) == wanted)).collect()
}

fn diagonals(size: usize) -> [CellSet; 2] {
    [cells_where(size, |row, column| row == column), cells_where(size, |row, column| row + column == size - 1)]
}

fn windows() -> [CellSet; 4] {
    let window =
        |top, left| cells_where(9, |row, column| (top..top + 3).contains(&row) && (left..left + 3).contains(&column));
    [window(1, 1), window(1, 5), window(5, 1), window(5, 5)]
}

/// The side of a board with this many cells.
pub(crate) fn size_with(cells: usize) -> Result<usize, RulesError> {
    (4..=9).find(|size| size * size == cells).ok_or(RulesError::CellCount(cells))
}

impl Rules {
    /// No puzzle has more houses.
    pub(crate) const MOST_HOUSES: usize = 27 + MOST_EXTRAS;

    /// A board of 4, 6, 8 or 9 rows, with its usual boxes. Those of a 6x6 and an 8x8 are two rows high.
    pub fn of_size(size: usize) -> Result<Self, RulesError> {
        match size {
            4 | 6 | 8 => Ok(Self::from_houses(size, &boxes(size, 2), &[])),
            9 => Ok(Self::default()),
            _ => Err(RulesError::Size(size)),
        }
    }

    /// A board with a label for each cell, in reading order. The cells with one label are a region, and need not touch.
    ///
    /// ```
    /// let rules = nonet::Rules::with_regions(b"AAABCABBCCDBCDDD")?;
    /// assert_eq!(rules.size(), 4);
    /// # Ok::<(), nonet::RulesError>(())
    /// ```
    pub fn with_regions(labels: &[u8]) -> Result<Self, RulesError> {
        let size = size_with(labels.len())?;
        let mut regions = Vec::new();
        for label in labels {
            let region = cells_where(size, |row, column| labels[size * row + column] == *label);
            if region.len() != size {
                return Err(RulesError::Region { number: regions.len() + 1, cells: region.len(), size });
            }
            if !regions.contains(&region) {
                regions.push(region);
            }
        }
        Ok(Self::from_houses(size, &regions, &[]))
    }

    /// With both long diagonals as houses too.
    pub fn with_diagonals(&self) -> Result<Self, RulesError> {
        self.with_extras(&diagonals(self.size()))
    }

    /// With a windoku's four windows as houses too.
    pub fn with_windows(&self) -> Result<Self, RulesError> {
        if self.size() == 9 { self.with_extras(&windows()) } else { Err(RulesError::Windows) }
    }

    /// With these cells, counted from 0 in reading order, as a house too.
    pub fn with_house(&self, cells: &[usize]) -> Result<Self, RulesError> {
        let house = self.cells_at(cells).filter(|house| house.len() == self.size());
        self.with_extras(&[house.ok_or(RulesError::House(self.size()))?])
    }

    /// Each must have as many cells of the board as there are digits.
    pub(crate) fn with_extras(&self, more: &[CellSet]) -> Result<Self, RulesError> {
        let regions: Vec<_> = self.regions().iter().map(|region| region.cells()).collect();
        let rules = Self::from_houses(self.size(), &regions, &[&self.extra_cells(), more].concat());
        if rules.extras().len() > MOST_EXTRAS {
            return Err(RulesError::TooManyHouses);
        }
        Ok(rules.with_only_cages(self.cages().to_vec()))
    }

    /// Houses are put in one order, and those that say nothing new are dropped, so that the same rules are equal.
    pub(super) fn from_houses(size: usize, regions: &[CellSet], extras: &[CellSet]) -> Self {
        let sorted = |sets: &[CellSet]| {
            let mut sets = sets.to_vec();
            sets.sort_unstable_by_key(|cells| (cells.first(), *cells));
            sets
        };
        let regions = sorted(regions);
        let are_boxes = (2..size).any(|height| size.is_multiple_of(height) && regions == boxes(size, height));
        let mut houses = Vec::new();
        let mut add = |kind, number, cells| {
            let is_extra = houses.len() >= 3 * size;
            let is_new = !is_extra || houses.iter().all(|house: &House| house.cells() != cells);
            houses.extend(is_new.then(|| House::new(houses.len(), kind, number, cells)));
            is_new
        };
        for number in 0..size {
            add(HouseKind::Row, number, cells_where(size, |row, _| row == number));
        }
        for number in 0..size {
            add(HouseKind::Column, number, cells_where(size, |_, column| column == number));
        }
        for (number, &cells) in regions.iter().enumerate() {
            add(if are_boxes { HouseKind::Box } else { HouseKind::Region }, number, cells);
        }
        for (number, cells) in diagonals(size).into_iter().enumerate().filter(|(_, cells)| extras.contains(cells)) {
            add(HouseKind::Diagonal, number, cells);
        }
        sorted(extras).into_iter().fold(0, |number, cells| number + usize::from(add(HouseKind::Window, number, cells)));
        Self::with_layout(size, houses, Vec::new())
    }

    /// Whether its regions are rectangles, all alike.
    pub(crate) fn has_boxes(&self) -> bool {
        self.regions()[0].kind() == HouseKind::Box
    }

    /// Whether its regions are those of [`Rules::of_size`].
    pub(crate) fn has_usual_boxes(&self) -> bool {
        Self::of_size(self.size()).is_ok_and(|usual| usual.regions() == self.regions())
    }

    /// Whether both are houses.
    pub(crate) fn has_diagonals(&self) -> bool {
        self.has_extras(&diagonals(self.size()))
    }

    /// Whether all four of a windoku's are houses.
    pub(crate) fn has_windows(&self) -> bool {
        !self.extras().is_empty() && self.has_extras(&windows())
    }

    fn has_extras(&self, sets: &[CellSet]) -> bool {
        sets.iter().all(|&cells| self.extras().iter().any(|house| house.cells() == cells))
    }

    /// The further houses that neither [`Rules::has_diagonals`] nor [`Rules::has_windows`] tells of.
    pub(crate) fn other_houses(&self) -> impl Iterator<Item = House> {
        let (has_diagonals, has_windows) = (self.has_diagonals(), self.has_windows());
        self.extras().iter().copied().filter(move |house| match house.kind() {
            HouseKind::Diagonal => !has_diagonals,
            _ => !(has_windows && windows().contains(&house.cells())),
        })
    }

    /// `None` for any that Nonet plays but does not make, such as an 8x8, or a jigsaw with diagonals.
    pub fn kind(&self) -> Option<Kind> {
        match (self.size(), self.has_boxes(), self.extras().len()) {
            (9, true, 0) if self.has_cages() => Some(Kind::Killer),
            _ if self.has_cages() => None,
            (9, true, 0) => Some(Kind::Classic),
            (4, true, 0) => Some(Kind::Four),
            (6, true, 0) => Some(Kind::Six),
            (9, true, 2) if self.has_diagonals() => Some(Kind::Diagonal),
            (9, true, 4) if self.has_windows() => Some(Kind::Windoku),
            (9, false, 0) => Some(Kind::Jigsaw),
            _ => None,
        }
    }
}
