//! Replays proofs from the rules of Sudoku alone. It shares no reasoning with the finders.

use std::collections::BTreeSet;

use crate::board::{Candidate, Cell};
use crate::logic::links::{Node, Rule};
use crate::logic::proof::{Branch, Inference, Proof};
use crate::logic::{Step, Technique};

type Checked<T = ()> = Result<T, String>;

fn ensure(holds: bool, fault: &str) -> Checked {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

fn in_one_house(a: Cell, b: Cell) -> bool {
    a != b
        && (a.row() == b.row()
            || a.column() == b.column()
            || (a.row() / 3, a.column() / 3) == (b.row() / 3, b.column() / 3))
}

fn clash(a: Candidate, b: Candidate) -> bool {
    if a.digit == b.digit { in_one_house(a.cell, b.cell) } else { a.cell == b.cell }
}

fn members(node: Node) -> Vec<Candidate> {
    node.cells.iter().map(|cell| Candidate::new(cell, node.digit)).collect()
}

fn rules_out(node: Node, candidate: Candidate) -> bool {
    members(node).into_iter().all(|member| clash(member, candidate))
}

/// What is known under some suppositions.
#[derive(Clone)]
struct Knowledge {
    possible: BTreeSet<Candidate>,
    /// The cells that were empty at the start.
    open: BTreeSet<Cell>,
    truths: Vec<Node>,
    absurd: bool,
}

impl Knowledge {
    fn options(&self, rule: Rule) -> Vec<Candidate> {
        let belongs = |it: &&Candidate| match rule {
            Rule::Cell(cell) => it.cell == cell,
            Rule::House(house, digit) => house.cells().contains(it.cell) && it.digit == digit,
            Rule::Set(cells) => cells.contains(it.cell),
        };
        self.possible.iter().filter(belongs).copied().collect()
    }

    fn exclude(&mut self, by: Node, node: Node) -> Checked {
        ensure(self.truths.contains(&by), "a weak link starts from what is not known")?;
        ensure(members(node).into_iter().all(|it| rules_out(by, it)), "a weak link joins what can both be true")?;
        self.possible.retain(|it| !members(node).contains(it));
        Ok(())
    }

    fn force(&mut self, rule: Rule, to: Option<Node>) -> Checked {
        let mut options = self.options(rule);
        if let (Rule::Set(cells), Some(to)) = (rule, to) {
            let digits: BTreeSet<_> = options.iter().map(|it| it.digit).collect();
            let together = cells.iter().all(|a| cells.iter().all(|b| a == b || in_one_house(a, b)));
            ensure(
                together && cells.iter().all(|cell| self.open.contains(&cell)),
                "a set is not open cells of a house",
            )?;
            ensure(digits.len() <= cells.len(), "a set has a digit to spare")?;
            options.retain(|it| it.digit == to.digit);
        }
        let forced = to.map(members).unwrap_or_default();
        ensure(options.iter().all(|it| forced.contains(it)), "a strong link overlooks an option")?;
        self.truths.extend(to);
        self.absurd |= to.is_none();
        Ok(())
    }

    fn follow(&self, branch: &Branch, start: &Self) -> Checked<Self> {
        let mut known = self.clone();
        if branch.holds {
            known.truths.push(branch.supposed);
        } else {
            known.possible.retain(|it| !members(branch.supposed).contains(it));
        }
        for link in &branch.links {
            match link {
                Inference::Weak { from, to } => known.exclude(*from, *to)?,
                Inference::Strong { rule, lost, to } => {
                    // A filled cell, or a house that has the digit, demands nothing.
                    ensure(!start.options(*rule).is_empty(), "a rule is already met")?;
                    lost.iter().try_for_each(|loss| loss.culprit.map_or(Ok(()), |by| known.exclude(by, loss.node)))?;
                    known.force(*rule, *to)?;
                }
                Inference::Aside(aside) => {
                    ensure(aside.holds && known.follow(aside, start)?.absurd, "an aside ends in no contradiction")?;
                    known.possible.retain(|it| !members(aside.supposed).contains(it));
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
fn is_chain(branch: &Branch) -> bool {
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
        Inference::Weak { from, to } => rules_out(*from, candidate) && rules_out(*to, candidate),
        Inference::Strong { rule: rule @ Rule::Set(_), lost, to: Some(to) } => {
            let holders: Vec<_> = start.options(*rule).into_iter().filter(|it| it.digit == candidate.digit).collect();
            let linking = [lost[0].node.digit, to.digit].contains(&candidate.digit);
            !linking && !holders.is_empty() && holders.iter().all(|&holder| clash(holder, candidate))
        }
        _ => false,
    })
}

/// Checks that the step's proof, if it has one, holds and gives just what the step claims.
pub(in crate::logic) fn check(step: &Step) -> Checked {
    let Some((evidence, context)) = step.context() else { return Ok(()) };
    let possible = context.state.candidates().iter().collect();
    let verdict = evidence.proof().map_or(Ok(()), |proof| check_proof(&proof, possible, &step.place, &step.remove));
    verdict.map_err(|fault| format!("{}: {fault}: {}", step.technique(), step.text()))
}

pub(in crate::logic) fn check_proof(
    proof: &Proof,
    possible: BTreeSet<Candidate>,
    place: &[Candidate],
    remove: &[Candidate],
) -> Checked {
    let start =
        Knowledge { open: possible.iter().map(|it| it.cell).collect(), possible, truths: Vec::new(), absurd: false };
    let follow =
        |branch| ensure(is_trimmed(branch), "a link is not needed").and_then(|()| start.follow(branch, &start));
    let follows = match proof {
        Proof::Either(branch) => {
            let ends = [branch.supposed, *follow(branch)?.truths.last().ok_or("nothing follows")?];
            !branch.holds
                && place.iter().all(|&placed| ends.iter().all(|&end| members(end) == [placed]))
                && remove.iter().all(|&removed| ends.iter().all(|&end| rules_out(end, removed)))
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
            let cases = branches.iter().map(follow).collect::<Checked<Vec<_>>>()?;
            let is_tried = |option| branches.iter().any(|it| it.holds && members(it.supposed) == [option]);
            let all_rule_out = |&removed| cases.iter().all(|it| it.truths.iter().any(|&node| rules_out(node, removed)));
            start.options(*rule).into_iter().all(is_tried) && place.is_empty() && remove.iter().all(all_rule_out)
        }
        Proof::Refutation(branch) => {
            follow(branch)?.absurd && branch.holds && place.is_empty() && members(branch.supposed) == remove
        }
    };
    ensure(follows, "the conclusion does not follow")
}

#[test]
fn the_checker_rejects_a_proof_that_is_out_of_place() {
    let spoiled = [
        (Technique::XyChain, "r1c1:12 r1c5:23 r5c5:34 r5c9:14", "r5c5+5"),
        (Technique::AlsXz, "r1c1:12 r1c2:23 r5c1:14 r5c3:34", "r1c2+5 r5c3+5"),
        (Technique::AlternatingInferenceLoop, "1@r1:15 2@c5:15 r5c1:12", "r9c5+2"),
        (Technique::DeathBlossom, "r5c5:123 r5c1:14 r5c2:24 r4c4:34", "r5c5+5"),
        (Technique::ForcingNet, "r1c1:12 r1c5:13 r5c1:23", "r1c5+4"),
    ];
    for (technique, sketch, spoiler) in spoiled {
        let step = super::cases::steps(technique, sketch).remove(0);
        let proof = step.context().unwrap().0.proof().unwrap();
        let possible = |sketch: &str| super::position(sketch).candidates().iter().collect();
        assert_eq!(check_proof(&proof, possible(sketch), &[], &step.remove), Ok(()));
        assert!(check_proof(&proof, possible(&format!("{sketch} {spoiler}")), &[], &step.remove).is_err());
        let far_away = Candidate::new(Cell::at(79), step.remove[0].digit);
        assert!(check_proof(&proof, possible(sketch), &[], &[far_away]).is_err());
    }
}
