//! Follows a supposition through singles, quickly, and notes why each thing happened.

use super::needs::{CandidateId, Need, NeedTable, Slot};
use crate::engine::board::Cell;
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
pub(super) struct Scratchpad<'a> {
    table: &'a NeedTable,
    left: [u16; Need::MOST],
}

impl<'a> Scratchpad<'a> {
    pub(super) fn new(table: &'a NeedTable, candidates: CandidateSet) -> Self {
        let mut left = [0; Need::MOST];
        for id in candidates.iter().map(CandidateId::of) {
            table.usual(id).iter().chain(table.further(id)).for_each(|(need, bit)| left[need.index()] |= bit);
        }
        Self { table, left: left.map(|bits| if bits == 0 { MET } else { bits }) }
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
            if let Some(id) = self.options(need).next().filter(|_| self.left[need.index()] & MET == 0) {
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
        self.remove_rivals(id, further, trail)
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
