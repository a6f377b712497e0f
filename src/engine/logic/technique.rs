//! Which techniques there are. This file knows no finder and no rule, so the page can name a technique without them.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::language::{Text, text};

/// Writes the enum from one line for each technique: `Variant: id, the name's message, family;`.
macro_rules! techniques {
    ($($variant:ident: $id:literal, $name:ident, $family:ident;)*) => {
        /// A way to make a step. It is serialised as its id.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum Technique {
            $($variant,)*
        }

        impl Technique {
            /// In the ladder's order, and then [`Technique::Search`], which is not on it.
            pub(crate) const ALL: &[Self] = &[$(Self::$variant,)*];

            /// What saves call it. An id never changes, and is never given to another technique.
            pub(crate) const fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id,)*
                }
            }

            /// What players call it.
            pub(crate) const fn name(self) -> Text {
                match self {
                    $(Self::$variant => text!($name),)*
                }
            }

            pub(crate) const fn family(self) -> Family {
                match self {
                    $(Self::$variant => Family::$family,)*
                }
            }
        }
    };
}

techniques! {
    FullHouse: "full-house", TechniqueFullHouse, Singles;
    CageLastCell: "cage-last-cell", TechniqueCageLastCell, Cages;
    HiddenSingle: "hidden-single", TechniqueHiddenSingle, Singles;
    NakedSingle: "naked-single", TechniqueNakedSingle, Singles;
    SingleCombination: "single-combination", TechniqueSingleCombination, Cages;
    RuleOf45: "rule-of-45", TechniqueRuleOf45, Cages;
    CageCombinations: "cage-combinations", TechniqueCageCombinations, Cages;
    Pointing: "pointing", TechniquePointing, Intersections;
    CageArrangements: "cage-arrangements", TechniqueCageArrangements, Cages;
    CagePointing: "cage-pointing", TechniqueCagePointing, Cages;
    Claiming: "claiming", TechniqueClaiming, Intersections;
    LawOfLeftovers: "law-of-leftovers", TechniqueLawOfLeftovers, Intersections;
    NakedPair: "naked-pair", TechniqueNakedPair, Subsets;
    CageClaiming: "cage-claiming", TechniqueCageClaiming, Cages;
    XWing: "x-wing", TechniqueXWing, Fish;
    SplitCage: "split-cage", TechniqueSplitCage, Cages;
    HiddenPair: "hidden-pair", TechniqueHiddenPair, Subsets;
    InniesAndOuties: "innies-and-outies", TechniqueInniesAndOuties, Cages;
    NakedTriple: "naked-triple", TechniqueNakedTriple, Subsets;
    Swordfish: "swordfish", TechniqueSwordfish, Fish;
    HiddenTriple: "hidden-triple", TechniqueHiddenTriple, Subsets;
    RemotePair: "remote-pair", TechniqueRemotePair, Chains;
    Skyscraper: "skyscraper", TechniqueSkyscraper, SingleDigit;
    TwoStringKite: "two-string-kite", TechniqueTwoStringKite, SingleDigit;
    TurbotFish: "turbot-fish", TechniqueTurbotFish, SingleDigit;
    XyWing: "xy-wing", TechniqueXyWing, Wings;
    FinnedXWing: "finned-x-wing", TechniqueFinnedXWing, Fish;
    SashimiXWing: "sashimi-x-wing", TechniqueSashimiXWing, Fish;
    EmptyRectangle: "empty-rectangle", TechniqueEmptyRectangle, SingleDigit;
    GroupedTurbotFish: "grouped-turbot-fish", TechniqueGroupedTurbotFish, SingleDigit;
    XyzWing: "xyz-wing", TechniqueXyzWing, Wings;
    KillerPair: "killer-pair", TechniqueKillerPair, CagePatterns;
    UniqueRectangleType1: "unique-rectangle-type-1", TechniqueUniqueRectangleType1, Uniqueness;
    UniqueRectangleType2: "unique-rectangle-type-2", TechniqueUniqueRectangleType2, Uniqueness;
    UniqueRectangleType4: "unique-rectangle-type-4", TechniqueUniqueRectangleType4, Uniqueness;
    CageConflict: "cage-conflict", TechniqueCageConflict, CagePatterns;
    UniqueRectangleType3: "unique-rectangle-type-3", TechniqueUniqueRectangleType3, Uniqueness;
    UniqueRectangleType5: "unique-rectangle-type-5", TechniqueUniqueRectangleType5, Uniqueness;
    UniqueLoop: "unique-loop", TechniqueUniqueLoop, Uniqueness;
    UniqueRectangleType6: "unique-rectangle-type-6", TechniqueUniqueRectangleType6, Uniqueness;
    AvoidableRectangleType1: "avoidable-rectangle-type-1", TechniqueAvoidableRectangleType1, Uniqueness;
    AvoidableRectangleType2: "avoidable-rectangle-type-2", TechniqueAvoidableRectangleType2, Uniqueness;
    HiddenRectangle: "hidden-rectangle", TechniqueHiddenRectangle, Uniqueness;
    NakedQuad: "naked-quad", TechniqueNakedQuad, Subsets;
    KillerTriple: "killer-triple", TechniqueKillerTriple, CagePatterns;
    Jellyfish: "jellyfish", TechniqueJellyfish, Fish;
    InnieOutieDifference: "innie-outie-difference", TechniqueInnieOutieDifference, CagePatterns;
    HiddenQuad: "hidden-quad", TechniqueHiddenQuad, Subsets;
    FinnedSwordfish: "finned-swordfish", TechniqueFinnedSwordfish, Fish;
    SimpleColouring: "simple-colouring", TechniqueSimpleColouring, Colouring;
    SashimiSwordfish: "sashimi-swordfish", TechniqueSashimiSwordfish, Fish;
    WxyzWing: "wxyz-wing", TechniqueWxyzWing, Wings;
    WWing: "w-wing", TechniqueWWing, Wings;
    MultiColouring: "multi-colouring", TechniqueMultiColouring, Colouring;
    BugPlus1: "bug-plus-1", TechniqueBugPlus1, Uniqueness;
    XChain: "x-chain", TechniqueXChain, Chains;
    BugPlusN: "bug-plus-n", TechniqueBugPlusN, Uniqueness;
    GroupedXChain: "grouped-x-chain", TechniqueGroupedXChain, Chains;
    FinnedJellyfish: "finned-jellyfish", TechniqueFinnedJellyfish, Fish;
    SashimiJellyfish: "sashimi-jellyfish", TechniqueSashimiJellyfish, Fish;
    VwxyzWing: "vwxyz-wing", TechniqueVwxyzWing, Wings;
    XyChain: "xy-chain", TechniqueXyChain, Chains;
    SueDeCoq: "sue-de-coq", TechniqueSueDeCoq, Wings;
    AlternatingInferenceLoop: "alternating-inference-loop", TechniqueAlternatingInferenceLoop, Chains;
    AlternatingInferenceChain: "alternating-inference-chain", TechniqueAlternatingInferenceChain, Chains;
    Medusa: "3d-medusa", TechniqueMedusa, Colouring;
    CageChain: "cage-chain", TechniqueCageChain, CagePatterns;
    GroupedAlternatingInferenceLoop:
        "grouped-alternating-inference-loop", TechniqueGroupedAlternatingInferenceLoop, Chains;
    GroupedAlternatingInferenceChain:
        "grouped-alternating-inference-chain", TechniqueGroupedAlternatingInferenceChain, Chains;
    AlsXz: "als-xz", TechniqueAlsXz, AlmostLockedSets;
    NishioForcingNet: "nishio-forcing-net", TechniqueNishioForcingNet, Forcing;
    AlsXyWing: "als-xy-wing", TechniqueAlsXyWing, AlmostLockedSets;
    AlsChain: "als-chain", TechniqueAlsChain, AlmostLockedSets;
    AlternatingInferenceLoopWithAls:
        "alternating-inference-loop-with-als", TechniqueAlternatingInferenceLoopWithAls, Chains;
    AlternatingInferenceChainWithAls:
        "alternating-inference-chain-with-als", TechniqueAlternatingInferenceChainWithAls, Chains;
    DeathBlossom: "death-blossom", TechniqueDeathBlossom, AlmostLockedSets;
    CellForcingChain: "cell-forcing-chain", TechniqueCellForcingChain, Forcing;
    HouseForcingChain: "house-forcing-chain", TechniqueHouseForcingChain, Forcing;
    ForcingNet: "forcing-net", TechniqueForcingNet, Forcing;
    SkLoop: "sk-loop", TechniqueSkLoop, Exotic;
    MultiSectorLockedSet: "multi-sector-locked-set", TechniqueMultiSectorLockedSet, Exotic;
    JuniorExocet: "junior-exocet", TechniqueJuniorExocet, Exotic;
    Tridagon: "tridagon", TechniqueTridagon, Exotic;
    NestedForcingNet: "nested-forcing-net", TechniqueNestedForcingNet, Forcing;
    Search: "search", TechniqueSearch, Search;
}

impl Technique {
    pub(crate) fn is_single(self) -> bool {
        self.family() == Family::Singles
    }

    /// Whether it is more than a single, an intersection, a subset or one sum, which strong solvers take without a word.
    pub(crate) fn is_advanced(self) -> bool {
        !matches!(self.family(), Family::Singles | Family::Intersections | Family::Subsets | Family::Cages)
    }

    pub(crate) fn needs_cages(self) -> bool {
        matches!(self.family(), Family::Cages | Family::CagePatterns)
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|technique| technique.id() == id)
    }
}

impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Technique {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_id(&String::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("not a technique"))
    }
}

/// Techniques that are learnt together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Singles,
    Intersections,
    Subsets,
    Fish,
    SingleDigit,
    Colouring,
    Wings,
    Uniqueness,
    Chains,
    AlmostLockedSets,
    Forcing,
    Exotic,
    /// What one cage gives, or one use of the rule of 45.
    Cages,
    CagePatterns,
    Search,
}

impl Family {
    /// Those that have drills, in teaching order.
    pub(crate) const TAUGHT: [Self; 13] = [
        Self::Singles,
        Self::Subsets,
        Self::Intersections,
        Self::Fish,
        Self::SingleDigit,
        Self::Wings,
        Self::Uniqueness,
        Self::Colouring,
        Self::Chains,
        Self::AlmostLockedSets,
        Self::Forcing,
        Self::Cages,
        Self::CagePatterns,
    ];

    pub(crate) const fn name(self) -> Text {
        match self {
            Self::Singles => text!(FamilySingles),
            Self::Intersections => text!(FamilyIntersections),
            Self::Subsets => text!(FamilySubsets),
            Self::Fish => text!(FamilyFish),
            Self::SingleDigit => text!(FamilySingleDigit),
            Self::Colouring => text!(FamilyColouring),
            Self::Wings => text!(FamilyWings),
            Self::Uniqueness => text!(FamilyUniqueness),
            Self::Chains => text!(FamilyChains),
            Self::AlmostLockedSets => text!(FamilyAlmostLockedSets),
            Self::Forcing => text!(FamilyForcing),
            Self::Exotic => text!(FamilyExotic),
            Self::Cages => text!(FamilyCages),
            Self::CagePatterns => text!(FamilyCagePatterns),
            Self::Search => text!(TechniqueSearch),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Players' saves hold these. Add to the list, and never change or drop one.
    const STORED_IDS: &str = "\
        full-house hidden-single naked-single pointing claiming naked-pair x-wing hidden-pair naked-triple swordfish
        hidden-triple remote-pair skyscraper two-string-kite turbot-fish xy-wing finned-x-wing sashimi-x-wing
        empty-rectangle grouped-turbot-fish xyz-wing unique-rectangle-type-1 unique-rectangle-type-2
        unique-rectangle-type-4 unique-rectangle-type-3 unique-rectangle-type-5 unique-loop unique-rectangle-type-6
        avoidable-rectangle-type-1 avoidable-rectangle-type-2 hidden-rectangle naked-quad jellyfish hidden-quad
        finned-swordfish simple-colouring sashimi-swordfish wxyz-wing w-wing multi-colouring bug-plus-1 x-chain
        bug-plus-n grouped-x-chain finned-jellyfish sashimi-jellyfish vwxyz-wing xy-chain sue-de-coq
        alternating-inference-loop alternating-inference-chain grouped-alternating-inference-loop
        grouped-alternating-inference-chain als-xz nishio-forcing-net als-xy-wing als-chain
        alternating-inference-loop-with-als alternating-inference-chain-with-als death-blossom cell-forcing-chain
        house-forcing-chain forcing-net nested-forcing-net search 3d-medusa sk-loop multi-sector-locked-set
        junior-exocet tridagon law-of-leftovers cage-last-cell single-combination rule-of-45 cage-combinations
        cage-arrangements cage-pointing cage-claiming split-cage innies-and-outies killer-pair cage-conflict
        killer-triple innie-outie-difference cage-chain";

    #[test]
    fn ids_never_change() {
        let mut stored: Vec<_> = STORED_IDS.split_whitespace().map(|id| Technique::from_id(id).expect(id)).collect();
        stored.sort_unstable();
        assert_eq!(stored, Technique::ALL);
    }

    #[test]
    fn a_technique_is_stored_as_its_id() {
        assert_eq!(serde_json::to_string(&Technique::XWing).unwrap(), r#""x-wing""#);
        assert_eq!(serde_json::from_str::<Technique>(r#""bug-plus-1""#).unwrap(), Technique::BugPlus1);
        assert!(serde_json::from_str::<Technique>(r#""X-Wing""#).is_err());
    }
}
