//! One look at a state: the finders are called in the ladder's order, and what they find is collected.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::ops::Deref;
use std::sync::Arc;

use super::cages::{OpenCage, Sum, hidden};
use super::chains::{Chain, Graph, Links};
use super::links::{AlmostLockedSet, Strong, house_links};
use super::nets::NeedTable;
use super::patterns::turbots;
use super::rung::Rung;
use super::state::{CandidateSet, State};
use super::step::{Evidence, Grounds};
use super::uniqueness::Deadly;
use super::{Rating, Step};
use crate::engine::board::Candidate;

/// Which steps are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Want {
    Easiest,
    All,
}

/// A state, with what several finders need worked out once, when it is first asked for.
pub(super) struct Survey<'a> {
    state: &'a State,
    want: Want,
    /// The copy of the state that the steps keep.
    shared: OnceCell<Arc<State>>,
    house_links: OnceCell<Vec<Strong>>,
    pairs: OnceCell<Vec<AlmostLockedSet>>,
    sets: OnceCell<Vec<AlmostLockedSet>>,
    turbots: OnceCell<Vec<Chain>>,
    rectangles: OnceCell<Vec<Deadly>>,
    open_cages: OnceCell<Vec<OpenCage>>,
    hidden_sums: OnceCell<Vec<Sum>>,
    need_table: OnceCell<Box<NeedTable>>,
    graphs: [OnceCell<Graph>; Links::COUNT],
    chains: [OnceCell<Vec<Chain>>; Links::COUNT],
}

impl<'a> Survey<'a> {
    pub(super) fn new(state: &'a State, want: Want) -> Self {
        Self {
            state,
            want,
            shared: OnceCell::new(),
            house_links: OnceCell::new(),
            pairs: OnceCell::new(),
            sets: OnceCell::new(),
            turbots: OnceCell::new(),
            rectangles: OnceCell::new(),
            open_cages: OnceCell::new(),
            hidden_sums: OnceCell::new(),
            need_table: OnceCell::new(),
            graphs: Default::default(),
            chains: Default::default(),
        }
    }

    pub(super) fn want(&self) -> Want {
        self.want
    }

    fn shared(&self) -> Arc<State> {
        Arc::clone(self.shared.get_or_init(|| Arc::new(self.state.clone())))
    }

    /// The strong links within houses, digit by digit.
    pub(super) fn house_links(&self) -> &[Strong] {
        self.house_links.get_or_init(|| house_links(self))
    }

    /// The almost locked sets of up to this many cells, the smallest first.
    pub(super) fn sets(&self, most_cells: usize) -> &[AlmostLockedSet] {
        let sets = match most_cells {
            ..=1 => self
                .pairs
                .get_or_init(|| self.pairs().iter().map(|cell| AlmostLockedSet::of_cell(self, cell)).collect()),
            _ => self.sets.get_or_init(|| AlmostLockedSet::all(self)),
        };
        &sets[..sets.partition_point(|set| set.cells.len() <= most_cells)]
    }

    pub(super) fn turbots(&self) -> &[Chain] {
        self.turbots.get_or_init(|| turbots::all(self))
    }

    pub(super) fn rectangles(&self) -> &[Deadly] {
        self.rectangles.get_or_init(|| Deadly::rectangles(self))
    }

    pub(super) fn open_cages(&self) -> &[OpenCage] {
        self.open_cages.get_or_init(|| OpenCage::all(self))
    }

    /// The sums that the rule of 45 gives.
    pub(super) fn hidden_sums(&self) -> &[Sum] {
        self.hidden_sums.get_or_init(|| if self.rules().has_cages() { hidden::all(self) } else { Vec::new() })
    }

    pub(super) fn need_table(&self) -> &NeedTable {
        self.need_table.get_or_init(|| Box::new(NeedTable::new(self.rules())))
    }

    pub(super) fn graph(&self, links: Links) -> &Graph {
        self.graphs[links as usize].get_or_init(|| Graph::new(self, links))
    }

    pub(super) fn chains(&self, links: Links) -> &[Chain] {
        self.chains[links as usize].get_or_init(|| self.graph(links).chains(self.want))
    }

    /// The wanted steps of those of these techniques that the rules allow, rated up to the ceiling.
    pub(super) fn steps(&self, rungs: impl Iterator<Item = &'static Rung>, ceiling: Rating) -> Vec<Step> {
        let mut steps: Vec<Step> = Vec::new();
        for rung in rungs.filter(|rung| rung.floor() <= ceiling) {
            // A tie goes to the technique that stands first on the ladder.
            let to_beat = steps.first().filter(|_| self.want == Want::Easiest).map(Step::rating);
            if to_beat.is_some_and(|rating| rating <= rung.floor()) || !rung.applies_to(self.rules()) {
                continue;
            }
            let ceiling = to_beat.map_or(ceiling, |rating| Rating::from_tenths(rating.tenths() - 1));
            let mut found = Findings { survey: self, rung, ceiling, steps: Vec::new() };
            (rung.find)(self, &mut found);
            if self.want == Want::Easiest && !found.steps.is_empty() {
                steps.clear();
            }
            steps.extend(found.steps.into_iter().map(|(_, step)| step));
        }
        steps
    }
}

/// Every step of these techniques that is rated up to the ceiling, the easiest first.
pub(super) fn all_steps(state: &State, rungs: impl Iterator<Item = &'static Rung>, ceiling: Rating) -> Vec<Step> {
    let mut steps = Survey::new(state, Want::All).steps(rungs, ceiling);
    steps.sort_by_key(Step::rating);
    steps
}

impl Deref for Survey<'_> {
    type Target = State;

    fn deref(&self) -> &State {
        self.state
    }
}

/// Lower is better: the rating, the pattern's size, and then how much it achieves.
type Merit = (Rating, usize, Reverse<usize>);

/// Where one technique's finder puts what it sees.
pub(super) struct Findings<'a> {
    survey: &'a Survey<'a>,
    rung: &'static Rung,
    ceiling: Rating,
    steps: Vec<(Merit, Step)>,
}

impl Findings<'_> {
    pub(super) fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    pub(super) fn place(&mut self, candidate: Candidate, evidence: impl Evidence) {
        self.add(Some(candidate), CandidateSet::EMPTY, evidence);
    }

    /// A pattern that removes nothing is no step, and is dropped.
    pub(super) fn remove(&mut self, candidates: CandidateSet, evidence: impl Evidence) {
        if !candidates.is_empty() {
            self.add(None, candidates, evidence);
        }
    }

    fn add(&mut self, place: Option<Candidate>, remove: CandidateSet, evidence: impl Evidence) {
        let rating = evidence.rating(self.rung);
        let gain = if place.is_some() { usize::MAX } else { remove.len() };
        let merit = (rating, evidence.size(), Reverse(gain));
        // Only the best step is kept: of all, or of those that have the same effect.
        let rival = self.steps.iter().position(|(_, step)| {
            self.survey.want == Want::Easiest
                || (step.place.first() == place.as_ref() && step.remove.iter().copied().eq(remove.iter()))
        });
        if rating > self.ceiling || rival.is_some_and(|index| self.steps[index].0 <= merit) {
            return;
        }
        let step = Step {
            rung: self.rung,
            rating,
            place: place.into_iter().collect(),
            remove: remove.iter().collect(),
            grounds: Some(Grounds { state: self.survey.shared(), evidence: Arc::new(evidence) }),
        };
        match rival {
            Some(index) => self.steps[index] = (merit, step),
            None => self.steps.push((merit, step)),
        }
    }
}
