//! What chains are made of: statements about a digit, and the links between them.

use super::patterns::Members;
use super::state::{CandidateSet, State};
use crate::engine::board::{Cage, Candidate, Cell, CellSet, Digit, DigitSet, House};

/// The statement that a digit is in one of these cells. With one cell, it is a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Node {
    pub(super) digit: Digit,
    pub(super) cells: CellSet,
}

impl Node {
    pub(super) fn candidate(self) -> Option<Candidate> {
        self.cells.only().map(|cell| Candidate::new(cell, self.digit))
    }

    pub(super) fn candidates(self) -> impl Iterator<Item = Candidate> {
        self.cells.iter().map(move |cell| Candidate::new(cell, self.digit))
    }

    pub(super) fn is_group(self) -> bool {
        self.cells.len() > 1
    }

    /// Whether a weak link between the two can only come from the sum of their cage.
    pub(super) fn differs_wholly(self, other: Self) -> bool {
        self.digit != other.digit && (self.cells != other.cells || self.is_group())
    }

    /// A weak link, sums aside: the two cannot both be true.
    pub(super) fn excludes(self, other: Self, state: &State) -> bool {
        if self.digit == other.digit {
            other.cells.is_subset(state.common_peers(self.cells))
        } else {
            self.cells == other.cells && !self.is_group()
        }
    }

    /// The candidates that are false if this is true.
    pub(super) fn conflicts(self, state: &State) -> CandidateSet {
        state.conflicts(self.digit, self.cells)
    }
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { digit, cells: CellSet::of(cell) }
    }
}

/// Why some statements cannot all be false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    /// The cell needs a digit.
    Cell(Cell),
    /// The house needs this digit.
    House(House, Digit),
    /// These cells are an almost locked set, which can lack only one of its digits.
    Set(CellSet),
    /// The cage needs one of its combinations.
    Cage(Cage),
}

impl Rule {
    pub(super) fn cells(self) -> CellSet {
        match self {
            Self::Cell(cell) => CellSet::of(cell),
            Self::House(house, _) => house.cells(),
            Self::Set(cells) | Self::Cage(Cage { cells, .. }) => cells,
        }
    }

    /// The candidates that the rule would speak of on an empty board.
    pub(super) fn scope(self) -> CandidateSet {
        match self {
            Self::House(house, digit) => CandidateSet::in_house(house, digit),
            _ => CandidateSet::of(self.cells(), DigitSet::ALL),
        }
    }

    /// The candidates that the rule speaks of.
    pub(super) fn options(self, state: &State) -> CandidateSet {
        self.scope() & state.candidates()
    }
}

/// A strong link: if `from` is false, `to` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Strong {
    pub(super) from: Node,
    pub(super) to: Node,
    pub(super) rule: Rule,
}

impl Strong {
    pub(super) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    pub(super) fn is_grouped(self) -> bool {
        self.from.is_group() || self.to.is_group()
    }

    pub(super) fn cells(self) -> CellSet {
        self.from.cells | self.to.cells
    }

    pub(super) fn house(self) -> Option<House> {
        match self.rule {
            Rule::House(house, _) => Some(house),
            _ => None,
        }
    }
}

/// Each way in which a house's places for a digit fall into two parts, once.
/// A part is a cell, or a group of cells where another house crosses this one.
pub(super) fn house_links(state: &State) -> Vec<Strong> {
    let mut links = Vec::new();
    for digit in Digit::all() {
        for house in state.houses() {
            let places = state.places_in(house, digit);
            let node = |cells| Node { digit, cells };
            let link = |part| Strong { from: node(part), to: node(places - part), rule: Rule::House(house, digit) };
            match places.len() {
                2 => links.extend(places.first().map(CellSet::of).map(link)),
                3..=6 => links.extend(splits(state, house, places).into_iter().map(link)),
                _ => {}
            }
        }
    }
    links
}

/// One part of each split of the places into two groups.
fn splits(state: &State, house: House, places: CellSet) -> Vec<CellSet> {
    let can_group = |other: &House| *other != house && !(other.is_line() && house.is_line());
    let mut parts = Vec::new();
    for crossing in places.iter().flat_map(|cell| state.rules().houses_of(cell)).filter(can_group) {
        let (part, rest) = (places & crossing.cells(), places - crossing.cells());
        if !parts.contains(&part) && !parts.contains(&rest) && state.houses_around(rest).count() >= 2 {
            parts.push(part);
        }
    }
    parts
}

/// Cells of one house with one candidate more than there are cells. A cell with two candidates is the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct AlmostLockedSet {
    pub(super) cells: CellSet,
    pub(super) digits: DigitSet,
}

impl AlmostLockedSet {
    /// Every one on the board, the smallest first.
    pub(super) fn all(state: &State) -> Vec<Self> {
        let mut sets = Vec::new();
        let mut subsets = Vec::new();
        for house in state.houses() {
            subsets.clear();
            subsets.push(Self { cells: CellSet::EMPTY, digits: DigitSet::EMPTY });
            for cell in state.open() & house.cells() {
                for index in 0..subsets.len() {
                    let Self { cells, digits } = subsets[index];
                    subsets.push(Self { cells: cells | CellSet::of(cell), digits: digits | state.digits(cell) });
                }
            }
            // A set's index has a bit for each of its cells. One that lies in two houses is taken from the first.
            let almost_locked =
                subsets.iter().zip(0_u16..).filter(|(set, index)| set.digits.count() == index.count() + 1);
            sets.extend(
                almost_locked.map(|(set, _)| set).filter(|set| state.houses_around(set.cells).next() == Some(house)),
            );
        }
        sets.sort_by_cached_key(|set: &Self| set.digits.len());
        sets
    }

    /// A cell that has two candidates.
    pub(super) fn of_cell(state: &State, cell: Cell) -> Self {
        Self { cells: CellSet::of(cell), digits: state.digits(cell) }
    }

    pub(super) fn rule(self) -> Rule {
        self.cells.only().map_or(Rule::Set(self.cells), Rule::Cell)
    }

    pub(super) fn node(self, state: &State, digit: Digit) -> Node {
        Node { digit, cells: state.places(digit) & self.cells }
    }

    /// Without one of its digits, it holds each other one.
    pub(super) fn link(self, state: &State, without: Digit, with: Digit) -> Strong {
        Strong { from: self.node(state, without), to: self.node(state, with), rule: self.rule() }
    }
}
