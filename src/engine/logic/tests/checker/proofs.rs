//! Replays a chain or a net, link by link.

use std::collections::BTreeSet;

use super::needs::{Demand, are_together, clash};
use super::{Checked, ensure};
use crate::engine::board::{Candidate, CellSet, Digit, Rules};
use crate::engine::logic::links::{Node, Rule};
use crate::engine::logic::proof::{Branch, Inference, Loss, Proof};
use crate::engine::logic::state::CandidateSet;

/// The candidates that the rule speaks of on an empty board.
fn span(rule: Rule) -> Vec<Candidate> {
    match rule {
        Rule::Cell(cell) => Demand::Cell(cell).span().collect(),
        Rule::House(house, digit) => Demand::House(house, digit).span().collect(),
        Rule::Set(cells) => cells.iter().flat_map(|cell| Demand::Cell(cell).span()).collect(),
    }
}

fn members(node: Node) -> Vec<Candidate> {
    node.cells.iter().map(|cell| Candidate::new(cell, node.digit)).collect()
}

fn rules_out(rules: &Rules, node: Node, candidate: Candidate) -> bool {
    members(node).into_iter().all(|member| clash(rules, member, candidate))
}

/// What is known under some suppositions.
#[derive(Clone)]
struct Knowledge<'a> {
    rules: &'a Rules,
    possible: BTreeSet<Candidate>,
    truths: Vec<Node>,
    absurd: bool,
}

impl Knowledge<'_> {
    fn options(&self, rule: Rule) -> Vec<Candidate> {
        span(rule).into_iter().filter(|it| self.possible.contains(it)).collect()
    }

    fn strike(&mut self, node: Node) {
        for member in members(node) {
            self.possible.remove(&member);
        }
    }

    fn exclude(&mut self, by: Node, node: Node) -> Checked {
        ensure(self.truths.contains(&by), "a weak link starts from what is not known")?;
        ensure(
            members(node).into_iter().all(|it| rules_out(self.rules, by, it)),
            "a weak link joins what can both be true",
        )?;
        self.strike(node);
        Ok(())
    }

    fn force(&mut self, options: &[Candidate], to: Option<Node>) -> Checked {
        let forced = to.map(members).unwrap_or_default();
        ensure(options.iter().all(|it| forced.contains(it)), "a strong link overlooks an option")?;
        self.truths.extend(to);
        self.absurd |= to.is_none();
        Ok(())
    }

    /// The places of a digit that a set must hold once it has had these losses. Other losses do not count: a chain
    /// may come back to a set, and there prove the very digit that it began by denying.
    fn places_in_set(&self, cells: CellSet, lost: &[Loss], digit: Digit) -> Checked<Vec<Candidate>> {
        let mut left = self.options(Rule::Set(cells));
        let is_open = cells.iter().all(|cell| left.iter().any(|it| it.cell == cell));
        ensure(is_open && are_together(self.rules, cells), "a set is not open cells of a house")?;
        left.retain(|it| !lost.iter().any(|loss| members(loss.node).contains(it)));
        let digits: BTreeSet<_> = left.iter().map(|it| it.digit).collect();
        ensure(digits.len() <= cells.len(), "a set has a digit to spare")?;
        ensure(digits.contains(&digit), "a set is said to hold a digit that it has lost")?;
        Ok(left.into_iter().filter(|it| it.digit == digit).collect())
    }

    fn follow(&self, branch: &Branch, start: &Self) -> Checked<Self> {
        let mut known = self.clone();
        if branch.holds {
            known.truths.push(branch.supposed);
        } else {
            known.strike(branch.supposed);
        }
        for link in &branch.links {
            match link {
                Inference::Weak { from, to } => known.exclude(*from, *to)?,
                Inference::Strong { rule, lost, to } => {
                    // A filled cell, or a house that has the digit, demands nothing.
                    ensure(!start.options(*rule).is_empty(), "a rule is already met")?;
                    lost.iter().try_for_each(|loss| loss.culprit.map_or(Ok(()), |by| known.exclude(by, loss.node)))?;
                    let is_gone = |loss: &Loss| members(loss.node).iter().all(|it| !known.possible.contains(it));
                    ensure(lost.iter().all(is_gone), "an option is taken for lost without a reason")?;
                    let options = match (*rule, to) {
                        (Rule::Set(cells), Some(to)) => start.places_in_set(cells, lost, to.digit)?,
                        _ => known.options(*rule),
                    };
                    known.force(&options, *to)?;
                }
                Inference::Aside(aside) => {
                    ensure(aside.holds && known.follow(aside, start)?.absurd, "an aside ends in no contradiction")?;
                    known.strike(aside.supposed);
                }
            }
        }
        Ok(known)
    }
}

/// Whether a link, here or in an aside, draws on the node.
fn draws_on(links: &[Inference], node: Node) -> bool {
    links.iter().any(|link| match link {
        Inference::Weak { from, .. } => *from == node,
        Inference::Strong { lost, .. } => lost.iter().any(|loss| loss.node == node || loss.culprit == Some(node)),
        Inference::Aside(aside) => draws_on(&aside.links, node),
    })
}

/// Whether each link but the last is needed by a later one.
fn is_trimmed(branch: &Branch) -> bool {
    branch.links.iter().enumerate().rev().skip(1).all(|(index, link)| {
        let is_used = |node| draws_on(&branch.links[index + 1..], node);
        match link {
            Inference::Weak { to, .. } => is_used(*to),
            Inference::Strong { to, .. } => to.is_some_and(is_used),
            Inference::Aside(aside) => is_used(aside.supposed) && is_trimmed(aside),
        }
    })
}

/// Each link of a chain draws on the one before, and on nothing else, so it can be read from either end.
pub(super) fn is_chain(branch: &Branch) -> bool {
    let mut last = branch.supposed;
    branch.links.iter().all(|link| match link {
        Inference::Weak { from, to } => *from == std::mem::replace(&mut last, *to),
        Inference::Strong { lost, to: Some(to), .. } => {
            lost.len() == 1 && lost[0].node == std::mem::replace(&mut last, *to)
        }
        _ => false,
    })
}

/// In a loop, each weak link has a true end, and each set holds the digits that do not link it.
fn loop_rules_out(start: &Knowledge, branch: &Branch, candidate: Candidate) -> bool {
    branch.links.iter().any(|link| match link {
        Inference::Weak { from, to } => {
            rules_out(start.rules, *from, candidate) && rules_out(start.rules, *to, candidate)
        }
        Inference::Strong { rule: rule @ Rule::Set(_), lost, to: Some(to) } => {
            let holders: Vec<_> = start.options(*rule).into_iter().filter(|it| it.digit == candidate.digit).collect();
            let linking = [lost[0].node.digit, to.digit].contains(&candidate.digit);
            !linking && !holders.is_empty() && holders.iter().all(|&holder| clash(start.rules, holder, candidate))
        }
        _ => false,
    })
}

/// Whether the scope has all of every rule that the proof calls on.
pub(super) fn stays_within(proof: &Proof, scope: CandidateSet) -> bool {
    fn rules(branch: &Branch) -> Vec<Rule> {
        let of_link = |link: &Inference| match link {
            Inference::Weak { .. } => Vec::new(),
            Inference::Strong { rule, .. } => vec![*rule],
            Inference::Aside(aside) => rules(aside),
        };
        branch.links.iter().flat_map(of_link).collect()
    }
    let tried = if let Proof::Cases(rule, _) = proof { Some(*rule) } else { None };
    proof.branches().iter().flat_map(rules).chain(tried).flat_map(span).all(|it| scope.contains(it))
}

/// Checks that the proof holds among the possible candidates, and gives these effects.
pub(in crate::engine::logic) fn check_proof(
    rules: &Rules,
    proof: &Proof,
    possible: BTreeSet<Candidate>,
    place: &[Candidate],
    remove: &[Candidate],
) -> Checked {
    let start = Knowledge { rules, possible, truths: Vec::new(), absurd: false };
    let follow =
        |branch| ensure(is_trimmed(branch), "a link is not needed").and_then(|()| start.follow(branch, &start));
    let follows = match proof {
        Proof::Either(branch) => {
            let ends = [branch.supposed, *follow(branch)?.truths.last().ok_or("nothing follows")?];
            !branch.holds
                && place.iter().all(|&placed| ends.iter().all(|&end| members(end) == [placed]))
                && remove.iter().all(|&removed| ends.iter().all(|&end| rules_out(rules, end, removed)))
        }
        Proof::Loop(branch) => {
            follow(branch)?;
            let closes = matches!(branch.links.last(), Some(Inference::Weak { to, .. }) if *to == branch.supposed);
            closes
                && is_chain(branch)
                && !branch.holds
                && place.is_empty()
                && remove.iter().all(|&removed| loop_rules_out(&start, branch, removed))
        }
        Proof::Cases(rule, branches) => {
            ensure(!start.options(*rule).is_empty(), "a rule is already met")?;
            let cases = branches.iter().map(follow).collect::<Checked<Vec<_>>>()?;
            let is_tried = |option| branches.iter().any(|it| it.holds && members(it.supposed) == [option]);
            let all_rule_out =
                |&removed| cases.iter().all(|it| it.truths.iter().any(|&node| rules_out(rules, node, removed)));
            start.options(*rule).into_iter().all(is_tried) && place.is_empty() && remove.iter().all(all_rule_out)
        }
        Proof::Refutation(branch) => {
            follow(branch)?.absurd && branch.holds && place.is_empty() && members(branch.supposed) == remove
        }
    };
    ensure(follows, "the conclusion does not follow")
}
