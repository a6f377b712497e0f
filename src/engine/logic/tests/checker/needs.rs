//! The rules of Sudoku, and a brute force over some of them.

use std::sync::LazyLock;

use crate::engine::board::{Candidate, Cell, CellSet, Digit, House};

pub(super) fn in_one_house(a: Cell, b: Cell) -> bool {
    a != b
        && (a.row() == b.row()
            || a.column() == b.column()
            || (a.row() / 3, a.column() / 3) == (b.row() / 3, b.column() / 3))
}

/// Whether some house holds all of these cells.
pub(super) fn are_together(cells: CellSet) -> bool {
    House::all().any(|house| cells.is_subset(house.cells()))
}

/// Whether the two cannot both be true.
pub(super) fn clash(a: Candidate, b: Candidate) -> bool {
    if a.digit == b.digit { in_one_house(a.cell, b.cell) } else { a.cell == b.cell }
}

/// What every solution has one of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Demand {
    Cell(Cell),
    House(House, Digit),
}

impl Demand {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let of_houses = House::all().flat_map(|house| Digit::all().map(move |digit| Self::House(house, digit)));
        Cell::all().map(Self::Cell).chain(of_houses)
    }

    /// Its place in [`Demand::all`].
    fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::House(house, digit) => 81 + 9 * house.index() + digit.index(),
        }
    }

    /// The nine candidates that could meet it on an empty board.
    pub(super) fn span(self) -> &'static [Candidate] {
        static SPANS: LazyLock<Vec<Vec<Candidate>>> = LazyLock::new(|| {
            let span = |demand| match demand {
                Demand::Cell(cell) => Digit::all().map(|digit| Candidate::new(cell, digit)).collect(),
                Demand::House(house, digit) => house.cells().iter().map(|cell| Candidate::new(cell, digit)).collect(),
            };
            Demand::all().map(span).collect()
        });
        &SPANS[self.index()]
    }
}

/// A demand that is not met yet, with the options that are left for it.
#[derive(Clone, Copy, Debug)]
pub(super) struct OpenDemand {
    pub(super) demand: Demand,
    /// A bit for each candidate of the demand's span.
    left: u16,
}

impl OpenDemand {
    pub(super) fn new(demand: Demand, is_option: impl Fn(Candidate) -> bool) -> Self {
        Self { demand, left: demand.span().iter().rev().fold(0, |bits, &it| bits << 1 | u16::from(is_option(it))) }
    }

    pub(super) fn options(self) -> impl Iterator<Item = Candidate> {
        self.demand.span().iter().enumerate().filter(move |(bit, _)| self.left >> bit & 1 == 1).map(|(_, &it)| it)
    }

    pub(super) fn cells(self) -> CellSet {
        self.options().map(|it| it.cell).collect()
    }
}

/// Some needs, and the rule that no two true candidates clash. Nothing else about the board is known here.
#[derive(Clone, Debug)]
pub(super) struct Needs(Vec<OpenDemand>);

impl FromIterator<OpenDemand> for Needs {
    fn from_iter<I: IntoIterator<Item = OpenDemand>>(needs: I) -> Self {
        Self(needs.into_iter().collect())
    }
}

impl Needs {
    pub(super) fn iter(&self) -> impl Iterator<Item = OpenDemand> {
        self.0.iter().copied()
    }

    /// What is still needed if the candidate is true.
    pub(super) fn with(&self, truth: Candidate) -> Self {
        // For each candidate and demand, the options that the candidate leaves; or nothing, if it meets the demand.
        static SPARED: LazyLock<Vec<Vec<Option<u16>>>> = LazyLock::new(|| {
            let spared = |truth, demand: Demand| {
                (!demand.span().contains(&truth)).then(|| OpenDemand::new(demand, |it| !clash(it, truth)).left)
            };
            let candidates = Cell::all().flat_map(|cell| Demand::Cell(cell).span());
            candidates.map(|&truth| Demand::all().map(|demand| spared(truth, demand)).collect()).collect()
        });
        let spared = &SPARED[9 * truth.cell.index() + truth.digit.index()];
        let mut needs = self.0.clone();
        needs.retain_mut(|need| spared[need.demand.index()].map(|spared| need.left &= spared).is_some());
        Self(needs)
    }

    /// The same needs if the candidate is false.
    pub(super) fn without(&self, falsehood: Candidate) -> Self {
        let spare = |need: OpenDemand| OpenDemand {
            left: need.left & OpenDemand::new(need.demand, |it| it != falsehood).left,
            ..need
        };
        self.iter().map(spare).collect()
    }

    pub(super) fn can_be_met(&self) -> bool {
        self.any_filling(&mut Vec::new(), &|_| true)
    }

    /// Whether some way to meet all the needs is `wanted`. That sees the `chosen` candidates and then its own.
    pub(super) fn any_filling(&self, chosen: &mut Vec<Candidate>, wanted: &impl Fn(&[Candidate]) -> bool) -> bool {
        let Some(tightest) = self.0.iter().min_by_key(|need| need.left.count_ones()) else { return wanted(chosen) };
        tightest.options().any(|option| {
            chosen.push(option);
            let is_found = self.with(option).any_filling(chosen, wanted);
            chosen.pop();
            is_found
        })
    }
}
