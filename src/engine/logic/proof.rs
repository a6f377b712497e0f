//! The proof of a chain or a net, as data that can be replayed and checked.

use super::cages::Sum;
use super::links::{Node, Rule, Strong};
use super::state::CandidateSet;
use crate::engine::board::{Cell, CellSet, DigitSet};

#[derive(Clone, Debug)]
pub(super) enum Proof {
    /// A node is supposed false, and another follows: so one of the two is true.
    Either(Branch),
    /// As `Either`, and the last link leads back to the first node: so each weak link has one true end.
    Loop(Branch),
    /// A branch for each option of a rule. What is false in all of them is false.
    Cases(Rule, Vec<Branch>),
    /// A candidate is supposed true, and a rule is left with no option.
    Refutation(Branch),
}

/// A supposition, and what follows from it.
#[derive(Clone, Debug)]
pub(super) struct Branch {
    pub(super) supposed: Node,
    pub(super) holds: bool,
    pub(super) links: Vec<Inference>,
}

#[derive(Clone, Debug)]
pub(super) enum Inference {
    /// `from` is true, so `to` is false.
    Weak { from: Node, to: Node },
    /// The rule has lost these options, so `to` is true. With none left, it is a contradiction.
    Strong { rule: Rule, lost: Vec<Loss>, to: Option<Node> },
    /// A sum cannot be made with some of a cell's candidates, so they are false.
    Unfit(Box<Unfit>),
    /// A further candidate is supposed and refuted, so it is false.
    Aside(Branch),
}

/// Once the sum's other cells have had these losses, none of its arrangements has one of the digits in the cell.
#[derive(Clone, Debug)]
pub(super) struct Unfit {
    pub(super) sum: Sum,
    pub(super) lost: Vec<Loss>,
    pub(super) cell: Cell,
    pub(super) digits: DigitSet,
}

impl Unfit {
    /// What it makes false.
    pub(super) fn nodes(&self) -> impl Iterator<Item = Node> {
        self.digits.iter().map(|digit| Node { digit, cells: CellSet::of(self.cell) })
    }
}

/// An option that is false.
#[derive(Clone, Copy, Debug)]
pub(super) struct Loss {
    pub(super) node: Node,
    /// The true node that excludes it, unless an earlier link has already made it false.
    pub(super) culprit: Option<Node>,
}

impl From<Strong> for Inference {
    fn from(Strong { from, to, rule }: Strong) -> Self {
        Self::Strong { rule, lost: vec![Loss { node: from, culprit: None }], to: Some(to) }
    }
}

impl Proof {
    pub(super) fn branches(&self) -> &[Branch] {
        match self {
            Self::Either(branch) | Self::Loop(branch) | Self::Refutation(branch) => std::slice::from_ref(branch),
            Self::Cases(_, branches) => branches,
        }
    }

    /// The scopes of all the rules that it calls on.
    pub(super) fn scope(&self) -> CandidateSet {
        let cases = if let Self::Cases(rule, _) = self { rule.scope() } else { CandidateSet::EMPTY };
        cases | self.branches().iter().map(Branch::scope).collect()
    }
}

impl Branch {
    fn scope(&self) -> CandidateSet {
        let scope = |link: &Inference| match link {
            Inference::Weak { .. } => CandidateSet::EMPTY,
            Inference::Strong { rule, .. } => rule.scope(),
            Inference::Unfit(unfit) => unfit.sum.scope(),
            Inference::Aside(aside) => aside.scope(),
        };
        self.links.iter().map(scope).collect()
    }

    /// Supposes a node true, and follows strong links that are each reached by a weak one.
    pub(super) fn from_true(supposed: Node, strong: &[Strong]) -> Self {
        let mut branch = Self { supposed, holds: true, links: Vec::new() };
        for &link in strong {
            branch = branch.excluding(link.from);
            branch.links.push(link.into());
        }
        branch
    }

    /// Supposes the first link's start false, and follows the links.
    pub(super) fn from_false(first: Strong, rest: &[Strong]) -> Self {
        let mut links = Self::from_true(first.to, rest).links;
        links.insert(0, first.into());
        Self { supposed: first.from, holds: false, links }
    }

    /// Adds a weak link from the last true node.
    pub(super) fn excluding(mut self, to: Node) -> Self {
        self.links.push(Inference::Weak { from: self.end(), to });
        self
    }

    /// The last node that it makes true, or else what it supposes.
    pub(super) fn end(&self) -> Node {
        self.truths().last().unwrap_or(self.supposed)
    }

    /// The nodes that its own links make true, in order.
    pub(super) fn truths(&self) -> impl Iterator<Item = Node> {
        self.links.iter().filter_map(|link| match link {
            Inference::Strong { to, .. } => *to,
            _ => None,
        })
    }
}
