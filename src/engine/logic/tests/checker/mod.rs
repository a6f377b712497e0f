//! Judges a step from the rules of Sudoku alone. It shares no reasoning with the finders, and never sees a solution.
//!
//! `docs/soundness.md` describes the method.

mod cages;
mod claim;
mod deadly;
mod leftovers;
mod names;
mod needs;
mod proofs;
mod sums;
mod tests;

pub(in crate::engine::logic) use proofs::check_proof;

use crate::engine::board::Puzzle;
use crate::engine::logic::{Family, Step, Technique};
use claim::StepClaim;

type Checked<T = ()> = Result<T, String>;

fn ensure(holds: bool, fault: &str) -> Checked {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

/// Checks that all the step does follows from its scope, that its proof holds if it has one, and that it is what its
/// name says.
pub(in crate::engine::logic) fn check(step: &Step) -> Checked {
    let claim = StepClaim::of(step).ok_or("search is no deduction")?;
    judge(&claim).map_err(|fault| format!("{}: {fault}: {}", step.technique(), step.text()))
}

fn judge(claim: &StepClaim) -> Checked {
    ensure(claim.effects().next().is_some(), "it does nothing")?;
    ensure(claim.effects().all(|it| claim.digits(it.cell).contains(it.digit)), "an effect is on no candidate")?;
    if claim.technique.family() == Family::Uniqueness {
        deadly::check(claim)?;
    } else if claim.technique == Technique::LawOfLeftovers {
        leftovers::check(claim)?;
    } else if claim.proof.as_ref().is_some_and(proofs::uses_sums) {
        // Its proof, which is replayed below, is the only judge: the scope of a chain leaves its weak links out.
    } else if claim.technique.needs_cages() {
        cages::check(claim)?;
    } else {
        ensure(claim.follows_from(&claim.needs), "an effect does not follow from the scope")?;
    }
    if let Some(proof) = &claim.proof {
        ensure(proofs::stays_within(proof, claim.scope), "the proof leaves the scope")?;
        let board = Puzzle { rules: claim.rules().clone(), givens: *claim.state.grid() };
        check_proof(&board, proof, claim.state.candidates().iter().collect(), claim.place, claim.remove)?;
    }
    ensure(names::fits(claim), "it is not what its name says")
}
