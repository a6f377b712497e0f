//! A chain, what it removes, and how it is told.

use crate::engine::board::CellSet;
use crate::engine::logic::frames::{around_loop, either};
use crate::engine::logic::links::{Node, Rule, Strong};
use crate::engine::logic::proof::{Branch, Proof};
use crate::engine::logic::rung::Rung;
use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::step::{Context, Evidence, Nudge};
use crate::engine::logic::survey::Findings;
use crate::engine::logic::{Diagram, Rating, Role};
use crate::language::{Text, text};

/// Strong links, each joined to the next by a weak one. If the first node is false, the last is true.
#[derive(Clone, Debug)]
pub(in crate::engine::logic) struct Chain(Vec<Strong>);

impl Chain {
    /// A single link is an intersection or a subset, and no chain.
    pub(in crate::engine::logic) fn new(links: Vec<Strong>) -> Option<Self> {
        (links.len() > 1).then_some(Self(links))
    }

    pub(in crate::engine::logic) fn links(&self) -> &[Strong] {
        &self.0
    }

    pub(in crate::engine::logic) fn first(&self) -> Node {
        self.0[0].from
    }

    pub(in crate::engine::logic) fn last(&self) -> Node {
        self.0[self.0.len() - 1].to
    }

    /// One through a cage is never taken as a loop, whose removals would not follow from its sums.
    pub(in crate::engine::logic) fn is_loop(&self, state: &State) -> bool {
        self.last().excludes(self.first(), state) && !self.needs_a_sum()
    }

    /// Whether one of its links comes from the sum of a cage.
    pub(super) fn needs_a_sum(&self) -> bool {
        self.0.iter().any(|link| matches!(link.rule, Rule::Cage(_)))
            || self.0.windows(2).any(|pair| pair[0].to.differs_wholly(pair[1].from))
    }

    pub(in crate::engine::logic) fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |cells, link| match link.rule {
            Rule::Set(set) => cells | set,
            _ => cells | link.cells(),
        })
    }

    pub(super) fn scope(&self) -> CandidateSet {
        self.0.iter().map(|link| link.rule.scope()).collect()
    }

    pub(in crate::engine::logic) fn branch(&self) -> Branch {
        Branch::from_false(self.0[0], &self.0[1..])
    }

    /// What follows once its last node is reached.
    pub(super) fn ending(&self, context: &Context) -> Text {
        if self.is_loop(context.state) { around_loop(context) } else { either(self.first(), self.last(), context) }
    }

    /// The candidates that both ends exclude.
    fn between_ends(&self, state: &State) -> CandidateSet {
        self.first().conflicts(state) & self.last().conflicts(state)
    }

    /// In a loop every weak link has one true end, and every set lacks one of its two linking digits.
    fn around_loop(&self, state: &State) -> CandidateSet {
        let mut removed = CandidateSet::EMPTY;
        for (link, next) in self.0.iter().zip(self.0.iter().cycle().skip(1)) {
            removed |= link.to.conflicts(state) & next.from.conflicts(state);
            if let Rule::Set(cells) = link.rule {
                for digit in state.digits_in(cells) - [link.from.digit, link.to.digit].into_iter().collect() {
                    removed |= state.seeing(digit, state.places(digit) & cells);
                }
            }
        }
        removed
    }
}

/// How a family of chains is rated and put in words.
#[derive(Clone, Copy, Debug)]
pub(in crate::engine::logic) struct Style {
    /// What a chain's length adds to the technique's rating, in tenths.
    pub(in crate::engine::logic) extra: fn(&Chain) -> u8,
    /// Whether a chain that closes is used as a loop.
    pub(in crate::engine::logic) loops: bool,
    /// Whether a cell with two candidates is told as an almost locked set.
    pub(in crate::engine::logic) cells_are_sets: bool,
    pub(in crate::engine::logic) nudge: fn(&Chain, &Context) -> Nudge,
    pub(in crate::engine::logic) text: fn(&Chain, &Context) -> Text,
}

impl Style {
    pub(in crate::engine::logic) const PLAIN: Self =
        Self { extra: |_| 0, loops: true, cells_are_sets: false, nudge, text };

    pub(in crate::engine::logic) fn report(self, chain: &Chain, state: &State, found: &mut Findings) {
        let closed = self.loops && chain.is_loop(state);
        let evidence = || StyledChain { chain: chain.clone(), style: self, closed };
        match chain.first().candidate().filter(|_| chain.first() == chain.last()) {
            Some(candidate) => found.place(candidate, evidence()),
            None if closed => found.remove(chain.around_loop(state), evidence()),
            None => found.remove(chain.between_ends(state), evidence()),
        }
    }
}

#[derive(Debug)]
struct StyledChain {
    chain: Chain,
    style: Style,
    closed: bool,
}

impl StyledChain {
    fn argument(&self) -> Proof {
        let branch = self.chain.branch();
        if self.closed { Proof::Loop(branch.excluding(self.chain.first())) } else { Proof::Either(branch) }
    }
}

impl Evidence for StyledChain {
    fn rating(&self, rung: &Rung) -> Rating {
        rung.rating.plus((self.style.extra)(&self.chain))
    }

    fn size(&self) -> usize {
        // Fewer links first, and then fewer cells.
        100 * self.chain.links().len() + self.chain.cells().len()
    }

    fn scope(&self) -> CandidateSet {
        self.chain.scope()
    }

    fn nudge(&self, context: &Context) -> Nudge {
        (self.style.nudge)(&self.chain, context)
    }

    fn text(&self, context: &Context) -> Text {
        (self.style.text)(&self.chain, context)
    }

    fn diagram(&self, _: &Context) -> Diagram {
        let diagram = self.argument().diagram();
        // A short pattern is told by its houses, so they are shown.
        if self.chain.links().len() > 3 {
            return diagram;
        }
        let houses = self.chain.links().iter().filter_map(|link| link.house());
        let roles = [Role::Main, Role::Other].into_iter().cycle();
        houses.zip(roles).fold(diagram, |diagram, (house, role)| diagram.with_houses([house], role))
    }

    fn sets(&self) -> Vec<CellSet> {
        let is_set = |rule: &Rule| self.style.cells_are_sets || matches!(rule, Rule::Set(_));
        self.chain.links().iter().map(|link| link.rule).filter(is_set).map(Rule::cells).collect()
    }

    fn proof(&self) -> Option<Proof> {
        Some(self.argument())
    }
}

fn nudge(chain: &Chain, context: &Context) -> Nudge {
    let start = context.state.first_region(chain.first().cells);
    Nudge(text!(ChainNudge { digit: chain.first().digit, house: start }), start.cells())
}

fn text(chain: &Chain, context: &Context) -> Text {
    let sets = if context.sets.is_empty() { Text::EMPTY } else { context.introduce_sets().then(text!(ChainSetRule)) };
    let branch = chain.branch();
    Text::sentences([sets, branch.supposition(), branch.consequences(), chain.ending(context)])
}
