//! Small pieces of text that several features share.

use crate::app::game::{BoardState, Colour, Time};
use crate::engine::board::{Candidate, Cell, CellSet, Digit, HouseKind, Kind, Rules};
use crate::engine::generate::Level;
use crate::engine::logic::Rating;
use crate::language::{Text, text};

pub(crate) fn level(level: Level) -> Text {
    match level {
        Level::Easy => text!(LevelEasy),
        Level::Medium => text!(LevelMedium),
        Level::Hard => text!(LevelHard),
        Level::Expert => text!(LevelExpert),
        Level::Master => text!(LevelMaster),
    }
}

pub(crate) fn kind(kind: Kind) -> Text {
    match kind {
        Kind::Classic => text!(KindClassic),
        Kind::Four => text!(KindMini { number: 4 }),
        Kind::Six => text!(KindMini { number: 6 }),
        Kind::Diagonal => text!(KindDiagonal),
        Kind::Windoku => text!(KindWindoku),
        Kind::Jigsaw => text!(KindJigsaw),
        Kind::Killer => text!(KindKiller),
    }
}

/// What the rules ask beyond rows, columns and boxes. Empty if that is nothing.
pub(crate) fn extra_rules(rules: &Rules) -> Text {
    let number = rules.size();
    let sentences = [
        rules.has_cages().then_some(text!(RuleOfCages)),
        rules.has_house(HouseKind::Region).then(|| text!(RuleOfRegions { number })),
        rules.has_house(HouseKind::Diagonal).then(|| text!(RuleOfDiagonals { number })),
        rules.has_house(HouseKind::Window).then(|| text!(RuleOfWindows { number })),
    ];
    Text::sentences(sentences.into_iter().flatten())
}

pub(crate) fn colour(colour: Colour) -> Text {
    match colour.key().get() {
        1 => text!(ColourYellow),
        2 => text!(ColourGreen),
        3 => text!(ColourBlue),
        4 => text!(ColourPink),
        5 => text!(ColourOrange),
        _ => text!(ColourPurple),
    }
}

impl From<Time> for Text {
    fn from(time: Time) -> Self {
        Self::verbatim(time)
    }
}

impl From<Rating> for Text {
    fn from(rating: Rating) -> Self {
        let tenths = usize::from(rating.tenths());
        text!(Decimal { whole_number: tenths / 10, tenths_number: tenths % 10 })
    }
}

/// Why a digit cannot go in a cell, one of whose peers has it.
pub(crate) fn clash(Candidate { cell, digit }: Candidate, board: &BoardState) -> Text {
    let holders = board.grid().cells_with(digit) - CellSet::of(cell);
    let house = board.rules().houses_of(cell).find(|house| !(house.cells() & holders).is_empty());
    house.map_or(text!(PlayCageHasDigit { cell, digit }), |house| text!(PlayHouseHasDigit { cell, digit, house }))
}

/// "6×6"
pub(crate) fn size(size: usize) -> Text {
    Text::verbatim(format!("{size}×{size}"))
}

/// "5 in r1c2 and r1c3, 7 in r3c4".
pub(crate) fn candidates(candidates: &[Candidate]) -> Text {
    let of_digit = |digit| {
        let cells: CellSet = candidates.iter().filter(|it| it.digit == digit).map(|it| it.cell).collect();
        (!cells.is_empty()).then(|| text!(DigitInCells { digit, cells }))
    };
    Text::series(Digit::all().filter_map(of_digit))
}

/// A cell as it is best heard: a screen reader would spell out "r1c2".
pub(crate) fn spoken(cell: Cell) -> Text {
    text!(SpokenCell { row_number: cell.row() + 1, column_number: cell.column() + 1 })
}

/// "5 in row 1, column 2".
pub(crate) fn spoken_candidate(Candidate { cell, digit }: Candidate) -> Text {
    text!(SpokenCandidate { digit, place: spoken(cell) })
}

/// The value of `name=value` among the fields of a link's fragment, without a full stop or a bracket that follows it.
pub(crate) fn link_field<'a>(fragment: &'a str, name: &str) -> Option<&'a str> {
    let value = fragment.split('&').find_map(|field| field.strip_prefix(name)?.strip_prefix('='))?;
    Some(value.trim_end_matches(|symbol: char| !symbol.is_alphanumeric()))
}
