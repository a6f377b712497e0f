//! Which techniques there are. This file knows no finder and no rule, so the page can name a technique without them.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Writes the enum from one line for each technique: `Variant: id, name, family;`.
macro_rules! techniques {
    ($($variant:ident: $id:literal, $name:literal, $family:ident;)*) => {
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
            pub(crate) const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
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
    FullHouse: "full-house", "Full house", Singles;
    HiddenSingle: "hidden-single", "Hidden single", Singles;
    NakedSingle: "naked-single", "Naked single", Singles;
    Pointing: "pointing", "Pointing", Intersections;
    Claiming: "claiming", "Claiming", Intersections;
    NakedPair: "naked-pair", "Naked pair", Subsets;
    XWing: "x-wing", "X-Wing", Fish;
    HiddenPair: "hidden-pair", "Hidden pair", Subsets;
    NakedTriple: "naked-triple", "Naked triple", Subsets;
    Swordfish: "swordfish", "Swordfish", Fish;
    HiddenTriple: "hidden-triple", "Hidden triple", Subsets;
    RemotePair: "remote-pair", "Remote pair", Chains;
    Skyscraper: "skyscraper", "Skyscraper", SingleDigit;
    TwoStringKite: "two-string-kite", "Two-string kite", SingleDigit;
    TurbotFish: "turbot-fish", "Turbot fish", SingleDigit;
    XyWing: "xy-wing", "XY-Wing", Wings;
    FinnedXWing: "finned-x-wing", "Finned X-Wing", Fish;
    SashimiXWing: "sashimi-x-wing", "Sashimi X-Wing", Fish;
    EmptyRectangle: "empty-rectangle", "Empty rectangle", SingleDigit;
    GroupedTurbotFish: "grouped-turbot-fish", "Grouped turbot fish", SingleDigit;
    XyzWing: "xyz-wing", "XYZ-Wing", Wings;
    UniqueRectangleType1: "unique-rectangle-type-1", "Unique rectangle type 1", Uniqueness;
    UniqueRectangleType2: "unique-rectangle-type-2", "Unique rectangle type 2", Uniqueness;
    UniqueRectangleType4: "unique-rectangle-type-4", "Unique rectangle type 4", Uniqueness;
    UniqueRectangleType3: "unique-rectangle-type-3", "Unique rectangle type 3", Uniqueness;
    UniqueRectangleType5: "unique-rectangle-type-5", "Unique rectangle type 5", Uniqueness;
    UniqueLoop: "unique-loop", "Unique loop", Uniqueness;
    UniqueRectangleType6: "unique-rectangle-type-6", "Unique rectangle type 6", Uniqueness;
    AvoidableRectangleType1: "avoidable-rectangle-type-1", "Avoidable rectangle type 1", Uniqueness;
    AvoidableRectangleType2: "avoidable-rectangle-type-2", "Avoidable rectangle type 2", Uniqueness;
    HiddenRectangle: "hidden-rectangle", "Hidden rectangle", Uniqueness;
    NakedQuad: "naked-quad", "Naked quad", Subsets;
    Jellyfish: "jellyfish", "Jellyfish", Fish;
    HiddenQuad: "hidden-quad", "Hidden quad", Subsets;
    FinnedSwordfish: "finned-swordfish", "Finned Swordfish", Fish;
    SimpleColouring: "simple-colouring", "Simple colouring", Colouring;
    SashimiSwordfish: "sashimi-swordfish", "Sashimi Swordfish", Fish;
    WxyzWing: "wxyz-wing", "WXYZ-Wing", Wings;
    WWing: "w-wing", "W-Wing", Wings;
    MultiColouring: "multi-colouring", "Multi-colouring", Colouring;
    BugPlus1: "bug-plus-1", "BUG+1", Uniqueness;
    XChain: "x-chain", "X-Chain", Chains;
    BugPlusN: "bug-plus-n", "BUG+N", Uniqueness;
    GroupedXChain: "grouped-x-chain", "Grouped X-Chain", Chains;
    FinnedJellyfish: "finned-jellyfish", "Finned Jellyfish", Fish;
    SashimiJellyfish: "sashimi-jellyfish", "Sashimi Jellyfish", Fish;
    VwxyzWing: "vwxyz-wing", "VWXYZ-Wing", Wings;
    XyChain: "xy-chain", "XY-Chain", Chains;
    SueDeCoq: "sue-de-coq", "Sue de Coq", Wings;
    AlternatingInferenceLoop: "alternating-inference-loop", "Alternating inference loop", Chains;
    AlternatingInferenceChain: "alternating-inference-chain", "Alternating inference chain", Chains;
    Medusa: "3d-medusa", "3D Medusa", Colouring;
    GroupedAlternatingInferenceLoop: "grouped-alternating-inference-loop", "Grouped alternating inference loop", Chains;
    GroupedAlternatingInferenceChain:
        "grouped-alternating-inference-chain", "Grouped alternating inference chain", Chains;
    AlsXz: "als-xz", "ALS-XZ", AlmostLockedSets;
    NishioForcingNet: "nishio-forcing-net", "Nishio forcing net", Forcing;
    AlsXyWing: "als-xy-wing", "ALS-XY-Wing", AlmostLockedSets;
    AlsChain: "als-chain", "ALS chain", AlmostLockedSets;
    AlternatingInferenceLoopWithAls:
        "alternating-inference-loop-with-als", "Alternating inference loop with ALS", Chains;
    AlternatingInferenceChainWithAls:
        "alternating-inference-chain-with-als", "Alternating inference chain with ALS", Chains;
    DeathBlossom: "death-blossom", "Death Blossom", AlmostLockedSets;
    CellForcingChain: "cell-forcing-chain", "Cell forcing chain", Forcing;
    HouseForcingChain: "house-forcing-chain", "House forcing chain", Forcing;
    ForcingNet: "forcing-net", "Forcing net", Forcing;
    SkLoop: "sk-loop", "SK loop", Exotic;
    MultiSectorLockedSet: "multi-sector-locked-set", "Multi-sector locked set", Exotic;
    JuniorExocet: "junior-exocet", "Junior Exocet", Exotic;
    Tridagon: "tridagon", "Tridagon", Exotic;
    NestedForcingNet: "nested-forcing-net", "Nested forcing net", Forcing;
    Search: "search", "Search", Search;
}

impl Technique {
    pub(crate) fn is_single(self) -> bool {
        self.family() == Family::Singles
    }

    /// Whether it is more than a single, an intersection or a subset, which strong solvers take without a word.
    pub(crate) fn is_advanced(self) -> bool {
        !matches!(self.family(), Family::Singles | Family::Intersections | Family::Subsets)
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
    Search,
}

impl Family {
    /// Those that have drills, in teaching order.
    pub(crate) const TAUGHT: [Self; 11] = [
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
    ];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Singles => "Singles",
            Self::Intersections => "Intersections",
            Self::Subsets => "Subsets",
            Self::Fish => "Fish",
            Self::SingleDigit => "Single-digit patterns",
            Self::Colouring => "Colouring",
            Self::Wings => "Wings",
            Self::Uniqueness => "Uniqueness",
            Self::Chains => "Chains and loops",
            Self::AlmostLockedSets => "Almost locked sets",
            Self::Forcing => "Forcing chains and nets",
            Self::Exotic => "Exotic patterns",
            Self::Search => "Search",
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
        junior-exocet tridagon";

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
