//! Builds a diagram in one expression.

use super::links::{Node, Rule};
use super::proof::{Inference, Loss};
use super::state::CandidateSet;
use super::{Arrow, ArrowKind, Diagram, Role};
use crate::engine::board::{Candidate, CellSet, Digit, House};

impl Diagram {
    pub(super) fn with_houses(mut self, houses: impl IntoIterator<Item = House>, role: Role) -> Self {
        self.houses.extend(houses.into_iter().map(|house| (house, role)));
        self
    }

    pub(super) fn with_cells(mut self, cells: CellSet, role: Role) -> Self {
        if !cells.is_empty() {
            self.cells.push((cells, role));
        }
        self
    }

    /// A candidate has one colour: the last that it is given.
    pub(super) fn with_candidates(mut self, candidates: CandidateSet, role: Role) -> Self {
        self.candidates.retain(|(old, _)| !candidates.contains(*old));
        self.candidates.extend(candidates.iter().map(|candidate| (candidate, role)));
        self
    }

    pub(super) fn with_digit(self, digit: Digit, cells: CellSet, role: Role) -> Self {
        self.with_candidates(cells.iter().map(|cell| Candidate::new(cell, digit)).collect(), role)
    }

    /// Adds those of the candidates that have no colour yet.
    pub(super) fn with_plain(self, candidates: CandidateSet) -> Self {
        let coloured: CandidateSet = self.candidates.iter().map(|&(candidate, _)| candidate).collect();
        self.with_candidates(candidates - coloured, Role::Plain)
    }

    /// Gives each set its colour, in the order of their names.
    pub(super) fn with_sets(self, sets: &[CellSet]) -> Self {
        sets.iter().zip(0..=u8::MAX).fold(self, |diagram, (&cells, index)| diagram.with_cells(cells, Role::Set(index)))
    }

    pub(super) fn with_node(self, node: Node, role: Role) -> Self {
        self.with_digit(node.digit, node.cells, role)
    }

    pub(super) fn with_number(mut self, node: Node, number: usize) -> Self {
        self.numbers.extend(node.candidate().zip(u8::try_from(number).ok()));
        self
    }

    pub(super) fn with_rule(self, rule: Rule) -> Self {
        match rule {
            Rule::House(house, _) => self.with_houses([house], Role::Special),
            _ => self.with_cells(rule.cells(), Role::Special),
        }
    }

    /// An arrow between the nearest candidates of two nodes.
    pub(super) fn with_arrow(mut self, from: Node, to: Node, kind: ArrowKind) -> Self {
        let distance = |&(from, to): &(Candidate, Candidate)| {
            from.cell.row().abs_diff(to.cell.row()) + from.cell.column().abs_diff(to.cell.column())
        };
        let pairs = from.candidates().flat_map(|from| to.candidates().map(move |to| (from, to)));
        self.arrows.extend(pairs.min_by_key(distance).map(|(from, to)| Arrow { from, to, kind }));
        self
    }

    /// The link with both of its ends: what is true in one colour, and what is false in the other.
    pub(super) fn with_link(mut self, link: &Inference) -> Self {
        let (rule, lost, to) = match link {
            Inference::Weak { from, to } => return self.with_exclusion(*from, *to),
            Inference::Unfit(unfit) => {
                let diagram = unfit.lost.iter().fold(self, Self::with_loss);
                return unfit.nodes().fold(diagram, |diagram, node| diagram.with_node(node, Role::Other));
            }
            Inference::Aside(aside) => return self.with_node(aside.supposed, Role::Other),
            Inference::Strong { rule, lost, to } => (*rule, lost, *to),
        };
        for loss in lost {
            self = self.with_loss(loss);
            if let Some(to) = to {
                self = self.with_arrow(loss.node, to, ArrowKind::Strong);
            }
        }
        match to {
            Some(to) => self.with_node(to, Role::Main),
            None => self.with_rule(rule),
        }
    }

    fn with_loss(self, loss: &Loss) -> Self {
        match loss.culprit {
            Some(culprit) => self.with_exclusion(culprit, loss.node),
            None => self.with_node(loss.node, Role::Other),
        }
    }

    fn with_exclusion(self, from: Node, to: Node) -> Self {
        self.with_node(from, Role::Main).with_node(to, Role::Other).with_arrow(from, to, ArrowKind::Weak)
    }
}
