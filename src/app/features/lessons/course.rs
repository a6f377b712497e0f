//! The course, in teaching order. A lesson's example and near miss come from the positions of its drills.

use std::sync::LazyLock;

use crate::app::words;
use crate::engine::board::{HouseKind, Kind};
use crate::engine::logic::Technique;
use crate::language::{Text, text};

pub(super) struct CourseEntry {
    /// Players' progress is stored under it, so it never changes.
    pub(super) id: &'static str,
    pub(super) title: Text,
    /// The heading of the part of the course that begins here.
    pub(super) part: Option<Text>,
    pub(super) technique: Technique,
    pub(super) setting: Setting,
    /// What its drills ask for, where the technique's name would not say.
    pub(super) task: Option<Text>,
    /// Its paragraphs.
    pub(super) idea: Vec<Text>,
    pub(super) spot: Text,
    /// Why one more candidate spoils the pattern. Empty where the pattern rests on no candidates.
    pub(super) miss: Text,
}

/// What kind of board a lesson is taught on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    /// No notes.
    Bare,
    /// No notes, and the step lies in a box.
    InBox,
    /// No notes, and the step lies in a row or a column.
    InLine,
    /// No notes, on a puzzle of this kind, and the step needs these houses of it.
    OfKind(Kind, HouseKind),
    Notes,
}

fn lesson(technique: Technique, idea: &[Text], spot: Text, miss: Text) -> CourseEntry {
    let (id, title) = (technique.id(), technique.name());
    CourseEntry {
        id,
        title,
        part: None,
        technique,
        setting: Setting::Notes,
        task: None,
        idea: idea.to_vec(),
        spot,
        miss,
    }
}

/// One place in a house that is the kind's own.
fn kind_lesson(kind: Kind, own: HouseKind, idea: Text, spot: Text) -> CourseEntry {
    lesson(Technique::HiddenSingle, &[idea], spot, text!(LessonInLineMiss))
        .called(words::kind(kind), Setting::OfKind(kind, own))
        .stored_as(kind.id())
}

impl CourseEntry {
    fn called(self, title: Text, setting: Setting) -> Self {
        Self { title, setting, ..self }
    }

    fn asks(self, task: Text) -> Self {
        Self { task: Some(task), ..self }
    }

    /// For a second lesson on one technique.
    fn stored_as(self, id: &'static str) -> Self {
        Self { id, ..self }
    }

    fn opens(self, part: Text) -> Self {
        Self { part: Some(part), ..self }
    }
}

pub(super) static LESSONS: LazyLock<Vec<CourseEntry>> = LazyLock::new(|| {
    use Technique::*;
    vec![
        lesson(
            FullHouse,
            &[text!(LessonFullHouseIdea), text!(LessonCellNames)],
            text!(LessonFullHouseSpot),
            text!(LessonFullHouseMiss),
        )
        .called(text!(LessonFullHouseTitle), Setting::Bare)
        .asks(text!(LessonFullHouseTask))
        .opens(text!(CoursePartPlacing)),
        lesson(HiddenSingle, &[text!(LessonInBoxIdea)], text!(LessonInBoxSpot), text!(LessonInBoxMiss))
            .called(text!(LessonInBoxTitle), Setting::InBox)
            .asks(text!(LessonInBoxTask)),
        lesson(HiddenSingle, &[text!(LessonInLineIdea)], text!(LessonInLineSpot), text!(LessonInLineMiss))
            .called(text!(LessonInLineTitle), Setting::InLine)
            .asks(text!(LessonInLineTask))
            .stored_as("hidden-single-in-line"),
        lesson(
            NakedSingle,
            &[text!(LessonNakedSingleIdea)],
            text!(LessonNakedSingleSpot),
            text!(LessonNakedSingleMiss),
        )
        .called(text!(LessonNakedSingleTitle), Setting::Bare)
        .asks(text!(LessonNakedSingleTask)),
        lesson(
            NakedSingle,
            &[
                text!(LessonNotesIdea),
                text!(LessonNotesControls {
                    notes: text!(Notes),
                    options: text!(StripOptions),
                    fill_in: text!(NotesFillIn)
                }),
            ],
            text!(LessonNotesSpot),
            text!(LessonNotesMiss),
        )
        .called(text!(Notes), Setting::Notes)
        .asks(text!(LessonNotesTask))
        .stored_as("notes"),
        lesson(
            NakedPair,
            &[text!(LessonRemoving), text!(LessonNakedPairIdea)],
            text!(LessonNakedPairSpot),
            text!(LessonNakedPairMiss),
        )
        .opens(text!(CoursePartRemoving)),
        lesson(HiddenPair, &[text!(LessonHiddenPairIdea)], text!(LessonHiddenPairSpot), text!(LessonHiddenPairMiss)),
        lesson(Pointing, &[text!(LessonPointingIdea)], text!(LessonPointingSpot), text!(LessonPointingMiss)),
        lesson(Claiming, &[text!(LessonClaimingIdea)], text!(LessonClaimingSpot), text!(LessonClaimingMiss)),
        lesson(
            NakedTriple,
            &[text!(LessonNakedTripleIdea)],
            text!(LessonNakedTripleSpot),
            text!(LessonNakedTripleMiss),
        ),
        lesson(
            HiddenTriple,
            &[text!(LessonHiddenTripleIdea)],
            text!(LessonHiddenTripleSpot),
            text!(LessonHiddenTripleMiss),
        ),
        lesson(XWing, &[text!(LessonXWingIdea)], text!(LessonXWingSpot), text!(LessonXWingMiss))
            .opens(text!(CoursePartOneDigit)),
        lesson(Swordfish, &[text!(LessonSwordfishIdea)], text!(LessonSwordfishSpot), text!(LessonSwordfishMiss)),
        lesson(
            FinnedXWing,
            &[text!(LessonFinnedXWingIdea)],
            text!(LessonFinnedXWingSpot),
            text!(LessonFinnedXWingMiss),
        ),
        lesson(
            Skyscraper,
            &[text!(LessonStrongLinks), text!(LessonSkyscraperIdea)],
            text!(LessonSkyscraperSpot),
            text!(LessonTwoLinksMiss),
        ),
        lesson(TwoStringKite, &[text!(LessonKiteIdea)], text!(LessonKiteSpot), text!(LessonTwoLinksMiss)),
        lesson(
            EmptyRectangle,
            &[text!(LessonEmptyRectangleIdea)],
            text!(LessonEmptyRectangleSpot),
            text!(LessonEmptyRectangleMiss),
        ),
        lesson(XyWing, &[text!(LessonXyWingIdea)], text!(LessonXyWingSpot), text!(LessonXyWingMiss))
            .opens(text!(CoursePartWings)),
        lesson(XyzWing, &[text!(LessonXyzWingIdea)], text!(LessonXyzWingSpot), text!(LessonXyzWingMiss)),
        lesson(WWing, &[text!(LessonWWingIdea)], text!(LessonWWingSpot), text!(LessonWWingMiss)),
        lesson(
            UniqueRectangleType1,
            &[text!(LessonRectangle1Idea)],
            text!(LessonRectangle1Spot),
            text!(LessonRectangle1Miss),
        )
        .opens(text!(CoursePartRectangles)),
        lesson(
            UniqueRectangleType2,
            &[text!(LessonRectangle2Idea)],
            text!(LessonRectangle2Spot),
            text!(LessonRectangle2Miss),
        ),
        lesson(
            UniqueRectangleType4,
            &[text!(LessonRectangle4Idea)],
            text!(LessonRectangle4Spot),
            text!(LessonRectangle4Miss),
        ),
        lesson(
            SimpleColouring,
            &[text!(LessonColouringIdea)],
            text!(LessonColouringSpot {
                tools: text!(SolversTools),
                menu: text!(HeaderMenu),
                more_tools: text!(MoreTools)
            }),
            text!(LessonColouringMiss),
        )
        .opens(text!(CoursePartChains)),
        lesson(XChain, &[text!(LessonXChainIdea)], text!(LessonXChainSpot), text!(LessonXChainMiss)),
        lesson(XyChain, &[text!(LessonXyChainIdea)], text!(LessonXyChainSpot), text!(LessonXyChainMiss)),
        lesson(AlternatingInferenceChain, &[text!(LessonChainIdea)], text!(LessonChainSpot), text!(LessonChainMiss)),
        kind_lesson(Kind::Six, HouseKind::Box, text!(LessonMiniIdea), text!(LessonInBoxSpot))
            .asks(text!(LessonInBoxTask))
            .opens(text!(CoursePartKinds)),
        kind_lesson(
            Kind::Diagonal,
            HouseKind::Diagonal,
            text!(RuleOfDiagonals { number: 9 }).then(text!(LessonDiagonalIdea)),
            text!(LessonDiagonalSpot),
        )
        .asks(text!(LessonDiagonalTask)),
        kind_lesson(
            Kind::Windoku,
            HouseKind::Window,
            text!(RuleOfWindows { number: 9 }).then(text!(LessonWindokuIdea)),
            text!(LessonWindokuSpot),
        )
        .asks(text!(LessonWindokuTask)),
        kind_lesson(
            Kind::Jigsaw,
            HouseKind::Region,
            text!(RuleOfRegions { number: 9 }).then(text!(LessonJigsawIdea)),
            text!(LessonJigsawSpot),
        )
        .asks(text!(LessonJigsawTask)),
        lesson(
            LawOfLeftovers,
            &[text!(HowLawOfLeftovers), text!(LessonLeftoversIdea)],
            text!(LessonLeftoversSpot),
            text!(LessonLeftoversMiss),
        ),
        lesson(
            CageLastCell,
            &[text!(LessonKillerIdea), text!(HowCageLastCell)],
            text!(LessonLastInCageSpot),
            Text::EMPTY,
        )
        .called(CageLastCell.name(), Setting::Bare)
        .asks(text!(LessonLastInCageTask))
        .opens(text!(CoursePartKiller)),
        lesson(
            SingleCombination,
            &[text!(LessonSingleCombinationIdea)],
            text!(LessonSingleCombinationSpot),
            Text::EMPTY,
        )
        .asks(text!(LessonSingleCombinationTask)),
        lesson(RuleOf45, &[text!(LessonRuleOf45Idea), text!(LessonOutieIdea)], text!(LessonRuleOf45Spot), Text::EMPTY)
            .called(RuleOf45.name(), Setting::Bare)
            .asks(text!(LessonRuleOf45Task)),
        lesson(
            CageCombinations,
            &[text!(HowCageCombinations), text!(LessonCombinationsIdea)],
            text!(LessonCombinationsSpot),
            text!(LessonCombinationsMiss),
        )
        .asks(text!(LessonCombinationsTask)),
        lesson(
            CageArrangements,
            &[text!(HowCageArrangements), text!(LessonArrangementsIdea)],
            text!(LessonArrangementsSpot),
            text!(LessonArrangementsMiss),
        )
        .asks(text!(LessonArrangementsTask)),
        lesson(
            CagePointing,
            &[text!(HowCagePointing), text!(LessonCagePointingIdea)],
            text!(LessonCagePointingSpot),
            text!(LessonCagePointingMiss),
        )
        .asks(text!(LessonCagePointingTask)),
        lesson(
            InniesAndOuties,
            &[text!(HowInniesAndOuties), text!(LessonInniesIdea)],
            text!(LessonInniesSpot),
            text!(LessonArrangementsMiss),
        )
        .asks(text!(LessonInniesTask)),
        lesson(
            KillerPair,
            &[text!(HowKillerPair), text!(LessonKillerPairIdea)],
            text!(LessonKillerPairSpot),
            text!(LessonKillerPairMiss),
        )
        .asks(text!(LessonKillerPairTask)),
    ]
});
