//! The checker itself must refuse what is wrong.

use super::claim::{StepClaim, needs_within};
use super::{check, check_proof, judge};
use crate::engine::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid};
use crate::engine::logic::links::{Rule, Strong};
use crate::engine::logic::proof::{Branch, Proof};
use crate::engine::logic::state::{CandidateSet, State};
use crate::engine::logic::tests::cases::steps;
use crate::engine::logic::tests::position;
use crate::engine::logic::{Step, Technique};

fn candidate(row: usize, column: usize, digit: usize) -> Candidate {
    Candidate::new(Cell::meeting(row - 1, column - 1), Digit::at(digit - 1))
}

/// The verdict on the first step of a sketch, once the board has changed under it.
fn verdict_after(technique: Technique, sketch: &str, change: &str) -> Result<(), String> {
    let step = steps(technique, sketch).remove(0);
    let (claim, state) = (StepClaim::of(&step).unwrap(), State::new(&position(&format!("{sketch} {change}"))).unwrap());
    assert_eq!(judge(&claim), Ok(()));
    judge(&StepClaim { state: &state, needs: needs_within(claim.scope, &state), ..claim })
}

#[test]
fn a_pattern_with_a_candidate_too_many_is_refused() {
    let spoiled = [
        (Technique::NakedSingle, "r5c5:7", "r5c5+9"),
        (Technique::XWing, "5@r1:25 5@r4:25", "r1c8+5"),
        (Technique::HiddenTriple, "123@r1:159", "r1c2+3"),
        (Technique::SueDeCoq, "r1c1:1234 r1c2:1234 r1c7:12 r2c3:34", "r2c3+2"),
    ];
    for (technique, sketch, spoiler) in spoiled {
        assert_eq!(verdict_after(technique, sketch, spoiler).unwrap_err(), "an effect does not follow from the scope");
    }
}

#[test]
fn a_rectangle_with_a_given_or_another_way_out_is_refused() {
    let spoiled = [
        (Technique::UniqueRectangleType1, "r1c1:12 r1c4:12 r2c1:12", "r2c1+3"),
        (Technique::HiddenRectangle, "r1c1:12 1@r2:14 1@c4:12", "r7c4+1"),
        (Technique::AvoidableRectangleType1, "r1c1=1 r1c4=2 r2c1=2", "r1c1=0 r1c1#1"),
    ];
    for (technique, sketch, spoiler) in spoiled {
        let fault = verdict_after(technique, sketch, spoiler).unwrap_err();
        assert_eq!(fault, "an effect can be denied without a second solution");
    }
}

#[test]
fn a_rectangle_that_a_diagonal_keeps_from_swapping_is_refused() {
    let diagonal = format!("{:0<81}-x", "");
    let fault = verdict_after(Technique::UniqueRectangleType1, "r1c1:12 r1c4:12 r2c1:12", &diagonal).unwrap_err();
    assert_eq!(fault, "an effect can be denied without a second solution");
}

#[test]
fn leftovers_with_a_candidate_too_many_are_refused() {
    let sketch = format!("{:0<36}-j111222113222133444333444555666555666 r3c1:12", "");
    let fault = verdict_after(Technique::LawOfLeftovers, &sketch, "r3c1+3").unwrap_err();
    assert_eq!(fault, "an effect does not follow from the scope");
}

#[test]
fn a_grave_gives_only_what_its_extra_candidate_gives() {
    let sketch = "180402090953681724020905001648317259231859467579264318010503046095746102060108070";
    let step = steps(Technique::BugPlus1, sketch).remove(0);
    let claim = StepClaim::of(&step).unwrap();
    for other in claim.state.candidates().iter().filter(|it| !step.place.contains(it)) {
        let fault = judge(&StepClaim { place: &[other], ..claim.clone() }).unwrap_err();
        assert_eq!(fault, "an effect does not follow from each extra candidate");
    }
}

#[test]
fn a_scope_that_leaves_out_part_of_the_pattern_is_refused() {
    for technique in [Technique::XyWing, Technique::ForcingNet] {
        let step = steps(technique, "r1c1:12 r1c5:13 r5c1:23").remove(0);
        let claim = StepClaim::of(&step).unwrap();
        let scope = claim.scope - CandidateSet::of(CellSet::of(Cell::at(0)), DigitSet::of(Digit::at(8)));
        let fault = judge(&StepClaim { scope, needs: needs_within(scope, claim.state), ..claim }).unwrap_err();
        assert_eq!(fault, "an effect does not follow from the scope");
    }
}

#[test]
fn a_sound_step_under_another_name_is_refused() {
    let patterns = [
        (Technique::Pointing, "5@b1:12"),
        (Technique::NakedTriple, "r1c1:12 r1c5:23 r1c9:13 r1c2-12 r1c3-12"),
        (Technique::SashimiXWing, "5@r1:246 5@r4:25"),
        (Technique::TwoStringKite, "5@r1:27 5@c1:37"),
        (Technique::UniqueRectangleType4, "r1c1:12 r2c1:12 1@c4:12"),
        (Technique::XyChain, "r1c1:12 r1c5:23 r5c5:34 r5c9:14"),
    ];
    for (own, sketch) in patterns {
        let step = steps(own, sketch).remove(0);
        let claim = StepClaim::of(&step).unwrap();
        let passes = |&&technique: &&Technique| judge(&StepClaim { technique, ..claim.clone() }).is_ok();
        assert_eq!(Technique::ALL.iter().filter(passes).collect::<Vec<_>>(), [&own]);
    }
}

#[test]
fn search_is_never_passed_as_a_deduction() {
    assert!(check(&Step::search(vec![candidate(1, 1, 1)])).is_err());
}

#[test]
fn a_set_is_not_taken_to_hold_a_digit_that_it_has_lost() {
    let rule = Rule::Set([0, 1].into_iter().map(Cell::at).collect());
    let (one, three) = (candidate(1, 1, 1), candidate(1, 2, 3));
    let without_the_one = |held: Candidate, place: &[Candidate]| {
        let branch = Branch::from_false(Strong { from: one.into(), to: held.into(), rule }, &[]);
        check_proof(
            &Grid::EMPTY.into(),
            &Proof::Either(branch),
            position("r1c1:12 r1c2:23").candidates().iter().collect(),
            place,
            &[],
        )
    };
    assert_eq!(without_the_one(three, &[]), Ok(()));
    assert_eq!(without_the_one(one, &[one]).unwrap_err(), "a set is said to hold a digit that it has lost");
}

#[test]
fn the_cases_of_a_filled_cell_prove_nothing() {
    let (proof, possible) = (Proof::Cases(Rule::Cell(Cell::at(0)), Vec::new()), position("r1c1#1").candidates());
    assert!(check_proof(&Grid::EMPTY.into(), &proof, possible.iter().collect(), &[], &[candidate(5, 5, 5)]).is_err());
}

#[test]
fn a_proof_that_is_out_of_place_is_refused() {
    let spoiled = [
        (Technique::XyChain, "r1c1:12 r1c5:23 r5c5:34 r5c9:14", "r5c5+5"),
        (Technique::AlsXz, "r1c1:12 r1c2:23 r5c1:14 r5c3:34", "r1c2+5 r5c3+5"),
        (Technique::AlternatingInferenceLoop, "1@r1:15 2@c5:15 r5c1:12", "r9c5+2"),
        (Technique::DeathBlossom, "r5c5:123 r5c1:14 r5c2:24 r4c4:34", "r5c5+5"),
        (Technique::ForcingNet, "r1c1:12 r1c5:13 r5c1:23", "r1c5+4"),
    ];
    for (technique, sketch, spoiler) in spoiled {
        let step = steps(technique, sketch).remove(0);
        let proof = step.context().unwrap().0.proof().unwrap();
        let possible = |sketch: &str| position(sketch).candidates().iter().collect();
        assert_eq!(check_proof(&Grid::EMPTY.into(), &proof, possible(sketch), &[], &step.remove), Ok(()));
        assert!(
            check_proof(&Grid::EMPTY.into(), &proof, possible(&format!("{sketch} {spoiler}")), &[], &step.remove)
                .is_err()
        );
        let far_away = Candidate::new(Cell::at(79), step.remove[0].digit);
        assert!(check_proof(&Grid::EMPTY.into(), &proof, possible(sketch), &[], &[far_away]).is_err());
    }
}
