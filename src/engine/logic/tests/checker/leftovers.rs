//! The law of leftovers. Its scope holds no whole house, as the houses that it counts need their digits on any board.

use super::claim::StepClaim;
use super::needs::{Demand, Needs, OpenDemand};
use super::{Checked, ensure};
use crate::engine::board::{Candidate, Digit, DigitSet};

/// Each digit's effects must follow from the houses that the step shows, with every candidate outside its scope put back.
pub(super) fn check(claim: &StepClaim) -> Checked {
    let (state, digits) = (claim.state, claim.effects().map(|it| it.digit).collect::<DigitSet>());
    let follows = |digit: Digit| {
        let is_option = |it: Candidate| !claim.scope.contains(it) || state.room(digit).contains(it.cell);
        let need = |&house| OpenDemand::new(Demand::House(house, digit), is_option);
        let placed = state.placed(digit).iter().map(|cell| Candidate::new(cell, digit));
        let needs = placed.fold(Needs::new(claim.rules(), claim.shown.iter().map(need)), |needs, it| needs.with(it));
        let of_digit =
            |effects: &[Candidate]| effects.iter().copied().filter(|it| it.digit == digit).collect::<Vec<_>>();
        let (place, remove) = (of_digit(claim.place), of_digit(claim.remove));
        StepClaim { place: &place, remove: &remove, ..claim.clone() }.follows_from(&needs)
    };
    ensure(digits.iter().all(follows), "an effect does not follow from the scope")
}
