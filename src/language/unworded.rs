//! Something to say, in no language yet.

use serde::{Deserialize, Serialize};

use super::{ENGLISH, Language, text};
use crate::engine::board::{Cage, Cell, CellSet, Digit, DigitSet, House, HouseKind};

/// A message with its values, which are texts in turn. It has no `Display`, so that it cannot be spliced into a string.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Text {
    /// A message without values, by its place in the template. [`text!`] makes this and the next.
    Plain(u16),
    Message(u16, Vec<Text>),
    Number(usize),
    /// The same in every language: a player's own words, a file's name, a time, or notation.
    Verbatim(String),
    Cell(Cell),
    /// "1, 2 and 3", or with "or" if the message asks for that.
    List(Vec<Text>),
    /// With only commas between them, as in a label for a screen reader.
    Series(Vec<Text>),
    Sentences(Vec<Text>),
    /// Each on a line of its own.
    Lines(Vec<Text>),
    /// The name of a part of the board.
    Place(Box<(Text, Place)>),
}

/// A part of the board that a text names, so that it can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Place {
    pub(crate) cells: CellSet,
    /// If it is one of a step's sets, which: 0 is set A.
    pub(crate) set: Option<u8>,
}

impl Text {
    /// It says nothing, and is left out of lists and sentences.
    pub(crate) const EMPTY: Self = Self::Sentences(Vec::new());

    /// One copy of this serves hundreds of messages, which keeps the page small.
    #[inline(never)]
    pub(super) fn message<const N: usize>(id: u16, values: [Self; N]) -> Self {
        Self::Message(id, values.into())
    }

    pub(crate) fn verbatim(words: impl ToString) -> Self {
        Self::Verbatim(words.to_string())
    }

    pub(crate) fn list(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    pub(crate) fn series(items: impl IntoIterator<Item = Self>) -> Self {
        Self::Series(items.into_iter().collect())
    }

    pub(crate) fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        sentences.into_iter().fold(Self::EMPTY, Self::then)
    }

    /// This, followed by further whole sentences.
    pub(crate) fn then(self, more: Self) -> Self {
        let mut sentences = self.into_sentences();
        sentences.append(&mut more.into_sentences());
        Self::Sentences(sentences)
    }

    pub(crate) fn into_sentences(self) -> Vec<Self> {
        if let Self::Sentences(sentences) = self { sentences } else { vec![self] }
    }

    pub(crate) fn is_empty(&self) -> bool {
        matches!(self, Self::List(parts) | Self::Series(parts) | Self::Sentences(parts) if parts.is_empty())
    }

    /// "set A", for the set with index 0.
    pub(crate) fn set(index: u8, cells: CellSet) -> Self {
        let name = text!(SetName { letter: Self::verbatim(char::from(b'A' + index % 26)) });
        Self::Place(Box::new((name, Place { cells, set: Some(index) })))
    }

    /// A small count as a word, so that it is not taken for a digit on the board.
    pub(crate) fn spelled(count: usize) -> Self {
        match count {
            1 => text!(NumberOne),
            2 => text!(NumberTwo),
            3 => text!(NumberThree),
            4 => text!(NumberFour),
            5 => text!(NumberFive),
            6 => text!(NumberSix),
            7 => text!(NumberSeven),
            8 => text!(NumberEight),
            9 => text!(NumberNine),
            _ => Self::Number(count),
        }
    }

    fn naming(self, cells: CellSet) -> Self {
        Self::Place(Box::new((self, Place { cells, set: None })))
    }

    /// For programs and tests. The page never calls this, and so holds no English.
    pub(crate) fn english(&self) -> String {
        ENGLISH.word(self).words
    }

    /// For programs, as [`Text::english`] is.
    pub(crate) fn in_language(&self, language: Language) -> String {
        language.catalogue().word(self).words
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl From<usize> for Text {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<Digit> for Text {
    fn from(digit: Digit) -> Self {
        Self::Number(digit.get().into())
    }
}

impl From<DigitSet> for Text {
    fn from(digits: DigitSet) -> Self {
        Self::list(digits)
    }
}

impl From<Cell> for Text {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl From<CellSet> for Text {
    fn from(cells: CellSet) -> Self {
        Self::list(cells)
    }
}

/// "the 15 cage at r1c3"
impl From<Cage> for Text {
    fn from(cage: Cage) -> Self {
        text!(CageName { number: cage.sum, corner: Self::verbatim(cage.corner()) }).naming(cage.cells)
    }
}

impl From<House> for Text {
    fn from(house: House) -> Self {
        let number = house.number() + 1;
        let name = match house.kind() {
            HouseKind::Row => text!(RowName { number }),
            HouseKind::Column => text!(ColumnName { number }),
            HouseKind::Box => text!(BoxName { number }),
            HouseKind::Region => text!(RegionName { number }),
            HouseKind::Diagonal if number == 1 => text!(FallingDiagonalName),
            HouseKind::Diagonal => text!(RisingDiagonalName),
            HouseKind::Window => text!(WindowName { number }),
        };
        name.naming(house.cells())
    }
}

/// "rows 1, 4 and 7", or "row 1 and box 5".
impl From<Vec<House>> for Text {
    fn from(mut houses: Vec<House>) -> Self {
        let kind = match &houses[..] {
            [first, _, ..] if houses.iter().all(|house| house.kind() == first.kind()) => first.kind(),
            _ => return Self::list(houses),
        };
        houses.sort_unstable();
        let numbers = Self::list(houses.iter().map(|house| house.number() + 1));
        let name = match kind {
            HouseKind::Row => text!(RowsName { numbers }),
            HouseKind::Column => text!(ColumnsName { numbers }),
            HouseKind::Box => text!(BoxesName { numbers }),
            HouseKind::Region => text!(RegionsName { numbers }),
            HouseKind::Diagonal | HouseKind::Window => return Self::list(houses),
        };
        name.naming(houses.iter().fold(CellSet::EMPTY, |cells, house| cells | house.cells()))
    }
}
