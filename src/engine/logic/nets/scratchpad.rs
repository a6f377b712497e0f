//! Follows a supposition through singles, quickly, and notes why each thing happened.

use crate::engine::board::{Candidate, Cell, Digit, House};
use crate::engine::logic::links::Rule;
use crate::engine::logic::state::CandidateSet;

/// A candidate, as a number below 729.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CandidateId(u16);

/// What a solution needs exactly once: a digit in each of 81 cells, and each digit in each of 27 houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Need(u16);

const NEEDS: usize = 81 + 27 * 9;

struct Tables {
    /// The four needs that a candidate meets, and its bit among the options of each.
    needs: [[(Need, u16); 4]; 729],
    options: [[CandidateId; 9]; NEEDS],
}

static TABLES: Tables = {
    let mut tables = Tables { needs: [[(Need(0), 0); 4]; 729], options: [[CandidateId(0); 9]; NEEDS] };
    let mut id = 0;
    while id < 729 {
        let (cell, digit) = (Cell::at(id / 9), id % 9);
        let [row, column, block] = cell.houses();
        let slots = [
            (cell.index(), digit),
            (81 + 9 * block.index() + digit, cell.row() % 3 * 3 + cell.column() % 3),
            (81 + 9 * row.index() + digit, cell.column()),
            (81 + 9 * column.index() + digit, cell.row()),
        ];
        let mut slot = 0;
        while slot < 4 {
            let (need, option) = slots[slot];
            tables.needs[id][slot] = (Need(need as u16), 1 << option);
            tables.options[need][option] = CandidateId(id as u16);
            slot += 1;
        }
        id += 1;
    }
    tables
};

impl CandidateId {
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn candidate(self) -> Candidate {
        Candidate::new(Cell::at(self.index() / 9), Digit::at(self.index() % 9))
    }

    fn needs(self) -> &'static [(Need, u16); 4] {
        &TABLES.needs[self.index()]
    }
}

impl Need {
    fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn rule(self) -> Rule {
        let in_house = |index: usize| Some(Rule::House(House::all().nth(index / 9)?, Digit::at(index % 9)));
        self.index().checked_sub(81).and_then(in_house).unwrap_or_else(|| Rule::Cell(Cell::at(self.index())))
    }

    fn ids(self, mut bits: u16) -> impl Iterator<Item = CandidateId> {
        std::iter::from_fn(move || {
            let id = *TABLES.options[self.index()].get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(id)
        })
    }
}

/// Why a candidate is placed or gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    Supposed,
    /// Placed, as the need's last option.
    Forced(Need),
    /// Gone, as this candidate was placed.
    ExcludedBy(CandidateId),
    /// Gone, as the aside with this index refuted it.
    Refuted(u16),
}

/// The reasons for what has happened. One trail serves nested suppositions too, as an inner one writes only to the
/// candidates that the outer ones have left undecided.
pub(super) struct Trail {
    reasons: [Reason; 729],
    /// The needs that have come down to one option, oldest first, which keeps proofs shallow.
    queue: Vec<Need>,
    /// The candidates that the last supposition placed.
    pub(super) placed: Vec<CandidateId>,
}

impl Trail {
    pub(super) fn new() -> Self {
        Self { reasons: [Reason::Supposed; 729], queue: Vec::new(), placed: Vec::new() }
    }

    pub(super) fn reason(&self, id: CandidateId) -> Reason {
        self.reasons[id.index()]
    }
}

/// Set on a need that is met, or that plays no part.
const MET: u16 = 1 << 15;

/// The options that are left for each need, a bit each. A change fails with the need that it leaves no option.
#[derive(Clone)]
pub(super) struct Scratchpad([u16; NEEDS]);

impl Scratchpad {
    pub(super) fn new(candidates: CandidateSet) -> Self {
        let mut options = [0; NEEDS];
        for Candidate { cell, digit } in candidates.iter() {
            for &(need, bit) in CandidateId((9 * cell.index() + digit.index()) as u16).needs() {
                options[need.index()] |= bit;
            }
        }
        Self(options.map(|bits| if bits == 0 { MET } else { bits }))
    }

    /// A scratchpad on which only the houses make demands, for following one digit.
    pub(super) fn without_cells(mut self) -> Self {
        self.0[..81].iter_mut().for_each(|bits| *bits |= MET);
        self
    }

    pub(super) fn options(&self, need: Need) -> impl Iterator<Item = CandidateId> + use<> {
        need.ids(self.0[need.index()])
    }

    /// Whether the candidate is undecided or placed.
    pub(super) fn has(&self, id: CandidateId) -> bool {
        let (cell, bit) = id.needs()[0];
        self.0[cell.index()] & bit != 0
    }

    pub(super) fn is_undecided(&self, id: CandidateId) -> bool {
        let (house, bit) = id.needs()[1];
        self.0[house.index()] & (bit | MET) == bit
    }

    pub(super) fn undecided(&self) -> impl Iterator<Item = CandidateId> {
        (0..81).flat_map(|cell| self.options(Need(cell))).filter(|&id| self.is_undecided(id))
    }

    /// Places an undecided candidate, and every single that follows.
    pub(super) fn suppose(&mut self, id: CandidateId, trail: &mut Trail) -> Result<(), Need> {
        trail.queue.clear();
        trail.placed.clear();
        self.place(id, Reason::Supposed, trail)?;
        self.follow(trail)
    }

    /// Removes an undecided candidate, and places every single that follows.
    pub(super) fn strike(&mut self, id: CandidateId, reason: Reason, trail: &mut Trail) -> Result<(), Need> {
        trail.queue.clear();
        self.remove(id, reason, trail)?;
        self.follow(trail)
    }

    fn follow(&mut self, trail: &mut Trail) -> Result<(), Need> {
        let mut next = 0;
        while let Some(&need) = trail.queue.get(next) {
            next += 1;
            if let Some(id) = self.options(need).next().filter(|_| self.0[need.index()] & MET == 0) {
                self.place(id, Reason::Forced(need), trail)?;
            }
        }
        Ok(())
    }

    fn place(&mut self, id: CandidateId, reason: Reason, trail: &mut Trail) -> Result<(), Need> {
        trail.reasons[id.index()] = reason;
        trail.placed.push(id);
        id.needs().iter().for_each(|(need, _)| self.0[need.index()] |= MET);
        for &(need, bit) in id.needs() {
            for rival in need.ids(self.0[need.index()] & !bit) {
                self.remove(rival, Reason::ExcludedBy(id), trail)?;
            }
        }
        Ok(())
    }

    fn remove(&mut self, id: CandidateId, reason: Reason, trail: &mut Trail) -> Result<(), Need> {
        trail.reasons[id.index()] = reason;
        for &(need, bit) in id.needs() {
            let left = self.0[need.index()] & !bit;
            self.0[need.index()] = left;
            if left == 0 {
                return Err(need);
            }
            if left & (left - 1) == 0 && left != MET {
                trail.queue.push(need);
            }
        }
        Ok(())
    }
}
