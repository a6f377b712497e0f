//! Chains and loops. Every kind comes from one search, in a graph of the links that the kind may use.

mod chain;
pub(super) mod forcing;
mod graph;
mod rows;
pub(super) mod sets;

pub(super) use chain::{Chain, Style};
pub(super) use graph::{Graph, Links};

use super::links::Rule;
use super::proof::{Branch, Proof};
use super::rating::length_bonus;
use super::rung::Rung;
use super::state::CandidateSet;
use super::step::{Context, Evidence, Nudge};
use super::survey::{Findings, Survey};
use super::{Diagram, Rating, Role};
use crate::engine::board::{CellSet, DigitSet};
use crate::language::{Text, text};

/// Whether a chain's ends are weakly linked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Open,
    Loop,
}

fn report(survey: &Survey, links: Links, style: Style, found: &mut Findings, fits: impl Fn(&Chain) -> bool) {
    survey.chains(links).iter().filter(|chain| fits(chain)).for_each(|chain| style.report(chain, survey, found));
}

fn is_grouped(chain: &Chain) -> bool {
    chain.links().iter().any(|link| link.is_grouped())
}

/// A chain of one digit. With two strong links it has a name of its own.
pub(super) fn one_digit(survey: &Survey, links: Links, found: &mut Findings) {
    let extra = |chain: &Chain| match chain.links().len() {
        ..=3 => 0,
        4 => 3,
        length => 7 + length_bonus(2 * length).min(6),
    };
    // Most positions have no such chain, and the wider graph tells so for both.
    if survey.chains(Links::GroupedDigit).is_empty() {
        return;
    }
    let style = Style { extra, nudge: digit_nudge, ..Style::PLAIN };
    report(survey, links, style, found, |chain| {
        chain.links().len() > 2 && is_grouped(chain) == (links != Links::Digit)
    });
}

fn digit_nudge(chain: &Chain, context: &Context) -> Nudge {
    Nudge::digit(context.state, chain.first().digit)
}

/// A chain of cells with two candidates. With three cells it is an XY-Wing.
pub(super) fn xy(survey: &Survey, found: &mut Findings) {
    let style = Style { extra: |chain| length_bonus(2 * chain.links().len() - 2).clamp(1, 5) - 1, ..Style::PLAIN };
    report(survey, Links::Cells, style, found, |chain| chain.links().len() > 3);
}

/// A chain that needs the given links: it is of no narrower kind.
pub(super) fn alternating(survey: &Survey, links: Links, shape: Shape, found: &mut Findings) {
    let style = Style { extra: |chain| length_bonus(2 * chain.links().len()).min(5), ..Style::PLAIN };
    report(survey, links, style, found, |chain| {
        let any = |test: fn(Rule) -> bool| chain.links().iter().any(|link| test(link.rule));
        let digit = chain.first().digit;
        let one_digit = chain.links().iter().all(|link| link.from.digit == digit && link.to.digit == digit);
        let needs_them = match links {
            Links::Everything => any(|rule| matches!(rule, Rule::Set(_))),
            Links::GroupedMixed => is_grouped(chain),
            _ => true,
        };
        let mixed = !one_digit && any(|rule| matches!(rule, Rule::House(..)));
        needs_them && mixed && chain.is_loop(survey) == (shape == Shape::Loop)
    });
}

/// A chain that needs a link from the sum of a cage.
pub(super) fn through_cages(survey: &Survey, found: &mut Findings) {
    let style = Style { extra: |chain| length_bonus(2 * chain.links().len()), ..Style::PLAIN };
    report(survey, Links::Caged, style, found, Chain::needs_a_sum);
}

/// Cells with the same two candidates, each seeing the next, take those digits in turn.
/// A cell that sees both ends of an even number of them has neither digit.
pub(super) fn remote_pair(survey: &Survey, found: &mut Findings) {
    let has_twins = |cell| survey.pairs_within(survey.digits(cell)).len() >= 4;
    if !survey.pairs().iter().any(has_twins) {
        return;
    }
    for chain in survey.chains(Links::Twins) {
        let digits = survey.digits_in(chain.first().cells);
        let twins = chain.links().iter().all(|link| survey.digits_in(link.cells()) == digits);
        if twins && chain.links().len() >= 4 {
            let targets = survey.common_peers(chain.first().cells | chain.last().cells) - chain.cells();
            found.remove(survey.within(targets, digits), RemotePair { chain: chain.clone(), digits });
        }
    }
}

#[derive(Debug)]
struct RemotePair {
    chain: Chain,
    digits: DigitSet,
}

impl Evidence for RemotePair {
    /// Either digit alone makes a chain with half as many strong links, and it is rated as that.
    fn rating(&self, rung: &Rung) -> Rating {
        rung.rating.plus(match self.chain.links().len() {
            ..=4 => 0,
            5..=6 => 14,
            7..=8 => 18,
            _ => 26,
        })
    }

    fn scope(&self) -> CandidateSet {
        self.chain.scope()
    }

    fn nudge(&self, context: &Context) -> Nudge {
        Nudge::twins(context.state, self.digits)
    }

    fn text(&self, context: &Context) -> Text {
        let path = Text::list(self.chain.links().iter().flat_map(|link| link.cells()));
        let reason = match context.state.is_regular() {
            true => text!(RemotePairReason { path, digits: self.digits }),
            false => text!(RemotePairSeesNext { path, digits: self.digits }),
        };
        reason.then(context.caught(2))
    }

    fn diagram(&self, _: &Context) -> Diagram {
        let every_other = |skip| -> CellSet {
            self.chain.links().iter().skip(skip).step_by(2).flat_map(|link| link.cells()).collect()
        };
        Proof::Either(self.chain.branch())
            .diagram()
            .with_cells(every_other(0), Role::Main)
            .with_cells(every_other(1), Role::Other)
    }

    fn proof(&self) -> Option<Proof> {
        let (first, rest) = self.chain.links().split_first()?;
        let swapped: Vec<_> = rest.iter().map(|link| link.reversed()).collect();
        Some(Proof::Cases(first.rule, vec![Branch::from_true(first.to, rest), Branch::from_true(first.from, &swapped)]))
    }

    fn conclusion(&self, context: &Context) -> Option<Text> {
        let ends = self.chain.first().cells | self.chain.last().cells;
        Some(text!(RemotePairEnds { cells: ends, digits: self.digits }).then(context.caught(2)))
    }
}
