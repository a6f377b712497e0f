//! Replays a chain or a net, link by link.

use std::collections::BTreeSet;

use super::needs::{Demand, are_together, clash};
use super::sums::{Equation, Problem};
use super::{Checked, ensure};
use crate::engine::board::{Cage, Candidate, CellSet, Digit, DigitSet, Grid, Puzzle, Rules};
use crate::engine::logic::cages::Source;
use crate::engine::logic::links::{Node, Rule};
use crate::engine::logic::proof::{Branch, Inference, Loss, Proof, Unfit};
use crate::engine::logic::state::CandidateSet;

/// The candidates that the rule speaks of on an empty board.
fn span(rule: Rule) -> Vec<Candidate> {
    match rule {
        Rule::Cell(cell) => Demand::Cell(cell).span().collect(),
        Rule::House(house, digit) => Demand::House(house, digit).span().collect(),
        Rule::Set(cells) | Rule::Cage(Cage { cells, .. }) => {
            cells.iter().flat_map(|cell| Demand::Cell(cell).span()).collect()
        }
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
    grid: &'a Grid,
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
        let is_excluded = |it| rules_out(self.rules, by, it) || self.breaks_a_sum(by, it);
        ensure(members(node).into_iter().all(is_excluded), "a weak link joins what can both be true")?;
        self.strike(node);
        Ok(())
    }

    /// The equation's cells, with the candidates that are still possible.
    fn problem(&self, equation: Equation) -> Problem<'_> {
        let options = |cell| (cell, self.options(Rule::Cell(cell)).iter().map(|it| it.digit).collect());
        let cells = equation.cells().iter().map(options).collect();
        Problem { rules: self.rules, cells, equations: vec![equation], demands: Vec::new() }
    }

    fn cage_equation(&self, cage: Cage) -> Checked<Equation> {
        ensure(self.rules.cages().contains(&cage), "a cage is not the puzzle's")?;
        Ok(Equation::of(self.rules, self.grid, &[], &[cage]))
    }

    /// Whether their cage cannot have both, even with every candidate put back.
    fn breaks_a_sum(&self, by: Node, other: Candidate) -> bool {
        let has_both = |cage: &&Cage| (by.cells | CellSet::of(other.cell)).is_subset(cage.cells);
        self.rules.cages().iter().find(has_both).is_some_and(|&cage| {
            let mut problem = self.problem(Equation::of(self.rules, self.grid, &[], &[cage]));
            let used: DigitSet = cage.cells.iter().filter_map(|cell| self.grid.get(cell)).collect();
            problem.cells.iter_mut().for_each(|it| it.1 = self.rules.digits() - used);
            problem.demands = vec![members(by), vec![other]];
            !problem.has_solution()
        })
    }

    /// With just these losses, and without the node, the cage has no arrangement.
    fn needs(&self, cage: Cage, lost: &[Loss], to: Node) -> Checked {
        let mut without = self.clone();
        lost.iter().map(|loss| loss.node).chain([to]).for_each(|node| without.strike(node));
        ensure(!without.problem(self.cage_equation(cage)?).has_solution(), "a cage has another way")
    }

    /// With just its own losses, the sum has no arrangement with one of the digits.
    fn refutes(&self, Unfit { sum, lost, cell, digits }: &Unfit) -> Checked {
        let equation = match sum.source {
            Source::Cage(cage) => self.cage_equation(cage)?,
            Source::Area { area, counted } => {
                let cages: Vec<Cage> =
                    self.rules.cages().iter().copied().filter(|it| it.cells.is_subset(counted)).collect();
                Equation::of(self.rules, self.grid, &area.houses(self.rules), &cages)
            }
        };
        ensure(equation.cells() == sum.cells && sum.cells.contains(*cell), "a sum is of other cells")?;
        let mut left = self.clone();
        lost.iter().for_each(|loss| left.strike(loss.node));
        ensure(!left.problem(equation).restricted(*cell, *digits).has_solution(), "a sum can still be made")
    }

    fn lose(&mut self, lost: &[Loss]) -> Checked {
        lost.iter().try_for_each(|loss| loss.culprit.map_or(Ok(()), |by| self.exclude(by, loss.node)))?;
        let is_gone = |loss: &Loss| members(loss.node).iter().all(|it| !self.possible.contains(it));
        ensure(lost.iter().all(is_gone), "an option is taken for lost without a reason")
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
                    known.lose(lost)?;
                    let options = match (*rule, to) {
                        (Rule::Set(cells), Some(to)) => start.places_in_set(cells, lost, to.digit)?,
                        (Rule::Cage(cage), Some(to)) => start.needs(cage, lost, *to).map(|()| members(*to))?,
                        _ => known.options(*rule),
                    };
                    known.force(&options, *to)?;
                }
                Inference::Unfit(unfit) => {
                    known.lose(&unfit.lost)?;
                    start.refutes(unfit)?;
                    unfit.nodes().for_each(|node| known.strike(node));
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
    let is_cause = |loss: &Loss| loss.node == node || loss.culprit == Some(node);
    links.iter().any(|link| match link {
        Inference::Weak { from, .. } => *from == node,
        Inference::Strong { lost, .. } => lost.iter().any(is_cause),
        Inference::Unfit(unfit) => unfit.lost.iter().any(is_cause),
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
            Inference::Unfit(unfit) => unfit.nodes().any(is_used),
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
            Inference::Unfit(unfit) => vec![Rule::Set(unfit.sum.cells)],
            Inference::Aside(aside) => rules(aside),
        };
        branch.links.iter().flat_map(of_link).collect()
    }
    let tried = if let Proof::Cases(rule, _) = proof { Some(*rule) } else { None };
    proof.branches().iter().flat_map(rules).chain(tried).flat_map(span).all(|it| scope.contains(it))
}

/// Whether any of its links rests on a sum.
pub(super) fn uses_sums(proof: &Proof) -> bool {
    proof.branches().iter().flat_map(|branch| &branch.links).any(|link| match link {
        Inference::Weak { from, to } => from.digit != to.digit && (from.cells | to.cells).len() > 1,
        Inference::Strong { rule, .. } => matches!(rule, Rule::Cage(_)),
        Inference::Unfit(_) => true,
        Inference::Aside(_) => false,
    })
}

/// Checks that the proof holds among the possible candidates, and gives these effects.
pub(in crate::engine::logic) fn check_proof(
    Puzzle { rules, givens: grid }: &Puzzle,
    proof: &Proof,
    possible: BTreeSet<Candidate>,
    place: &[Candidate],
    remove: &[Candidate],
) -> Checked {
    let start = Knowledge { rules, grid, possible, truths: Vec::new(), absurd: false };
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
