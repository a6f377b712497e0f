//! The shapes that show in a step's proof.

use super::patterns::{is_in_a_line, is_off_the_lines};
use crate::engine::board::{CellSet, DigitSet, HouseKind, Rules};
use crate::engine::logic::links::{Rule, Strong};
use crate::engine::logic::proof::{Branch, Inference, Proof};
use crate::engine::logic::tests::checker::claim::StepClaim;
use crate::engine::logic::tests::checker::needs::houses_with;
use crate::engine::logic::tests::checker::proofs::is_chain;

pub(super) fn is_cell(rule: Rule) -> bool {
    matches!(rule, Rule::Cell(_))
}

pub(super) fn is_house(rule: Rule) -> bool {
    matches!(rule, Rule::House(..))
}

/// The most that a chain's strong links call for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Joints {
    Plain,
    Grouped,
    WithSets,
}

pub(super) struct ClaimedChain {
    board: Rules,
    links: Vec<Strong>,
    pub(super) is_loop: bool,
}

impl ClaimedChain {
    pub(super) fn of(claim: &StepClaim) -> Option<Self> {
        match claim.proof.as_ref()? {
            Proof::Either(branch) => Self::along(claim, branch),
            Proof::Loop(branch) => Some(Self { is_loop: true, ..Self::along(claim, branch)? }),
            Proof::Cases(..) | Proof::Refutation(_) => None,
        }
    }

    fn along(claim: &StepClaim, branch: &Branch) -> Option<Self> {
        let strong = |link: &Inference| match link {
            Inference::Strong { rule, lost, to } => Some(Strong { from: lost[0].node, to: (*to)?, rule: *rule }),
            _ => None,
        };
        is_chain(branch).then(|| Self {
            board: claim.rules().clone(),
            links: branch.links.iter().filter_map(strong).collect(),
            is_loop: false,
        })
    }

    /// How many strong links it has.
    pub(super) fn len(&self) -> usize {
        self.links.len()
    }

    fn rules(&self) -> impl Iterator<Item = Rule> {
        self.links.iter().map(|link| link.rule)
    }

    /// Nothing, if a house's group is not where two houses cross.
    fn joints(&self) -> Option<Joints> {
        let is_group = |cells| houses_with(&self.board, cells).count() > 1;
        self.links.iter().try_fold(Joints::Plain, |most, link| match link.rule {
            Rule::Set(_) => Some(Joints::WithSets),
            _ if link.from.cells.len() == 1 && link.to.cells.len() == 1 => Some(most),
            _ => (is_group(link.from.cells) && is_group(link.to.cells)).then_some(most.max(Joints::Grouped)),
        })
    }

    fn digits(&self) -> DigitSet {
        self.links.iter().flat_map(|link| [link.from.digit, link.to.digit]).collect()
    }

    pub(super) fn is_of_one_digit(&self, joints: Joints) -> bool {
        self.digits().len() == 1 && self.joints() == Some(joints)
    }

    pub(super) fn is_of_cells(&self) -> bool {
        self.rules().all(is_cell)
    }

    pub(super) fn is_of_sets(&self) -> bool {
        !self.rules().any(is_house) && !self.is_of_cells()
    }

    pub(super) fn is_mixed(&self, joints: Joints) -> bool {
        self.digits().len() > 1 && self.rules().any(is_house) && self.joints() == Some(joints)
    }

    pub(super) fn is_turbot(&self, joints: Joints) -> bool {
        self.len() == 2 && !self.is_loop && self.is_of_one_digit(joints)
    }

    /// A turbot's two kinds of house, and the cells of the weak link between them.
    fn turbot(&self, joints: Joints) -> Option<([HouseKind; 2], CellSet)> {
        let [one, other] = self.links[..] else { return None };
        let kinds = [one.house()?.kind(), other.house()?.kind()];
        self.is_turbot(joints).then_some((kinds, one.to.cells | other.from.cells))
    }

    pub(super) fn is_skyscraper(&self) -> bool {
        use HouseKind::{Column, Row};
        matches!(self.turbot(Joints::Plain), Some(([Row, Row] | [Column, Column], joint)) if is_in_a_line(&self.board, joint))
    }

    pub(super) fn is_kite(&self) -> bool {
        use HouseKind::{Column, Row};
        matches!(self.turbot(Joints::Plain), Some(([Row, Column] | [Column, Row], joint)) if is_off_the_lines(&self.board, joint))
    }

    /// The box's places may be as few as two, if they share no line.
    pub(super) fn is_empty_rectangle(&self) -> bool {
        let is_straight = |cells| is_in_a_line(&self.board, cells);
        let is_bent = |link: &Strong| {
            link.house().is_some_and(|it| self.board.regions().contains(&it))
                && is_straight(link.from.cells)
                && is_straight(link.to.cells)
                && !is_straight(link.cells())
        };
        (self.is_turbot(Joints::Plain) || self.is_turbot(Joints::Grouped))
            && self.links.iter().any(is_bent)
            && self.links.iter().any(|link| link.house().is_some_and(|it| it.is_line()) && link.cells().len() == 2)
    }

    /// A cell and a set, with `size` cells and `size` digits between them.
    pub(super) fn is_wing(&self, claim: &StepClaim, size: usize) -> bool {
        matches!(self.rules().collect::<Vec<_>>()[..], [Rule::Cell(_), Rule::Set(_)])
            && claim.cells().len() == size
            && claim.digits_in(claim.cells()).len() == size
    }

    pub(super) fn is_w_wing(&self, claim: &StepClaim) -> bool {
        let [Rule::Cell(one), Rule::House(..), Rule::Cell(other)] = self.rules().collect::<Vec<_>>()[..] else {
            return false;
        };
        one != other && claim.digits(one) == claim.digits(other) && self.joints() == Some(Joints::Plain)
    }
}

/// The rule whose options are tried, and the chain from each.
fn cases(claim: &StepClaim) -> Option<(Rule, Vec<ClaimedChain>)> {
    let Some(Proof::Cases(rule, branches)) = &claim.proof else { return None };
    Some((*rule, branches.iter().map(|it| ClaimedChain::along(claim, it)).collect::<Option<_>>()?))
}

pub(super) fn is_remote_pair(claim: &StepClaim) -> bool {
    let cells = claim.cells();
    let is_even = |chain: &ClaimedChain| chain.is_of_cells() && chain.len() + 1 == cells.len() && chain.len() % 2 == 1;
    cells.len() >= 4
        && claim.digits_in(cells).len() == 2
        && cases(claim).is_some_and(|(rule, chains)| is_cell(rule) && chains.iter().all(is_even))
}

pub(super) fn is_death_blossom(claim: &StepClaim) -> bool {
    let is_petal = |chain: &ClaimedChain| chain.len() == 1 && !chain.rules().any(is_house);
    cases(claim).is_some_and(|(stem, petals)| is_cell(stem) && petals.len() > 2 && petals.iter().all(is_petal))
}

/// The rule of a forcing chain: three or more options, and a plain chain from each.
pub(super) fn forced_rule(claim: &StepClaim) -> Option<Rule> {
    let (rule, chains) = cases(claim)?;
    (chains.len() > 2 && chains.iter().all(|chain| chain.joints() == Some(Joints::Plain))).then_some(rule)
}

/// Whether a net has nets inside it. Nothing, if the step is no net.
pub(super) fn is_nested(claim: &StepClaim) -> Option<bool> {
    let Some(Proof::Refutation(branch)) = &claim.proof else { return None };
    Some(branch.links.iter().any(|link| matches!(link, Inference::Aside(_))))
}
