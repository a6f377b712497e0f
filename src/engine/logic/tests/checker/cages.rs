//! A Killer's patterns. Their effects must follow from the cages and the houses that their diagrams show.

use super::claim::StepClaim;
use super::sums::{Equation, Problem, unblocked};
use super::{Checked, ensure};
use crate::engine::board::{Cage, Candidate, CellSet, DigitSet, House};
use crate::engine::logic::Role;
use crate::engine::logic::Technique::*;

pub(super) fn check(claim: &StepClaim) -> Checked {
    ensure(!cages_in(claim, &[Role::Main, Role::Other, Role::Special]).is_empty(), "it shows no cage")?;
    let (equations, state) = (equations(claim), claim.state);
    let demands: Vec<Vec<Candidate>> = claim
        .houses()
        .into_iter()
        .map(|(_, digit, cells)| cells.iter().map(|it| Candidate::new(it, digit)).collect())
        .collect();
    let options = |cell| match claim.cells().contains(cell) {
        true => (cell, claim.digits(cell)),
        false => (cell, unblocked(claim.rules(), state.grid(), cell)),
    };
    let problem = |target| {
        let groups = equations.iter().map(Equation::cells).chain([claim.cells() & state.open(), CellSet::of(target)]);
        let mut cells = Vec::new();
        groups.flatten().map(options).for_each(|it| cells.extend((!cells.contains(&it)).then_some(it)));
        Problem { rules: claim.rules(), cells, equations: equations.clone(), demands: demands.clone() }
    };
    let is_refuted = |it: &Candidate, digits| !problem(it.cell).restricted(it.cell, digits).has_solution();
    let follows = claim.place.iter().all(|it| is_refuted(it, !DigitSet::of(it.digit)))
        && claim.remove.iter().all(|it| is_refuted(it, DigitSet::of(it.digit)));
    ensure(follows, "an effect does not follow from the sums")
}

fn uses_rule_of_45(claim: &StepClaim) -> bool {
    matches!(claim.technique, RuleOf45 | SplitCage | InniesAndOuties | InnieOutieDifference)
}

fn cages_in(claim: &StepClaim, roles: &[Role]) -> Vec<Cage> {
    let cells: CellSet = claim.diagram.cells.iter().filter(|it| roles.contains(&it.1)).flat_map(|it| it.0).collect();
    claim.rules().cages().iter().copied().filter(|cage| cage.cells.is_subset(cells)).collect()
}

fn equations(claim: &StepClaim) -> Vec<Equation> {
    let equation = |houses: &[House], cages: &[Cage]| Equation::of(claim.rules(), claim.state.grid(), houses, cages);
    match uses_rule_of_45(claim) {
        true => vec![equation(&claim.shown, &cages_in(claim, &[Role::Other, Role::Special]))],
        false => [Role::Main, Role::Other]
            .iter()
            .flat_map(|&role| cages_in(claim, &[role]))
            .map(|it| equation(&[], &[it]))
            .collect(),
    }
}

/// Whether it is what its name says.
pub(super) fn fits(claim: &StepClaim) -> bool {
    let (equations, open) = (equations(claim), claim.state.open());
    let Some(cells) = equations.first().map(Equation::cells) else { return false };
    let is_one_sided = equations[0].weights.iter().all(|it| it.1 == equations[0].weights[0].1);
    let is_in_one_cage = claim.rules().cages().iter().any(|cage| cells.is_subset(cage.cells));
    let digits: DigitSet = claim.effects().map(|it| it.digit).collect();
    let is_alone = equations.len() == 1;
    let narrows_it = claim.place.is_empty() && claim.targets().is_subset(cells);
    let drops_digits = narrows_it && claim.state.within(cells, digits).len() == claim.remove.len();
    let is_subset = |size| {
        // Two of its cells may happen to be a cage.
        let loose = equations.iter().fold(claim.figure & open, |loose, equation| loose - equation.cells());
        let twins = equations.iter().filter(|it| claim.digits_in(it.cells()).len() <= size).count();
        (equations.len()..=equations.len() + twins).contains(&(size - loose.len().min(size)))
            && digits.len() <= size
            && (claim.targets() & claim.figure).is_empty()
    };
    match claim.technique {
        CageLastCell | RuleOf45 => is_alone && cells.len() == 1 && claim.place.len() == 1,
        SingleCombination => is_alone && drops_digits && claim.scope.is_empty(),
        CageCombinations => is_alone && drops_digits && claim.cells() == cells,
        CageArrangements => is_alone && narrows_it && claim.cells() == cells,
        CagePointing => is_alone && digits.len() == 1 && (claim.targets() & cells).len() == claim.place.len(),
        CageClaiming => is_alone && drops_digits && claim.houses().iter().any(|it| it.2.is_subset(cells)),
        SplitCage => cells.len() > 1 && is_in_one_cage,
        InniesAndOuties => cells.len() > 1 && is_one_sided && !is_in_one_cage,
        InnieOutieDifference => !is_one_sided,
        KillerPair => is_subset(2),
        KillerTriple => is_subset(3),
        CageConflict => drops_digits && !(claim.cells() - cells).is_empty(),
        _ => false,
    }
}
