//! Follows a supposition through singles and sums, quickly, and notes why each thing happened.

use super::needs::{CandidateId, Need, NeedTable, Slot};
use super::sums::{NetSum, SumRemoval};
use crate::engine::board::{Candidate, Cell, CellSet, DigitSet};
use crate::engine::logic::cages::CellDigits;
use crate::engine::logic::links::Rule;
use crate::engine::logic::state::CandidateSet;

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
    /// Gone, by the trail's removal with this index.
    Unfit(u16),
}

/// The reasons for what has happened. One trail serves nested suppositions too, as an inner one writes only to the
/// candidates that the outer ones have left undecided.
pub(super) struct Trail {
    reasons: [Reason; 729],
    /// The needs that have come down to one option, oldest first, which keeps proofs shallow.
    queue: Vec<Need>,
    /// The candidates that the last supposition placed.
    pub(super) placed: Vec<CandidateId>,
    /// What sums have removed since the last supposition. A net with sums is never nested.
    pub(super) sum_removals: Vec<SumRemoval>,
}

impl Trail {
    pub(super) fn new() -> Self {
        Self { reasons: [Reason::Supposed; 729], queue: Vec::new(), placed: Vec::new(), sum_removals: Vec::new() }
    }

    pub(super) fn reason(&self, id: CandidateId) -> Reason {
        self.reasons[id.index()]
    }
}

/// Set on a need that is met, or that plays no part.
const MET: u16 = 1 << 15;

/// The options that are left for each need, a bit each. A change fails with the need that it leaves no option.
#[derive(Clone)]
pub(super) struct Scratchpad<'a> {
    table: &'a NeedTable,
    sums: &'a [NetSum],
    left: [u16; Need::MOST],
}

impl<'a> Scratchpad<'a> {
    pub(super) fn new(table: &'a NeedTable, candidates: CandidateSet) -> Self {
        let mut left = [0; Need::MOST];
        for id in candidates.iter().map(CandidateId::of) {
            table.usual(id).iter().chain(table.further(id)).for_each(|(need, bit)| left[need.index()] |= bit);
        }
        Self { table, sums: &[], left: left.map(|bits| if bits == 0 { MET } else { bits }) }
    }

    pub(super) fn with_sums(self, sums: &'a [NetSum]) -> Self {
        Self { sums, ..self }
    }

    pub(super) fn sum(&self, index: usize) -> &'a NetSum {
        &self.sums[index]
    }

    /// What each of the cells can be.
    pub(super) fn digits_of(&self, cells: CellSet) -> CellDigits {
        CellDigits::of(cells, |cell| DigitSet::from_bits(self.left[cell.index()]))
    }

    /// A scratchpad on which only the houses make demands, for following one digit.
    pub(super) fn without_cells(mut self) -> Self {
        self.left[..81].iter_mut().for_each(|bits| *bits |= MET);
        self
    }

    pub(super) fn options(&self, need: Need) -> impl Iterator<Item = CandidateId> + use<'a> {
        self.table.options(need, self.left[need.index()])
    }

    pub(super) fn rule(&self, need: Need) -> Rule {
        self.table.rule(need)
    }

    /// Whether the candidate is undecided or placed.
    pub(super) fn has(&self, id: CandidateId) -> bool {
        let (cell, bit) = self.table.usual(id)[0];
        self.left[cell.index()] & bit != 0
    }

    pub(super) fn is_undecided(&self, id: CandidateId) -> bool {
        let (house, bit) = self.table.usual(id)[1];
        self.left[house.index()] & (bit | MET) == bit
    }

    pub(super) fn undecided(&self) -> impl Iterator<Item = CandidateId> {
        Cell::all().flat_map(|cell| self.options(Need::of_cell(cell))).filter(|&id| self.is_undecided(id))
    }

    /// Places an undecided candidate, and every single that follows.
    pub(super) fn suppose(&mut self, id: CandidateId, trail: &mut Trail) -> Result<(), Need> {
        trail.queue.clear();
        trail.placed.clear();
        trail.sum_removals.clear();
        let mut seen: Vec<CellDigits> = self.sums.iter().map(|sum| self.digits_of(sum.cells())).collect();
        self.place(id, Reason::Supposed, trail)?;
        self.follow(trail)?;
        self.follow_sums(&mut seen, trail)
    }

    /// Takes the sums in turn until none has changed since it was last `seen`.
    fn follow_sums(&mut self, seen: &mut [CellDigits], trail: &mut Trail) -> Result<(), Need> {
        let (mut index, mut unchanged) = (0, 0);
        while unchanged < seen.len() {
            unchanged += 1;
            if self.digits_of(self.sum(index).cells()) != seen[index] {
                trail.queue.clear();
                seen[index] = self.keep_fitting(index, trail)?;
                self.follow(trail)?;
                unchanged = 0;
            }
            index = (index + 1) % seen.len();
        }
        Ok(())
    }

    /// Removes from the sum's empty cells what fits no arrangement, and gives what is left.
    fn keep_fitting(&mut self, sum: usize, trail: &mut Trail) -> Result<CellDigits, Need> {
        let (cells, before) = (self.sum(sum).cells(), self.digits_of(self.sum(sum).cells()));
        let fitting = self.sum(sum).arranger.fitting(before);
        for (at, cell) in cells.iter().enumerate().filter(|&(at, _)| before[at] != fitting[at]) {
            if self.is_filled(cell) {
                continue;
            }
            let (digits, reason) = (before[at] - fitting[at], Reason::Unfit(trail.sum_removals.len() as u16));
            trail.sum_removals.push(SumRemoval { sum, before, cell, digits });
            for digit in digits {
                self.remove(CandidateId::of(Candidate::new(cell, digit)), reason, trail)?;
            }
        }
        Ok(fitting)
    }

    /// A sum's last cell is checked before it is filled, so that a wrong total always shows as a need with no option.
    fn check_sums_ending_in(&mut self, cell: Cell, trail: &mut Trail) -> Result<(), Need> {
        for (index, sum) in self.sums.iter().enumerate().filter(|(_, sum)| sum.cells().contains(cell)) {
            if sum.cells().iter().all(|other| other == cell || self.is_filled(other)) {
                self.keep_fitting(index, trail)?;
            }
        }
        Ok(())
    }

    fn is_filled(&self, cell: Cell) -> bool {
        self.left[cell.index()] & MET != 0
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
            if let Some(id) = self.options(need).next().filter(|_| self.left[need.index()] & MET == 0) {
                self.check_sums_ending_in(id.candidate().cell, trail)?;
                self.place(id, Reason::Forced(need), trail)?;
            }
        }
        Ok(())
    }

    fn place(&mut self, id: CandidateId, reason: Reason, trail: &mut Trail) -> Result<(), Need> {
        trail.reasons[id.index()] = reason;
        trail.placed.push(id);
        let (usual, further) = (self.table.usual(id), self.table.further(id));
        for (need, _) in usual {
            self.left[need.index()] |= MET;
        }
        for (need, _) in further {
            self.left[need.index()] |= MET;
        }
        self.remove_rivals(id, usual, trail)?;
        self.remove_rivals(id, further, trail)?;
        for rival in self.table.cage_rivals(id) {
            if self.has(rival) {
                self.remove(rival, Reason::ExcludedBy(id), trail)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn remove_rivals(&mut self, id: CandidateId, slots: &[Slot], trail: &mut Trail) -> Result<(), Need> {
        for &(need, bit) in slots {
            for rival in self.table.options(need, self.left[need.index()] & !bit) {
                self.remove(rival, Reason::ExcludedBy(id), trail)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn remove(&mut self, id: CandidateId, reason: Reason, trail: &mut Trail) -> Result<(), Need> {
        trail.reasons[id.index()] = reason;
        self.drop_option(self.table.usual(id), trail)?;
        self.drop_option(self.table.further(id), trail)
    }

    /// Nested nets spend most of their time here.
    #[inline(always)]
    fn drop_option(&mut self, slots: &[Slot], trail: &mut Trail) -> Result<(), Need> {
        for &(need, bit) in slots {
            let left = self.left[need.index()] & !bit;
            self.left[need.index()] = left;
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
