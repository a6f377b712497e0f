//! Refutes candidates by following them to a contradiction, and trims each refutation to what it needs.

use std::cmp::Reverse;

use super::needs::{CandidateId, Need};
use super::scratchpad::{Reason, Scratchpad, Trail};
use super::sums::SumRemoval;
use crate::engine::board::Candidate;
use crate::engine::logic::links::{Node, Rule};
use crate::engine::logic::proof::{Branch, Inference, Loss, Unfit};

/// Why a candidate is false.
#[derive(Clone, Debug)]
pub(super) struct Refutation {
    pub(super) supposed: CandidateId,
    /// Only those that the contradiction rests on. The last is the contradiction.
    deductions: Vec<Deduction>,
    /// The candidates whose absence it takes from the suppositions around it.
    borrowed: Vec<CandidateId>,
    /// How many candidates it places or removes, its asides included.
    pub(super) size: usize,
}

#[derive(Clone, Debug)]
enum Deduction {
    /// The rule is down to one option, or to none. Each lost option comes with what excluded it, if anything did.
    Single {
        rule: Rule,
        placed: Option<CandidateId>,
        lost: [Option<(CandidateId, Option<CandidateId>)>; 9],
    },
    Unfit(Box<Unfit>),
    Aside(Refutation),
}

impl Refutation {
    pub(super) fn asides(&self) -> impl Iterator<Item = &Self> {
        self.deductions.iter().filter_map(|made| if let Deduction::Aside(aside) = made { Some(aside) } else { None })
    }

    /// How many suppositions are open at once, at most.
    pub(super) fn depth(&self) -> usize {
        1 + self.asides().map(Self::depth).max().unwrap_or(0)
    }

    pub(super) fn branch(&self) -> Branch {
        let node = |id: CandidateId| Node::from(id.candidate());
        let link = |made: &Deduction| match made {
            Deduction::Aside(aside) => Inference::Aside(aside.branch()),
            Deduction::Unfit(unfit) => Inference::Unfit(unfit.clone()),
            Deduction::Single { rule, placed, lost } => {
                let loss = |&(id, culprit): &(CandidateId, Option<CandidateId>)| Loss {
                    node: node(id),
                    culprit: culprit.map(node),
                };
                Inference::Strong { rule: *rule, lost: lost.iter().flatten().map(loss).collect(), to: placed.map(node) }
            }
        };
        Branch { supposed: node(self.supposed), holds: true, links: self.deductions.iter().map(link).collect() }
    }
}

/// Looks for refutations on one scratchpad.
pub(super) struct Refuter<'a> {
    root: Scratchpad<'a>,
    trail: Trail,
}

impl<'a> Refuter<'a> {
    pub(super) fn new(root: Scratchpad<'a>) -> Self {
        Self { root, trail: Trail::new() }
    }

    /// The shortest refutation found that has at most `depth` suppositions open at once.
    pub(super) fn shortest(&mut self, depth: usize) -> Option<Refutation> {
        let root = self.root.clone();
        let found = self.refutations(&root, depth).into_iter().take(SHORTENED);
        found.map(|refutation| self.shorten(&root, refutation)).min_by_key(|refutation| refutation.size)
    }

    /// Every such refutation, shortened, and found only as it is asked for.
    pub(super) fn each(&mut self, depth: usize) -> impl Iterator<Item = Refutation> {
        let root = self.root.clone();
        self.most_forcing_first(&root).into_iter().filter_map(move |id| {
            let refutation = self.refute(&root, id, depth)?;
            Some(self.shorten(&root, refutation))
        })
    }

    /// Refutations of the undecided candidates, the shortest first: all of depth 1, and only a few of a greater depth.
    pub(super) fn refutations(&mut self, pad: &Scratchpad, depth: usize) -> Vec<Refutation> {
        let mut found: Vec<Refutation> = if depth == 1 {
            // What follows from a candidate that singles cannot refute is not refuted by them either.
            let mut safe = [false; 729];
            let attempt = |id: CandidateId| {
                let refutation = (!safe[id.index()]).then(|| self.refute(pad, id, 1))?;
                if refutation.is_none() {
                    self.trail.placed.iter().for_each(|placed| safe[placed.index()] = true);
                }
                refutation
            };
            pad.undecided().filter_map(attempt).collect()
        } else {
            let ids = self.most_forcing_first(pad);
            let enough = if depth == 2 { NESTED_SAMPLE } else { 1 };
            ids.into_iter().filter_map(|id| self.refute(pad, id, depth)).take(enough).collect()
        };
        found.sort_by_key(|refutation| refutation.size);
        found
    }

    /// The more a candidate forces, the nearer it is to a contradiction.
    fn most_forcing_first(&mut self, pad: &Scratchpad) -> Vec<CandidateId> {
        let mut ids: Vec<CandidateId> = pad.undecided().collect();
        ids.sort_by_cached_key(|&id| {
            let refuted = pad.clone().suppose(id, &mut self.trail).is_err();
            Reverse((refuted, self.trail.placed.len()))
        });
        ids
    }

    fn refute(&mut self, before: &Scratchpad, id: CandidateId, depth: usize) -> Option<Refutation> {
        let mut attempt = Attempt::new(before, id, &mut self.trail);
        while attempt.broken.is_none() {
            let mut rounds = (1..depth).map(|inner| self.refutations(&attempt.pad, inner));
            for aside in rounds.find(|asides| !asides.is_empty())? {
                attempt.strike(aside, &mut self.trail);
            }
        }
        self.trim(before, attempt)
    }

    /// Proves the candidate false again, with only these asides to help. Those that no longer hold are skipped.
    fn replay(
        &mut self,
        before: &Scratchpad,
        id: CandidateId,
        asides: &mut dyn Iterator<Item = &Refutation>,
    ) -> Option<Refutation> {
        let mut attempt = Attempt::new(before, id, &mut self.trail);
        for old in asides {
            if attempt.is_open(old.supposed)
                && let Some(aside) = self.replay(&attempt.pad, old.supposed, &mut old.asides())
            {
                attempt.strike(aside, &mut self.trail);
            }
        }
        self.trim(before, attempt)
    }

    /// Drops each aside that the others can do without.
    fn shorten(&mut self, pad: &Scratchpad, mut best: Refutation) -> Refutation {
        let mut ids: Vec<(usize, CandidateId)> = best.asides().map(|aside| (aside.size, aside.supposed)).collect();
        ids.sort_by_key(|&(size, _)| Reverse(size));
        for (_, dropped) in ids {
            let shorter = self.replay(pad, best.supposed, &mut best.asides().filter(|it| it.supposed != dropped));
            if let Some(shorter) = shorter.filter(|shorter| shorter.size < best.size) {
                best = shorter;
            }
        }
        best
    }

    fn trim(&self, before: &Scratchpad, attempt: Attempt) -> Option<Refutation> {
        let broken = attempt.broken?;
        let mut trimmer = Trimmer {
            refuter: self,
            before,
            asides: attempt.asides,
            done: [false; 729],
            kept: Refutation { supposed: attempt.supposed, deductions: Vec::new(), borrowed: Vec::new(), size: 1 },
        };
        trimmer.single(broken, None);
        Some(trimmer.kept)
    }
}

/// How many nested refutations are compared. Each costs hundreds of plain ones.
const NESTED_SAMPLE: usize = 12;

/// How many of the shortest refutations are shortened further.
const SHORTENED: usize = 3;

/// A supposition that is being followed.
struct Attempt<'a> {
    supposed: CandidateId,
    pad: Scratchpad<'a>,
    asides: Vec<Option<Refutation>>,
    broken: Option<Need>,
}

impl<'a> Attempt<'a> {
    fn new(before: &Scratchpad<'a>, supposed: CandidateId, trail: &mut Trail) -> Self {
        let mut pad = before.clone();
        let broken = pad.suppose(supposed, trail).err();
        Self { supposed, pad, asides: Vec::new(), broken }
    }

    fn is_open(&self, id: CandidateId) -> bool {
        self.broken.is_none() && self.pad.is_undecided(id)
    }

    fn strike(&mut self, aside: Refutation, trail: &mut Trail) {
        if self.is_open(aside.supposed) {
            self.broken = self.pad.strike(aside.supposed, Reason::Refuted(self.asides.len() as u16), trail).err();
            self.asides.push(Some(aside));
        }
    }
}

/// Walks back from a contradiction, and keeps each deduction after those that it rests on.
struct Trimmer<'a> {
    refuter: &'a Refuter<'a>,
    before: &'a Scratchpad<'a>,
    asides: Vec<Option<Refutation>>,
    done: [bool; 729],
    kept: Refutation,
}

impl Trimmer<'_> {
    fn single(&mut self, need: Need, placed: Option<CandidateId>) {
        let mut lost = [None; 9];
        for (slot, id) in lost.iter_mut().zip(self.refuter.root.options(need).filter(|&id| Some(id) != placed)) {
            *slot = Some((id, self.culprit(id)));
        }
        self.kept.deductions.push(Deduction::Single { rule: self.before.rule(need), placed, lost });
    }

    /// Accounts for a lost candidate, and gives the one that excluded it, if one did.
    fn culprit(&mut self, id: CandidateId) -> Option<CandidateId> {
        self.account_for(id);
        if let Reason::ExcludedBy(by) = self.refuter.trail.reason(id) { Some(by) } else { None }
    }

    fn unfit(&mut self, removal @ SumRemoval { cell, digits, .. }: SumRemoval) {
        let sum = self.before.sum(removal.sum);
        digits.iter().for_each(|digit| self.done[CandidateId::of(Candidate::new(cell, digit)).index()] = true);
        let start = self.before.digits_of(sum.cells());
        let (needed, mut lost) = (sum.premises(&removal, start), Vec::new());
        for (at, other) in sum.cells().iter().enumerate() {
            for candidate in (start[at] - needed[at]).iter().map(|digit| Candidate::new(other, digit)) {
                let culprit = self.culprit(CandidateId::of(candidate)).map(|by| by.candidate().into());
                lost.push(Loss { node: candidate.into(), culprit });
            }
        }
        self.kept.deductions.push(Deduction::Unfit(Box::new(Unfit { sum: sum.sum, lost, cell, digits })));
    }

    /// Keeps the deductions that placed or removed the candidate.
    fn account_for(&mut self, id: CandidateId) {
        if std::mem::replace(&mut self.done[id.index()], true) || id == self.kept.supposed {
            return;
        }
        self.kept.size += 1;
        if !self.before.has(id) {
            return self.kept.borrowed.push(id);
        }
        match self.refuter.trail.reason(id) {
            Reason::Supposed => {}
            Reason::Forced(need) => self.single(need, Some(id)),
            Reason::ExcludedBy(culprit) => self.account_for(culprit),
            Reason::Unfit(index) => self.unfit(self.refuter.trail.sum_removals[usize::from(index)]),
            Reason::Refuted(index) => {
                if let Some(aside) = self.asides.get_mut(usize::from(index)).and_then(Option::take) {
                    aside.borrowed.iter().for_each(|&borrowed| self.account_for(borrowed));
                    self.kept.size += aside.size;
                    self.kept.deductions.push(Deduction::Aside(aside));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::board::{Grid, Rules};
    use crate::engine::logic::nets::NeedTable;
    use crate::engine::logic::proof::Proof;
    use crate::engine::logic::tests::{checker, position};

    /// The depth of the checked refutation of a 1 in r1c9, if there is one that is no deeper than allowed.
    fn depth_needed(sketch: &str, allowed: usize) -> Option<usize> {
        let candidates = position(sketch).candidates();
        let table = NeedTable::new(Rules::classic());
        let pad = Scratchpad::new(&table, candidates.iter().collect());
        let id = pad.undecided().find(|id| id.candidate().column() == 9)?;
        let mut refuter = Refuter::new(pad.clone());
        let refutation = refuter.refute(&pad, id, allowed)?;
        let refutation = refuter.shorten(&pad, refutation);
        let proof = Proof::Refutation(refutation.branch());
        checker::check_proof(&Grid::EMPTY.into(), &proof, candidates.iter().collect(), &[], &[id.candidate()]).unwrap();
        Some(refutation.depth())
    }

    #[test]
    fn a_net_is_nested_as_deep_as_it_needs() {
        let (triple, quad) = ("r1c1:123 r1c2:123 r1c3:123", "r1c1:1234 r1c2:1234 r1c3:1234 r1c4:1234");
        assert_eq!([1, 2, 3].map(|allowed| depth_needed(triple, allowed)), [None, Some(2), Some(2)]);
        assert_eq!([2, 3].map(|allowed| depth_needed(quad, allowed)), [None, Some(3)]);
    }

    #[test]
    fn a_nested_net_does_not_refute_what_can_be_true() {
        assert_eq!(depth_needed("r1c1:123 r1c2:123 r1c3:1234", 2), None);
    }
}
