//! How each technique works, in words that hold for any position.

use super::Family;
use super::Technique::{self, *};
use super::geometry::is_regular;
use crate::engine::board::{HouseKind, Rules};
use crate::language::{Text, text};

/// A technique's rule, and what a puzzle's own rules change in it.
pub(super) fn rule_under(rules: &Rules, technique: Technique) -> Text {
    let mut rule = match technique {
        NakedSingle if rules.size() < 9 => text!(HowNakedSingleSmall),
        _ => rule_of(technique),
    };
    if matches!(technique, RuleOf45 | SplitCage | InniesAndOuties) && rules.size() < 9 {
        rule = rule.then(text!(HowSmallHouseTotal { number: rules.house_total() }));
    }
    if technique.needs_cages() || is_regular(rules) || matches!(technique, NakedSingle | LawOfLeftovers | Search) {
        return rule;
    }
    if matches!(technique, Pointing | Claiming) {
        rule = rule.then(text!(HowSeesEveryPlace));
    }
    // On these boards a step's own text may say "sees", where its rule does not.
    let explains_seeing = rule.clone().into_sentences().contains(&text!(HowSeeing));
    if !explains_seeing && !matches!(technique.family(), Family::Singles | Family::Subsets | Family::Fish) {
        rule = with_seeing(rule);
    }
    let notes = [
        (HouseKind::Region, text!(HowWithRegions)),
        (HouseKind::Diagonal, text!(HowWithDiagonals)),
        (HouseKind::Window, text!(HowWithWindows)),
    ];
    let notes = notes.into_iter().filter(|(kind, _)| rules.has_house(*kind)).map(|(_, note)| note);
    let sees_through_cages = rules.has_cages() && !matches!(technique.family(), Family::Singles | Family::Subsets);
    notes.chain(sees_through_cages.then_some(text!(HowWithCages))).fold(rule, Text::then)
}

/// A technique's rule, in the words of the classic board where it is found there.
pub(crate) fn rule_of(technique: Technique) -> Text {
    match technique {
        FullHouse => text!(HowFullHouse),
        HiddenSingle => text!(HowHiddenSingle),
        NakedSingle => text!(HowNakedSingle),

        Pointing => text!(HowPointing),
        Claiming => text!(HowClaiming),
        LawOfLeftovers => text!(HowLawOfLeftovers),

        NakedPair => text!(HowNakedPair),
        NakedTriple => naked_subset(3),
        NakedQuad => naked_subset(4),
        HiddenPair => text!(HowHiddenPair),
        HiddenTriple => hidden_subset(3),
        HiddenQuad => hidden_subset(4),

        XWing => fish(2),
        Swordfish => fish(3),
        Jellyfish => fish(4),
        FinnedXWing => finned(XWing),
        FinnedSwordfish => finned(Swordfish),
        FinnedJellyfish => finned(Jellyfish),
        SashimiXWing => sashimi(XWing),
        SashimiSwordfish => sashimi(Swordfish),
        SashimiJellyfish => sashimi(Jellyfish),

        Skyscraper => with_seeing(text!(HowSkyscraper)),
        TwoStringKite => with_seeing(text!(HowTwoStringKite)),
        TurbotFish => with_seeing(text!(HowTurbotFish)),
        EmptyRectangle => text!(HowEmptyRectangle),
        GroupedTurbotFish => grouped(TurbotFish),

        XyWing => with_seeing(text!(HowXyWing)),
        XyzWing => with_seeing(text!(HowXyzWing)),
        WxyzWing => text!(HowWxyzWing),
        VwxyzWing => text!(HowVwxyzWing),
        WWing => with_seeing(text!(HowWWing)),
        SueDeCoq => text!(HowSueDeCoq),

        UniqueRectangleType1 => on_rectangle(text!(HowUniqueRectangleType1)),
        UniqueRectangleType2 => on_rectangle(text!(HowUniqueRectangleType2)),
        UniqueRectangleType3 => on_rectangle(text!(HowUniqueRectangleType3)),
        UniqueRectangleType4 => on_rectangle(text!(HowUniqueRectangleType4)),
        UniqueRectangleType5 => on_rectangle(text!(HowUniqueRectangleType5)),
        UniqueRectangleType6 => on_rectangle(text!(HowUniqueRectangleType6)),
        AvoidableRectangleType1 => on_rectangle(text!(HowAvoidableRectangleType1)),
        AvoidableRectangleType2 => on_rectangle(text!(HowAvoidableRectangleType2)),
        HiddenRectangle => on_rectangle(text!(HowHiddenRectangle)),
        UniqueLoop => text!(HowUniqueLoop),
        BugPlus1 => text!(HowBugPlus1),
        BugPlusN => text!(HowBugPlusN),

        SimpleColouring => with_seeing(text!(HowSimpleColouring)),
        MultiColouring => text!(HowMultiColouring),
        Medusa => text!(MedusaColouring).then(text!(HowMedusa)),

        RemotePair => with_seeing(text!(HowRemotePair)),
        XChain => with_seeing(text!(HowXChain)),
        GroupedXChain => grouped(XChain),
        XyChain => with_seeing(text!(HowXyChain)),
        AlternatingInferenceChain => text!(HowAlternatingInferenceChain),
        AlternatingInferenceLoop => text!(HowAlternatingInferenceLoop),
        GroupedAlternatingInferenceChain => grouped(AlternatingInferenceChain),
        GroupedAlternatingInferenceLoop => grouped(AlternatingInferenceLoop),
        AlternatingInferenceChainWithAls => through_set(AlternatingInferenceChain),
        AlternatingInferenceLoopWithAls => through_set(AlternatingInferenceLoop),

        AlsXz => of_sets(text!(HowAlsXz)),
        AlsXyWing => of_sets(text!(HowAlsXyWing)),
        AlsChain => of_sets(text!(HowAlsChain)),
        DeathBlossom => of_sets(text!(HowDeathBlossom)),

        CellForcingChain => text!(HowCellForcingChain),
        HouseForcingChain => text!(HowHouseForcingChain),
        NishioForcingNet => text!(HowNishioForcingNet),
        ForcingNet => text!(HowForcingNet),
        NestedForcingNet => text!(HowNestedForcingNet),

        SkLoop => text!(HowSkLoop),
        MultiSectorLockedSet => text!(HowMultiSectorLockedSet),
        JuniorExocet => text!(HowJuniorExocet),
        Tridagon => text!(HowTridagon),

        CageLastCell => text!(HowCageLastCell),
        SingleCombination => text!(HowSingleCombination),
        RuleOf45 => text!(HowRuleOf45),
        CageCombinations => text!(HowCageCombinations),
        CageArrangements => text!(HowCageArrangements),
        CagePointing => with_seeing(text!(HowCagePointing)),
        CageClaiming => text!(HowCageClaiming),
        SplitCage => text!(HowSplitCage),
        InniesAndOuties => text!(HowInniesAndOuties),
        KillerPair => text!(HowKillerPair),
        KillerTriple => text!(HowKillerTriple),
        CageConflict => text!(HowCageConflict),
        InnieOutieDifference => text!(HowInnieOutieDifference),
        CageChain => text!(HowCageChain),

        Search => text!(HowSearch),
    }
}

fn naked_subset(count: usize) -> Text {
    text!(HowNakedSubset { count, size: Text::spelled(count) })
}

fn hidden_subset(count: usize) -> Text {
    text!(HowHiddenSubset { count, size: Text::spelled(count) })
}

fn fish(count: usize) -> Text {
    text!(HowFish { count, size: Text::spelled(count) })
}

fn finned(fish: Technique) -> Text {
    text!(HowFinnedFish { technique: fish.name() })
}

fn sashimi(fish: Technique) -> Text {
    finned(fish).then(text!(HowSashimiFish))
}

fn grouped(plain: Technique) -> Text {
    text!(HowGrouped { technique: plain.name() })
}

fn through_set(plain: Technique) -> Text {
    text!(HowThroughSet { technique: plain.name() })
}

/// For a rule that says that one cell "sees" another, which needs explaining.
fn with_seeing(rule: Text) -> Text {
    rule.then(text!(HowSeeing))
}

fn on_rectangle(rule: Text) -> Text {
    text!(HowRectangle).then(rule)
}

fn of_sets(rule: Text) -> Text {
    text!(HowAlmostLockedSet).then(rule)
}
