//! What a solution needs, numbered so that a net can look it up quickly.

use crate::engine::board::{Candidate, Cell, CellSet, Digit, House, Rules};
use crate::engine::logic::links::Rule;

/// A candidate, as a number below 729.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CandidateId(u16);

impl CandidateId {
    pub(super) fn of(Candidate { cell, digit }: Candidate) -> Self {
        Self((9 * cell.index() + digit.index()) as u16)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn candidate(self) -> Candidate {
        Candidate::new(Cell::at(self.index() / 9), Digit::at(self.index() % 9))
    }
}

/// What a solution needs exactly once: a digit in each cell, and each digit in each house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Need(u16);

impl Need {
    /// Enough for 81 cells, and for nine digits in each of the most houses that a puzzle can have.
    pub(super) const MOST: usize = 81 + 9 * Rules::MOST_HOUSES;

    pub(super) fn of_cell(cell: Cell) -> Self {
        Self(cell.index() as u16)
    }

    fn of_house(house: House, digit: Digit) -> Self {
        Self((81 + 9 * house.index() + digit.index()) as u16)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// A need that a candidate meets, and the candidate's bit among that need's options.
pub(super) type Slot = (Need, u16);

/// Which candidates meet which needs, under one puzzle's rules.
pub(in crate::engine::logic) struct NeedTable {
    rules: Rules,
    /// Kept apart from the further ones, as a loop of a fixed length is faster.
    usual: [[Slot; 4]; 729],
    /// Empty where the rules have no further houses.
    further: Vec<Vec<Slot>>,
    options: [[CandidateId; 9]; Need::MOST],
    /// For each cell, those that it sees only through its cage. Empty where there are no cages.
    cage_mates: Vec<CellSet>,
}

impl NeedTable {
    pub(in crate::engine::logic) fn new(rules: &Rules) -> Self {
        let cage_mates = |cell| rules.houses_of(cell).fold(rules.peers(cell), |peers, house| peers - house.cells());
        let mut table = Self {
            cage_mates: Cell::all().filter(|_| rules.has_cages()).map(cage_mates).collect(),
            rules: rules.clone(),
            usual: [[(Need(0), 0); 4]; 729],
            further: vec![Vec::new(); if rules.extras().is_empty() { 0 } else { 729 }],
            options: [[CandidateId(0); 9]; Need::MOST],
        };
        for digit in rules.digits() {
            for cell in rules.cells() {
                table.add(0, Need::of_cell(cell), digit.index(), Candidate::new(cell, digit));
            }
            for (houses, slot) in [rules.regions(), rules.rows(), rules.columns(), rules.extras()].into_iter().zip(1..)
            {
                for &house in houses {
                    for (option, cell) in house.cells().iter().enumerate() {
                        table.add(slot, Need::of_house(house, digit), option, Candidate::new(cell, digit));
                    }
                }
            }
        }
        table
    }

    fn add(&mut self, slot: usize, need: Need, option: usize, candidate: Candidate) {
        let id = CandidateId::of(candidate);
        self.options[need.index()][option] = id;
        match self.usual[id.index()].get_mut(slot) {
            Some(usual) => *usual = (need, 1 << option),
            None => self.further[id.index()].push((need, 1 << option)),
        }
    }

    /// The needs of the candidate's cell, region, row and column.
    pub(super) fn usual(&self, id: CandidateId) -> &[Slot; 4] {
        &self.usual[id.index()]
    }

    /// Those of its diagonals and windows.
    pub(super) fn further(&self, id: CandidateId) -> &[Slot] {
        self.further.get(id.index()).map_or(&[], Vec::as_slice)
    }

    /// What the candidate excludes without sharing a need with it.
    pub(super) fn cage_rivals(&self, id: CandidateId) -> impl Iterator<Item = CandidateId> + use<> {
        let Candidate { cell, digit } = id.candidate();
        let mates = self.cage_mates.get(cell.index()).copied().unwrap_or_default();
        mates.iter().map(move |mate| CandidateId::of(Candidate::new(mate, digit)))
    }

    /// Those of the need's options that have their bit set.
    pub(super) fn options(&self, need: Need, mut bits: u16) -> impl Iterator<Item = CandidateId> {
        let options = &self.options[need.index()];
        std::iter::from_fn(move || {
            let id = *options.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(id)
        })
    }

    pub(super) fn rule(&self, need: Need) -> Rule {
        match need.index().checked_sub(81) {
            Some(index) => Rule::House(self.rules.houses()[index / 9], Digit::at(index % 9)),
            None => Rule::Cell(Cell::at(need.index())),
        }
    }
}
