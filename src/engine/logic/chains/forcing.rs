//! Forcing chains: every option of a cell or of a house leads to the same removal.

use super::Links;
use super::graph::Layers;
use crate::engine::board::{CellSet, Digit};
use crate::engine::logic::links::{Node, Rule, Strong};
use crate::engine::logic::proof::{Branch, Proof};
use crate::engine::logic::rating::length_bonus;
use crate::engine::logic::rung::Rung;
use crate::engine::logic::state::CandidateSet;
use crate::engine::logic::step::{Context, Evidence, Nudge};
use crate::engine::logic::survey::{Findings, Survey, Want};
use crate::engine::logic::words::only_cell;
use crate::engine::logic::{Diagram, Family, Rating};
use crate::language::{Text, text};

/// Whichever of its candidates a cell takes, a chain makes one same candidate false.
pub(in crate::engine::logic) fn cell(survey: &Survey, found: &mut Findings) {
    shortest(survey, survey.open().iter().map(Rule::Cell), found);
}

/// Wherever a house has a digit, a chain makes one same candidate false.
pub(in crate::engine::logic) fn house(survey: &Survey, found: &mut Findings) {
    shortest(survey, survey.houses().flat_map(|house| Digit::all().map(move |digit| Rule::House(house, digit))), found);
}

fn shortest(survey: &Survey, rules: impl Iterator<Item = Rule>, found: &mut Findings) {
    let graph = survey.graph(Links::Mixed);
    let reaches = graph.reaches();
    // The links to beat: for each target if all steps are wanted, and else one count for them all.
    let mut fewest_links = vec![usize::MAX; reaches.len()];
    for rule in rules {
        let options: Vec<usize> = rule.options(survey).iter().filter_map(|option| graph.index(option.into())).collect();
        // With two options it is an alternating inference chain.
        if options.len() < 3 {
            continue;
        }
        let reached: Vec<&Layers> = options.iter().map(|&option| &reaches[option]).collect();
        for target in reached[0].false_with(&reached[1..]) {
            let links = reached.iter().filter_map(|reach| reach.distance_to_false(target)).sum();
            let fewest = &mut fewest_links[if survey.want() == Want::All { target } else { 0 }];
            if links >= *fewest {
                continue;
            }
            *fewest = links;
            let case = |&option: &usize| {
                let path = graph.path(&reaches[option], target, reaches[option].distance_to_false(target)?);
                Some((graph.node(option), graph.strong_links(&path)?))
            };
            if let Some(cases) = options.iter().map(case).collect() {
                let target = graph.node(target);
                found.remove(target.candidates().collect(), Cases { rule, cases, target, through_sets: false });
            }
        }
    }
}

/// For each option of a rule, the strong links that lead from it to a node that excludes the target.
#[derive(Debug)]
pub(super) struct Cases {
    pub(super) rule: Rule,
    pub(super) cases: Vec<(Node, Vec<Strong>)>,
    pub(super) target: Node,
    /// Whether each link is an almost locked set, and is told as one.
    pub(super) through_sets: bool,
}

impl Cases {
    fn argument(&self) -> Proof {
        let branch = |(option, links): &(Node, Vec<Strong>)| Branch::from_true(*option, links).excluding(self.target);
        Proof::Cases(self.rule, self.cases.iter().map(branch).collect())
    }

    fn length(&self) -> usize {
        self.cases.iter().map(|(_, links)| 2 * links.len() + 2).sum()
    }

    /// One case: the option, where its links end, and whether that contradicts the option itself.
    fn case(&self, option: Node, links: &[Strong], context: &Context) -> Text {
        let (cell, digit) = (only_cell(option.cells), option.digit);
        let Some(last) = links.last() else { return text!(ForcingCaseDirect { cell, digit }) };
        let Node { digit: end_digit, cells: end_cells } = last.to;
        let ending = if self.through_sets {
            let set = context.name(last.rule.cells());
            text!(ForcingCaseSet { count: end_cells.len(), cell, digit, set, end_cells, end_digit })
        } else if links.len() == 1 {
            text!(ForcingCaseShort { cell, digit, end_cell: only_cell(end_cells), end_digit })
        } else {
            text!(ForcingCaseLong { cell, digit, end_cell: only_cell(end_cells), end_digit })
        };
        if option.excludes(last.to, context.state) { ending.then(text!(ForcingCaseImpossible)) } else { ending }
    }
}

impl Evidence for Cases {
    fn rating(&self, rung: &Rung) -> Rating {
        let extra = if rung.technique.family() == Family::Forcing { length_bonus(self.length() - 2) } else { 0 };
        rung.rating.plus(extra.saturating_sub(2).min(5))
    }

    fn size(&self) -> usize {
        let in_sets = |link: &Strong| if let Rule::Set(cells) = link.rule { cells.len() } else { 0 };
        self.length() + self.cases.iter().flat_map(|(_, links)| links).map(in_sets).sum::<usize>()
    }

    fn scope(&self) -> CandidateSet {
        self.argument().scope()
    }

    fn nudge(&self, context: &Context) -> Nudge {
        match self.rule {
            Rule::House(house, digit) => Nudge(text!(ForcingHouseNudge { digit, house }), house.cells()),
            rule => {
                let (house, count) = (context.state.first_region(rule.cells()), self.cases.len());
                Nudge(text!(ForcingCellNudge { count, size: Text::spelled(count), house }), house.cells())
            }
        }
    }

    fn text(&self, context: &Context) -> Text {
        let cases = match self.cases.len() {
            ..=4 => Text::sentences(self.cases.iter().map(|(option, links)| self.case(*option, links, context))),
            _ => text!(ForcingManyCases),
        };
        Text::sentences([
            context.introduce_sets(),
            self.rule.demand(context.state),
            text!(ForcingTarget { digit: self.target.digit, cells: self.target.cells }),
            cases,
            context.conclusion(),
        ])
    }

    fn diagram(&self, _: &Context) -> Diagram {
        self.argument().diagram()
    }

    fn sets(&self) -> Vec<CellSet> {
        let links = self.cases.iter().flat_map(|(_, links)| links);
        links.filter(|_| self.through_sets).map(|link| link.rule.cells()).collect()
    }

    fn proof(&self) -> Option<Proof> {
        Some(self.argument())
    }
}
