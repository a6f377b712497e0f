//! The small picture of each lesson's pattern, on the path through the course.

use yew::prelude::*;

use super::course::{CourseEntry, Setting};
use crate::engine::board::Kind;
use crate::engine::logic::Technique;

/// A board's size, and a path of the lines that its rules draw on it.
struct Outline(u8, &'static str);

const CLASSIC: Outline = Outline(9, "M3.5 0v10M6.5 0v10M0 3.5h10M0 6.5h10");
const SIX: Outline = Outline(6, "M3.5 0v7M0 2.5h7M0 4.5h7");
const DIAGONAL: Outline = Outline(9, "M3.5 0v10M6.5 0v10M0 3.5h10M0 6.5h10M0 0l10 10M0 10L10 0");
const JIGSAW: Outline =
    Outline(9, "M4.5 .5v1h-1v1h-1v1h1v6M5.5 9.5v-1h1v-1h1v-1h-1v-6M.5 3.5h4v-1h1v2h1v-1h3M9.5 6.5h-4v1h-1v-2h-1v1h-3");

/// A corner of a Killer, close up.
const CAGES: Outline = Outline(5, "M.5 1.5h2v-1M2.5 1.5v2h-2M2.5 2.5h3M4.5 .5v2M3.5 2.5v3M.5 4.5h3M3.5 3.5h2");

/// A cell is written as its row and column: 35 is r3c5.
struct Thumbnail {
    outline: Outline,
    /// The rectangles to look at, each by its first and last cell.
    lit: &'static [(u8, u8)],
    pattern: &'static [u8],
    /// Whether a line joins the pattern's cells, in their order.
    is_chain: bool,
    /// The cells that the pattern says something about.
    result: &'static [u8],
}

impl Thumbnail {
    fn of(lesson: &CourseEntry) -> Self {
        use Technique::*;
        let cells = |lit, pattern, result| Self { outline: CLASSIC, lit, pattern, is_chain: false, result };
        let chain = |lit, pattern, result| Self { outline: CLASSIC, lit, pattern, is_chain: true, result };
        let on = |outline, lit, pattern, result| Self { outline, lit, pattern, is_chain: false, result };
        match (lesson.technique, lesson.setting) {
            (_, Setting::OfKind(Kind::Six, _)) => on(SIX, &[(34, 46)], &[31, 14, 65], &[46]),
            (_, Setting::OfKind(Kind::Diagonal, _)) => on(DIAGONAL, &[], &[13, 48, 79, 62], &[55]),
            (_, Setting::OfKind(Kind::Windoku, _)) => {
                cells(&[(22, 44), (26, 48), (62, 84), (66, 88)], &[25, 39, 53, 92], &[44])
            }
            (_, Setting::OfKind(..)) => on(JIGSAW, &[(35, 75), (44, 54), (56, 66)], &[15, 41, 58], &[66]),
            (LawOfLeftovers, _) => on(JIGSAW, &[(11, 39)], &[46], &[35]),
            (CageLastCell, _) => on(CAGES, &[(13, 24)], &[13, 14, 23], &[24]),
            (SingleCombination, _) => on(CAGES, &[(11, 12)], &[], &[11, 12]),
            (RuleOf45, _) => on(CAGES, &[(11, 25)], &[], &[21]),
            (CageCombinations, _) => on(CAGES, &[(21, 32)], &[21], &[22, 31, 32]),
            (CageArrangements, _) => on(CAGES, &[(34, 35)], &[34], &[35]),
            (CagePointing, _) => on(CAGES, &[(51, 55)], &[51, 53], &[54, 55]),
            (InniesAndOuties, _) => on(CAGES, &[(11, 52)], &[], &[42, 52]),
            (KillerPair, _) => on(CAGES, &[(11, 15)], &[11, 12, 15], &[13, 14]),
            (FullHouse, _) => cells(&[(44, 66)], &[44, 45, 46, 54, 55, 56, 64, 65], &[66]),
            (HiddenSingle, Setting::InBox) => cells(&[(44, 66)], &[42, 58, 24, 85], &[66]),
            (HiddenSingle, _) => cells(&[(51, 59)], &[42, 68, 24, 85], &[56]),
            (NakedSingle, Setting::Bare) => cells(&[(51, 59), (15, 95)], &[51, 53, 58, 15, 25, 85, 44, 66], &[55]),
            (NakedSingle, _) => cells(&[(11, 99)], &[22, 27, 48, 62, 74, 88], &[55]),
            (NakedPair, _) => cells(&[(51, 59)], &[52, 55], &[57, 59]),
            (HiddenPair, _) => cells(&[(51, 59)], &[], &[53, 57]),
            (Pointing, _) => chain(&[(41, 63)], &[51, 53], &[56, 58]),
            (Claiming, _) => chain(&[(51, 59)], &[54, 56], &[44, 66]),
            (NakedTriple, _) => cells(&[(15, 95)], &[15, 35, 65], &[85]),
            (HiddenTriple, _) => cells(&[(15, 95)], &[], &[25, 55, 85]),
            (XWing, _) => cells(&[(21, 29), (71, 79)], &[22, 27, 72, 77], &[52, 47]),
            (Swordfish, _) => cells(&[(21, 29), (51, 59), (81, 89)], &[22, 25, 55, 58, 82, 88], &[38, 65]),
            (FinnedXWing, _) => cells(&[(21, 29), (71, 79)], &[22, 27, 72, 77, 79], &[97]),
            (Skyscraper, _) => chain(&[(12, 92), (17, 97)], &[32, 82, 87, 17], &[39]),
            (TwoStringKite, _) => chain(&[(11, 19), (11, 91)], &[18, 13, 31, 81], &[88]),
            (EmptyRectangle, _) => chain(&[(11, 33)], &[32, 22, 27, 87], &[82]),
            (XyWing, _) => chain(&[], &[28, 22, 82], &[88]),
            (XyzWing, _) => chain(&[(41, 63)], &[41, 53, 58], &[51]),
            (WWing, _) => chain(&[(81, 89)], &[22, 82, 87, 47], &[27]),
            (UniqueRectangleType1, _) => chain(&[(42, 67)], &[47, 42, 62], &[67]),
            (UniqueRectangleType2, _) => chain(&[(42, 67)], &[47, 42, 62, 67], &[17, 97]),
            (UniqueRectangleType4, _) => chain(&[(42, 67)], &[42, 62], &[47, 67]),
            (SimpleColouring, _) => chain(&[], &[22, 26, 56, 58, 88, 84], &[24]),
            (XChain, _) => chain(&[], &[21, 25, 65, 68, 98, 93], &[13]),
            (XyChain, _) => chain(&[], &[22, 52, 55, 85, 88], &[28]),
            _ => chain(&[], &[12, 42, 64, 35, 38, 78, 86], &[82]),
        }
    }
}

pub(super) fn thumbnail(lesson: &CourseEntry) -> Html {
    let Thumbnail { outline: Outline(size, lines), lit, pattern, is_chain, result } = Thumbnail::of(lesson);
    // The view box puts each cell's middle at its column and row.
    let point = |cell: u8| format!("{} {}", cell % 10, cell / 10);
    let dots = |cells: &[u8]| cells.iter().map(|&cell| format!("M{}h0", point(cell))).collect::<String>();
    let rectangle =
        |&(first, last): &(u8, u8)| format!("M{}H{}V{}H{}z", point(first), last % 10, last / 10, first % 10);
    let line = is_chain.then(|| pattern.iter().map(|&cell| point(cell) + " ").collect::<String>());
    html! {
        <svg class="thumbnail" viewBox={format!("0.5 0.5 {size} {size}")} data-size={size.to_string()} aria-hidden="true">
            <path class="lit" d={lit.iter().map(rectangle).collect::<String>()} />
            <path class="boxes" d={lines} />
            <polyline points={line} />
            <path class="pattern" d={dots(pattern)} />
            <path class="outcome" d={dots(result)} />
        </svg>
    }
}
