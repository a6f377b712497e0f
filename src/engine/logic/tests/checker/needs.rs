//! The rules of Sudoku, and a brute force over some of them. All that it takes from [`Rules`] is its lists of houses
//! and cages.

use crate::engine::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, Rules};

/// The houses that hold all of these cells.
pub(super) fn houses_with(rules: &Rules, cells: CellSet) -> impl Iterator<Item = House> {
    rules.houses().iter().copied().filter(move |house| cells.is_subset(house.cells()))
}

/// Whether some house holds all of these cells.
pub(super) fn are_together(rules: &Rules, cells: CellSet) -> bool {
    houses_with(rules, cells).next().is_some()
}

/// The cells of the houses and the cage that this one is in.
fn surroundings(rules: &Rules, cell: Cell) -> CellSet {
    let groups = rules.houses().iter().map(|house| house.cells()).chain(rules.cages().iter().map(|cage| cage.cells));
    groups.filter(|cells| cells.contains(cell)).fold(CellSet::EMPTY, |all, cells| all | cells)
}

pub(super) fn must_differ(rules: &Rules, a: Cell, b: Cell) -> bool {
    a != b && surroundings(rules, a).contains(b)
}

/// Whether the two cannot both be true.
pub(super) fn clash(rules: &Rules, a: Candidate, b: Candidate) -> bool {
    if a.digit == b.digit { must_differ(rules, a.cell, b.cell) } else { a.cell == b.cell }
}

/// What every solution has one of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Demand {
    Cell(Cell),
    House(House, Digit),
}

impl Demand {
    pub(super) fn all(rules: &Rules) -> impl Iterator<Item = Self> {
        let of_house = |&house: &House| rules.digits().iter().map(move |digit| Self::House(house, digit));
        rules.cells().iter().map(Self::Cell).chain(rules.houses().iter().flat_map(of_house))
    }

    /// The candidates that could meet it on an empty board. A cell has all nine, as it does in a step's scope.
    pub(super) fn span(self) -> impl Iterator<Item = Candidate> {
        OpenDemand::whole(self).options()
    }
}

/// A demand that is not met yet. Its options are each of these digits in each of these cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct OpenDemand {
    pub(super) demand: Demand,
    pub(super) cells: CellSet,
    digits: DigitSet,
    count: usize,
}

impl OpenDemand {
    fn among(demand: Demand, cells: CellSet, digits: DigitSet) -> Self {
        Self { demand, cells, digits, count: cells.len() * digits.len() }
    }

    fn whole(demand: Demand) -> Self {
        match demand {
            Demand::Cell(cell) => Self::among(demand, CellSet::of(cell), DigitSet::ALL),
            Demand::House(house, digit) => Self::among(demand, house.cells(), DigitSet::of(digit)),
        }
    }

    pub(super) fn new(demand: Demand, is_option: impl Fn(Candidate) -> bool) -> Self {
        Self::whole(demand).keeping(is_option)
    }

    fn keeping(self, is_option: impl Fn(Candidate) -> bool) -> Self {
        let options = || self.options().filter(|&it| is_option(it));
        Self::among(self.demand, options().map(|it| it.cell).collect(), options().map(|it| it.digit).collect())
    }

    pub(super) fn options(self) -> impl Iterator<Item = Candidate> {
        self.cells.iter().flat_map(move |cell| self.digits.iter().map(move |digit| Candidate::new(cell, digit)))
    }

    /// Drops the options that clash with a candidate, whose cell shares a house with those that are `seen`. Says whether
    /// it is still open.
    fn yield_to(&mut self, truth: Candidate, seen: CellSet) -> bool {
        let (cell, digit) = (CellSet::of(truth.cell), DigitSet::of(truth.digit));
        let (cells, digits) = match self.demand {
            Demand::Cell(own) if own == truth.cell => return false,
            Demand::House(house, own) if own == truth.digit && house.cells().contains(truth.cell) => return false,
            Demand::Cell(own) if seen.contains(own) => (self.cells, self.digits - digit),
            Demand::Cell(_) => return true,
            Demand::House(_, own) if own == truth.digit => (self.cells - seen, self.digits),
            Demand::House(..) => (self.cells - cell, self.digits),
        };
        if (cells, digits) != (self.cells, self.digits) {
            *self = Self::among(self.demand, cells, digits);
        }
        true
    }
}

/// Some needs, and the rule that no two true candidates clash. Nothing else about the board is known here.
#[derive(Clone, Debug)]
pub(super) struct Needs<'a> {
    rules: &'a Rules,
    open: Vec<OpenDemand>,
}

impl<'a> Needs<'a> {
    pub(super) fn new(rules: &'a Rules, open: impl IntoIterator<Item = OpenDemand>) -> Self {
        Self { rules, open: open.into_iter().collect() }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = OpenDemand> {
        self.open.iter().copied()
    }

    pub(super) fn only(&self, is_kept: impl Fn(&OpenDemand) -> bool) -> Self {
        Self::new(self.rules, self.iter().filter(is_kept))
    }

    /// What is still needed if the candidate is true.
    pub(super) fn with(&self, truth: Candidate) -> Self {
        let (seen, mut needs) = (surroundings(self.rules, truth.cell), self.clone());
        needs.open.retain_mut(|need| need.yield_to(truth, seen));
        needs
    }

    /// The same needs if the candidate is false.
    pub(super) fn without(&self, falsehood: Candidate) -> Self {
        Self::new(self.rules, self.iter().map(|need| need.keeping(|it| it != falsehood)))
    }

    pub(super) fn can_be_met(&self) -> bool {
        self.any_filling(&mut Vec::new(), &|_| true)
    }

    /// Whether some way to meet all the needs is `wanted`. That sees the `chosen` candidates and then its own.
    pub(super) fn any_filling(&self, chosen: &mut Vec<Candidate>, wanted: &impl Fn(&[Candidate]) -> bool) -> bool {
        let Some(tightest) = self.open.iter().min_by_key(|need| need.count) else { return wanted(chosen) };
        tightest.options().any(|option| {
            chosen.push(option);
            let is_found = self.with(option).any_filling(chosen, wanted);
            chosen.pop();
            is_found
        })
    }
}
