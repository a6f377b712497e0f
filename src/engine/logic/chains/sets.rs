//! Techniques made of almost locked sets alone.

use std::ops::RangeInclusive;

use super::{Chain, Links, Style, forcing::Cases, report};
use crate::engine::board::{Candidate, CellSet, Digit, DigitSet};
use crate::engine::logic::links::{AlmostLockedSet, Node, Rule, Strong};
use crate::engine::logic::rating::length_bonus;
use crate::engine::logic::state::State;
use crate::engine::logic::step::{Context, Nudge};
use crate::engine::logic::survey::{Findings, Survey};
use crate::language::{Text, text};

/// Two sets that cannot both hold one digit.
pub(in crate::engine::logic) const TWO_SETS: Style =
    Style { cells_are_sets: true, nudge, text: two_sets, ..Style::PLAIN };

/// A chain of this many sets, not all of them single cells.
pub(in crate::engine::logic) fn chain_of(survey: &Survey, sets: RangeInclusive<usize>, found: &mut Findings) {
    let extra = |chain: &Chain| length_bonus(2 * chain.links().len() - 4).min(3);
    let style = if *sets.end() == 2 { TWO_SETS } else { Style { extra, text: many_sets, ..TWO_SETS } };
    report(survey, Links::Sets, style, found, |chain| {
        sets.contains(&chain.links().len()) && chain.links().iter().any(|link| matches!(link.rule, Rule::Set(_)))
    });
}

fn nudge(chain: &Chain, context: &Context) -> Nudge {
    let largest =
        chain.links().iter().map(|link| link.rule.cells()).max_by_key(|cells| cells.len()).unwrap_or_default();
    let house = context.state.houses_around(largest).next().unwrap_or(context.state.first_region(largest));
    let count = largest.len();
    let (size, larger_size) = (Text::spelled(count), Text::spelled(count + 1));
    Nudge(text!(AlsNudge { count, house, size, larger_size }), house.cells())
}

fn two_sets(chain: &Chain, context: &Context) -> Text {
    let (one, other) = (chain.links()[0], chain.links()[1]);
    let (sets, digit, other_digit) = (context.introduce_sets(), one.to.digit, one.from.digit);
    let holders = one.from.cells | other.to.cells;
    match (chain.is_loop(context.state), context.state.houses_around(one.to.cells | other.from.cells).next()) {
        (true, _) if context.state.is_regular() => {
            Text::sentences([sets, text!(AlsPairLoop { digit, other_digit }), context.conclusion()])
        }
        (false, Some(house)) => {
            let ending =
                if context.place.is_empty() { context.one_of(holders, other_digit) } else { context.conclusion() };
            Text::sentences([sets, text!(AlsPair { digit, house, other_digit }), ending])
        }
        // Those shorter words would name a house that the sets may not share.
        _ => many_sets(chain, context),
    }
}

fn many_sets(chain: &Chain, context: &Context) -> Text {
    let link = |(index, link): (usize, &Strong)| {
        let (set, digit, needed_digit) = (context.name(link.rule.cells()), link.from.digit, link.to.digit);
        match index {
            0 => text!(AlsChainStart { set, digit, needed_digit }),
            _ => text!(AlsChainLink { digit, set, needed_digit }),
        }
    };
    let walk = Text::sentences(chain.links().iter().enumerate().map(link));
    Text::sentences([context.introduce_sets(), walk, chain.ending(context)])
}

/// A set that a stem's candidate deprives of a digit.
#[derive(Clone, Copy)]
struct Petal {
    set: AlmostLockedSet,
    lost: Digit,
}

/// Each candidate of a stem cell takes a digit from a set, which then needs one same digit.
/// A candidate that sees that digit in all the sets is false. With two petals it is an ALS-XY-Wing.
pub(in crate::engine::logic) fn death_blossom(survey: &Survey, found: &mut Findings) {
    let stems = survey.open() - survey.pairs();
    let mut petals: [Vec<Petal>; 81] = std::array::from_fn(|_| Vec::new());
    for &set in survey.sets(8) {
        for lost in set.digits {
            let attached = survey.common_peers(set.node(survey, lost).cells) & survey.places(lost) & stems;
            attached.iter().for_each(|stem| petals[stem.index()].push(Petal { set, lost }));
        }
    }
    for stem in stems.iter().filter(|&stem| survey.digits(stem).len() > 2) {
        for digit in !survey.digits(stem) {
            let petals = &petals[stem.index()];
            let mut reached = [CellSet::EMPTY; 9];
            petals.iter().for_each(|petal| reached[petal.lost.index()] |= petal.targets(survey, digit));
            let targets = survey.digits(stem).iter().fold(CellSet::ALL, |all, lost| all & reached[lost.index()]);
            for target in targets {
                // The sets are sorted, so the first that fits is the smallest.
                let fitting =
                    |lost| petals.iter().find(|it| it.lost == lost && it.targets(survey, digit).contains(target));
                let chosen: Vec<&Petal> = survey.digits(stem).iter().filter_map(fitting).collect();
                let cells = chosen.iter().fold(CellSet::ALL, |all, petal| all & petal.targets(survey, digit));
                let case = |petal: &&Petal| {
                    (Candidate::new(stem, petal.lost).into(), vec![petal.set.link(survey, petal.lost, digit)])
                };
                let cases = Cases {
                    rule: Rule::Cell(stem),
                    through_sets: true,
                    cases: chosen.iter().map(case).collect(),
                    target: Node { digit, cells },
                };
                found.remove(survey.within(cells, DigitSet::of(digit)), cases);
            }
        }
    }
}

impl Petal {
    /// The candidates for the digit that the set excludes once it needs that digit.
    fn targets(self, state: &State, digit: Digit) -> CellSet {
        match self.set.digits.contains(digit) {
            true => state.common_peers(self.set.node(state, digit).cells) & state.places(digit),
            false => CellSet::EMPTY,
        }
    }
}
