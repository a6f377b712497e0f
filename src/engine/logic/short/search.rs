//! The search for a way with few advanced steps.
//!
//! It makes one dive after another from the start towards the full grid. At each depth a dive goes on from the most
//! promising state that it, or any dive before it, has left there. So the first dive is greedy, and later ones widen it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::prune::prune;
use super::replay::{Brief, Routine};
use crate::engine::board::Digit;
use crate::engine::logic::rung::Rung;
use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::survey::{Survey, Want};
use crate::engine::logic::{Family, Rating, Step};

/// Some advanced steps, and the state that they and the basics leave.
struct PartialSolution {
    steps: Vec<Rc<Step>>,
    state: State,
    /// See [`doubt`].
    doubt: u32,
}

struct ShortSearch<'a> {
    start: &'a State,
    brief: Brief,
    /// By their count of steps.
    leads: Vec<Vec<PartialSolution>>,
    /// The fewest steps with which each state has been reached.
    reached: BTreeMap<CandidateSet, usize>,
    best: Vec<Step>,
}

/// The best of the ways that the search finds, and the one that is known.
pub(super) fn shortest(start: &State, known: Vec<Step>, brief: Brief, progress: &mut dyn FnMut(usize)) -> Vec<Step> {
    if !known.iter().any(|step| step.kind().is_advanced()) {
        return known;
    }
    let mut search = ShortSearch { start, brief, leads: Vec::new(), reached: BTreeMap::new(), best: known };
    search.add(Vec::new(), search.settled(start.clone()));
    let (allowance, mut spent) = (allowance(brief.ceiling), 0);
    while spent < allowance && search.next_depth(0).is_some() {
        let mut depth = search.next_depth(0);
        while let Some(lead) = depth.and_then(|depth| search.most_promising(depth)) {
            spent += lead.state.candidates().len();
            progress((100 * spent / allowance).min(100));
            depth = match search.explore(&lead) {
                Some(way) => {
                    search.consider(&way);
                    None
                }
                None => search.next_depth(lead.steps.len() + 1),
            };
        }
    }
    prune(search.best, brief, Routine::Basics)
}

/// How many candidates the surveyed states may have between them. A dive that has begun is finished.
///
/// Time cannot be the limit, as the way must be the same on every machine.
fn allowance(ceiling: Rating) -> usize {
    match ceiling.tenths() {
        ..=79 => 12_000,
        // Forcing chains make each survey several times as costly.
        80..=89 => 6_000,
        // From here on a player expects to wait a little.
        90..=98 => 24_000,
        // Nested nets are costlier again.
        _ => 12_000,
    }
}

impl ShortSearch<'_> {
    fn settled(&self, mut state: State) -> State {
        while Routine::Basics.take(&mut state, self.brief.ceiling).is_some() {}
        state
    }

    fn add(&mut self, steps: Vec<Rc<Step>>, state: State) {
        let depth = steps.len();
        let fewest = self.reached.entry(state.candidates()).or_insert(usize::MAX);
        if depth < *fewest {
            *fewest = depth;
            self.leads.resize_with(self.leads.len().max(depth + 1), Vec::new);
            self.leads[depth].push(PartialSolution { steps, doubt: doubt(&state), state });
        }
    }

    /// The first depth, from this one on, that has a lead which could still match the best way.
    fn next_depth(&self, from: usize) -> Option<usize> {
        let limit = Cost::of(&self.best).advanced;
        (from..limit.min(self.leads.len())).find(|&depth| !self.leads[depth].is_empty())
    }

    fn most_promising(&mut self, depth: usize) -> Option<PartialSolution> {
        let leads = &mut self.leads[depth];
        let index = (0..leads.len()).min_by_key(|&index| leads[index].doubt)?;
        Some(leads.remove(index))
    }

    /// Adds a lead for each step on offer, unless one of them leaves nothing but basics: then it gives that way.
    fn explore(&mut self, lead: &PartialSolution) -> Option<Vec<Step>> {
        let mut cleared: Vec<CandidateSet> = Vec::new();
        for step in self.offers(&lead.state) {
            let mut state = lead.state.clone();
            step.advance(&mut state);
            // The steps come easiest first, so one that does no more than an earlier one is of no use.
            let gone = lead.state.candidates() - state.candidates();
            if cleared.iter().any(|&earlier| (gone - earlier).is_empty()) {
                continue;
            }
            let (state, steps) = (self.settled(state), lead.steps.iter().cloned().chain([Rc::new(step)]));
            if self.brief.is_met(&state) {
                return Some(steps.map(Rc::unwrap_or_clone).collect());
            }
            cleared.push(lead.state.candidates() - state.candidates());
            self.add(steps.collect(), state);
        }
        None
    }

    /// The advanced steps to choose from, the easiest first.
    fn offers(&self, state: &State) -> Vec<Step> {
        let (survey, brief) = (Survey::new(state, Want::All), self.brief);
        let of_tier = |tier| {
            let rungs = brief.uniqueness.all_rungs().filter(|it| it.technique.is_advanced() && Tier::of(it) == tier);
            Some(survey.steps(rungs, brief.ceiling)).filter(|steps| !steps.is_empty())
        };
        let mut steps = [Tier::Exotic, Tier::Usual, Tier::LastResort].into_iter().find_map(of_tier).unwrap_or_default();
        steps.sort_by_key(|step| (step.rating, Reverse(step.remove.len())));
        steps
    }

    fn consider(&mut self, advanced: &[Step]) {
        let Some(way) = self.brief.replay(self.start.clone(), advanced, Routine::Basics) else { return };
        if Cost::of(&way) < Cost::of(&self.best) {
            self.best = way;
        }
    }
}

/// Lower is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    /// A puzzle that has an exotic pattern is known for it, so its solution is to show it.
    lacks_exotic_pattern: bool,
    advanced: usize,
    ratings: usize,
}

impl Cost {
    fn of(way: &[Step]) -> Self {
        let ratings =
            || way.iter().filter(|step| step.kind().is_advanced()).map(|step| usize::from(step.rating.tenths()));
        let lacks_exotic_pattern = way.iter().all(|step| Tier::of(step.rung) != Tier::Exotic);
        Self { lacks_exotic_pattern, advanced: ratings().count(), ratings: ratings().sum() }
    }
}

/// A state's steps are taken from the first of these that has any.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tier {
    Exotic,
    Usual,
    LastResort,
}

impl Tier {
    fn of(rung: &Rung) -> Self {
        match rung.technique.family() {
            Family::Exotic => Self::Exotic,
            _ if rung.is_last_resort() => Self::LastResort,
            _ => Self::Usual,
        }
    }
}

/// How much is still undecided: the logarithm of the count of options, summed over each cell and each house's digits.
/// It falls most where few options are left, which is where singles and chains come from.
fn doubt(state: &State) -> u32 {
    const LOGARITHMS: [u32; 10] = [0, 0, 69, 110, 139, 161, 179, 195, 208, 220];
    let in_cells = state.open().iter().map(|cell| state.digits(cell).len());
    let in_houses = Digit::all().flat_map(|digit| state.houses().map(move |house| state.places_in(house, digit).len()));
    in_cells.chain(in_houses).map(|options| LOGARITHMS[options]).sum()
}
