//! Whether a step is what its name says. That it is sound is known by now.

mod chains;
mod exotic;
mod patterns;
mod rectangles;

use super::claim::StepClaim;
use super::deadly::extras_of_grave;
use super::{cages, proofs};
use crate::engine::board::HouseKind::{Box, Column, Diagonal, Region, Row, Window};
use crate::engine::logic::Technique::*;
use crate::engine::logic::proof::Proof;
use chains::{ClaimedChain, Joints};
use patterns::ClaimedFins;
use rectangles::Rectangle;

/// Every technique has an arm, so a new one does not compile until its shape is stated.
pub(super) fn fits(claim: &StepClaim) -> bool {
    let chain = |fits: &dyn Fn(&ClaimedChain) -> bool| ClaimedChain::of(claim).is_some_and(|chain| fits(&chain));
    let rectangle = |fits: fn(&Rectangle) -> bool| Rectangle::readings(claim).any(|it| fits(&it));
    let extras = || extras_of_grave(claim).map_or(0, |extras| extras.len());
    match claim.technique {
        FullHouse => patterns::is_full_house(claim),
        HiddenSingle => patterns::is_single(claim) && claim.cells().is_empty(),
        NakedSingle => patterns::is_single(claim) && claim.cells() == claim.targets(),
        Pointing => patterns::is_intersection(claim, &[Box, Region, Window]),
        Claiming => patterns::is_intersection(claim, &[Row, Column, Diagonal]),
        LawOfLeftovers => patterns::is_leftovers(claim),

        NakedPair => patterns::is_naked_subset(claim, 2),
        NakedTriple => patterns::is_naked_subset(claim, 3),
        NakedQuad => patterns::is_naked_subset(claim, 4),
        HiddenPair => patterns::is_hidden_subset(claim, 2),
        HiddenTriple => patterns::is_hidden_subset(claim, 3),
        HiddenQuad => patterns::is_hidden_subset(claim, 4),

        XWing => patterns::is_fish(claim, 2, ClaimedFins::None),
        Swordfish => patterns::is_fish(claim, 3, ClaimedFins::None),
        Jellyfish => patterns::is_fish(claim, 4, ClaimedFins::None),
        FinnedXWing => patterns::is_fish(claim, 2, ClaimedFins::Finned),
        FinnedSwordfish => patterns::is_fish(claim, 3, ClaimedFins::Finned),
        FinnedJellyfish => patterns::is_fish(claim, 4, ClaimedFins::Finned),
        SashimiXWing => patterns::is_fish(claim, 2, ClaimedFins::Sashimi),
        SashimiSwordfish => patterns::is_fish(claim, 3, ClaimedFins::Sashimi),
        SashimiJellyfish => patterns::is_fish(claim, 4, ClaimedFins::Sashimi),

        Skyscraper => chain(&|it| it.is_skyscraper()),
        TwoStringKite => chain(&|it| it.is_kite()),
        TurbotFish => chain(&|it| it.is_turbot(Joints::Plain) && !it.is_skyscraper() && !it.is_kite()),
        EmptyRectangle => chain(&|it| it.is_empty_rectangle()),
        GroupedTurbotFish => chain(&|it| it.is_turbot(Joints::Grouped) && !it.is_empty_rectangle()),
        SimpleColouring => patterns::is_colouring(claim, 1),
        MultiColouring => patterns::is_colouring(claim, 2),

        XyWing => patterns::is_pivoted_wing(claim, 2),
        XyzWing => patterns::is_pivoted_wing(claim, 3),
        WxyzWing => chain(&|it| it.is_wing(claim, 4)),
        VwxyzWing => chain(&|it| it.is_wing(claim, 5)),
        WWing => chain(&|it| it.is_w_wing(claim)),
        SueDeCoq => patterns::is_sue_de_coq(claim),

        UniqueRectangleType1 => rectangle(Rectangle::is_type_1),
        UniqueRectangleType2 => rectangle(Rectangle::is_type_2),
        UniqueRectangleType3 => rectangle(Rectangle::is_type_3),
        UniqueRectangleType4 => rectangle(Rectangle::is_type_4),
        UniqueRectangleType5 => rectangle(Rectangle::is_type_5),
        UniqueRectangleType6 => rectangle(Rectangle::is_type_6),
        HiddenRectangle => rectangle(Rectangle::is_hidden),
        AvoidableRectangleType1 => rectangles::is_avoidable(claim, 3),
        AvoidableRectangleType2 => rectangles::is_avoidable(claim, 2),
        UniqueLoop => rectangles::is_loop(claim),
        BugPlus1 => extras() == 1,
        BugPlusN => extras() > 1,

        RemotePair => chains::is_remote_pair(claim),
        XChain => chain(&|it| it.len() > 2 && it.is_of_one_digit(Joints::Plain)),
        GroupedXChain => chain(&|it| it.len() > 2 && it.is_of_one_digit(Joints::Grouped)),
        XyChain => chain(&|it| it.len() > 3 && it.is_of_cells()),
        AlternatingInferenceChain => chain(&|it| !it.is_loop && it.is_mixed(Joints::Plain)),
        AlternatingInferenceLoop => chain(&|it| it.is_loop && it.is_mixed(Joints::Plain)),
        GroupedAlternatingInferenceChain => chain(&|it| !it.is_loop && it.is_mixed(Joints::Grouped)),
        GroupedAlternatingInferenceLoop => chain(&|it| it.is_loop && it.is_mixed(Joints::Grouped)),
        AlternatingInferenceChainWithAls => chain(&|it| !it.is_loop && it.is_mixed(Joints::WithSets)),
        AlternatingInferenceLoopWithAls => chain(&|it| it.is_loop && it.is_mixed(Joints::WithSets)),

        AlsXz => chain(&|it| it.len() == 2 && it.is_of_sets()),
        AlsXyWing => chain(&|it| it.len() == 3 && it.is_of_sets()),
        AlsChain => chain(&|it| it.len() > 3 && it.is_of_sets()),
        DeathBlossom => chains::is_death_blossom(claim),

        CellForcingChain => chains::forced_rule(claim).is_some_and(chains::is_cell),
        HouseForcingChain => chains::forced_rule(claim).is_some_and(chains::is_house),
        NishioForcingNet => chains::is_nested(claim) == Some(false) && patterns::has_one_digit(claim),
        ForcingNet => chains::is_nested(claim) == Some(false),
        NestedForcingNet => chains::is_nested(claim) == Some(true),

        Medusa => exotic::is_medusa(claim),
        SkLoop => exotic::is_sk_loop(claim),
        MultiSectorLockedSet => exotic::is_multi_sector(claim),
        JuniorExocet => exotic::is_exocet(claim),
        Tridagon => exotic::is_tridagon(claim),

        CageChain => claim.proof.as_ref().is_some_and(|proof| {
            matches!(proof, Proof::Either(branch) if proofs::is_chain(branch)) && proofs::uses_sums(proof)
        }),
        CageLastCell | SingleCombination | RuleOf45 | CageCombinations | CageArrangements | CagePointing
        | CageClaiming | SplitCage | InniesAndOuties | KillerPair | CageConflict | KillerTriple
        | InnieOutieDifference => cages::fits(claim),

        Search => false,
    }
}
