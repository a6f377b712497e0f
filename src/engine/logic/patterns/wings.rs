//! A few cells with few candidates, of which one must hold a certain digit.

use crate::engine::board::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::engine::logic::chains::sets::TWO_SETS;
use crate::engine::logic::chains::{Chain, Style};
use crate::engine::logic::links::{AlmostLockedSet, Node, Rule};
use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::step::{Context, Evidence, Nudge};
use crate::engine::logic::survey::{Findings, Survey};
use crate::engine::logic::{ArrowKind, Diagram, Role};
use crate::language::{Text, text};

/// A pivot with candidates xy, or xyz, sees two pincers with xz and yz. One of the three is z.
pub(in crate::engine::logic) fn pivoted(survey: &Survey, pivot_size: usize, found: &mut Findings) {
    for pivot in survey.open().iter().filter(|&cell| survey.digits(cell).len() == pivot_size) {
        let pincers = survey.peers(pivot) & survey.pairs();
        for (one, other) in
            pincers.iter().flat_map(|one| pincers.iter().filter(move |&it| it > one).map(move |it| (one, it)))
        {
            let (left, right) = (survey.digits(one), survey.digits(other));
            if let Some(digit) = (left & right).only()
                && survey.digits(pivot) | DigitSet::of(digit) == left | right
            {
                let holders = [pivot, one, other].into_iter().collect::<CellSet>() & survey.places(digit);
                found.remove(survey.seeing(digit, holders), Wing { pivot, pincers: [one, other], digit });
            }
        }
    }
}

#[derive(Debug)]
struct Wing {
    pivot: Cell,
    pincers: [Cell; 2],
    digit: Digit,
}

impl Wing {
    /// Each pincer, with the digit that it shares with the pivot alone.
    fn arms(&self, state: &State) -> impl Iterator<Item = (Cell, Digit)> {
        self.pincers
            .into_iter()
            .filter_map(|cell| Some((cell, (state.digits(cell) - DigitSet::of(self.digit)).first()?)))
    }
}

impl Evidence for Wing {
    fn scope(&self) -> CandidateSet {
        CandidateSet::of(self.pincers.into_iter().chain([self.pivot]).collect(), DigitSet::ALL)
    }

    fn nudge(&self, context: &Context) -> Nudge {
        let (house, count) = (context.state.rules().region_of(self.pivot), context.state.digits(self.pivot).len());
        Nudge(text!(WingNudge { count, size: Text::spelled(count), house }), house.cells())
    }

    fn text(&self, context: &Context) -> Text {
        let case = |(cell, digit)| text!(WingCase { digit, cell, forced_digit: self.digit });
        let cells: CellSet = self.pincers.into_iter().chain([self.pivot]).collect();
        Text::sentences([
            Rule::Cell(self.pivot).demand(context.state),
            Text::sentences(self.arms(context.state).map(case)),
            context.one_of(cells & context.state.places(self.digit), self.digit),
        ])
    }

    fn diagram(&self, context: &Context) -> Diagram {
        let (pivot, pincers): (_, CellSet) = (CellSet::of(self.pivot), self.pincers.into_iter().collect());
        let node = |cell, digit| Node::from(Candidate::new(cell, digit));
        let diagram = Diagram::default()
            .with_cells(pivot, Role::Special)
            .with_cells(pincers, Role::Main)
            .with_candidates(context.state.within(pivot | pincers, DigitSet::ALL), Role::Other)
            .with_candidates(context.state.within(pivot | pincers, DigitSet::of(self.digit)), Role::Main);
        self.arms(context.state).fold(diagram, |diagram, (cell, shared)| {
            let near = node(cell, shared);
            diagram.with_arrow(node(self.pivot, shared), near, ArrowKind::Weak).with_arrow(
                near,
                node(cell, self.digit),
                ArrowKind::Strong,
            )
        })
    }
}

/// A cell with two candidates and an almost locked set, `size` cells in all, that cannot both hold one of them.
/// One of the two holds the other candidate.
pub(in crate::engine::logic) fn of_size(survey: &Survey, size: usize, found: &mut Findings) {
    for set in survey.sets(size - 1).iter().filter(|set| set.digits.len() == size) {
        let inside = survey.pairs_within(set.digits) - set.cells;
        for shared in set.digits {
            for cell in inside & survey.places(shared) & survey.common_peers(set.node(survey, shared).cells) {
                let pair = AlmostLockedSet::of_cell(survey, cell);
                if let Some(end) = (pair.digits - DigitSet::of(shared)).only()
                    && let Some(chain) = Chain::new(vec![pair.link(survey, end, shared), set.link(survey, shared, end)])
                {
                    TWO_SETS.report(&chain, survey, found);
                }
            }
        }
    }
}

/// Two cells with the same two candidates each see one of a house's two places for one of them.
/// They cannot both be that digit, so one is the other.
pub(in crate::engine::logic) fn w_wing(survey: &Survey, found: &mut Findings) {
    let style = Style { loops: false, nudge: w_nudge, text: w_text, ..Style::PLAIN };
    for &bridge in survey.house_links().iter().filter(|link| !link.is_grouped()) {
        let shared = bridge.from.digit;
        let ends =
            |node: Node| (survey.common_peers(node.cells) & survey.pairs() & survey.places(shared)) - bridge.cells();
        for one in ends(bridge.from).iter().map(|cell| AlmostLockedSet::of_cell(survey, cell)) {
            for other in (ends(bridge.to) - one.cells).iter().map(|cell| AlmostLockedSet::of_cell(survey, cell)) {
                if one.digits == other.digits
                    && !other.cells.is_subset(survey.common_peers(one.cells))
                    && let Some(end) = (one.digits - DigitSet::of(shared)).only()
                    && let Some(chain) =
                        Chain::new(vec![one.link(survey, end, shared), bridge, other.link(survey, shared, end)])
                {
                    style.report(&chain, survey, found);
                }
            }
        }
    }
}

fn w_nudge(chain: &Chain, context: &Context) -> Nudge {
    Nudge::twins(context.state, context.state.digits_in(chain.first().cells))
}

fn w_text(chain: &Chain, context: &Context) -> Text {
    let (bridge, ends) = (chain.links()[1], chain.first().cells | chain.last().cells);
    Text::sentences([
        bridge.rule.demand(context.state),
        text!(WWingReason { cells: ends, digits: context.state.digits_in(ends), digit: bridge.from.digit }),
        context.one_of(ends, chain.first().digit),
    ])
}
