//! What a game is called. A name that Nonet made is stored as data, and worded when it is shown.

use serde::{Deserialize, Serialize};

use super::Daily;
use crate::app::words;
use crate::engine::board::Kind;
use crate::engine::generate::Level;
use crate::language::{Text, text};

/// A longer file name is shortened in the middle, so that the board's number after it stays in sight.
const LONGEST_FILE_NAME: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Name {
    pub(super) title: Title,
    /// How often the givens were changed so much that it became another puzzle.
    pub(super) edits: u8,
    pub(super) copies: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Title {
    /// The player's own words, or a file's name.
    Text(String),
    Generated(Level),
    /// Generated, of a kind other than classic.
    Variant(Kind, Level),
    Daily(Daily),
    Starter(Level),
    Shared,
    Pasted,
    Typed,
    Picture,
    /// A board of a collection, counted from 1. The file has no name if it was pasted, and the board may have no title.
    Listed {
        file: String,
        number: usize,
        title: String,
    },
}

impl Name {
    /// The most characters that a player can rename a game to.
    pub(crate) const LONGEST: usize = 200;

    pub(crate) fn edited(&self) -> Self {
        Self { edits: self.edits.saturating_add(1), ..self.clone() }
    }

    pub(super) fn tells_kind(&self) -> bool {
        matches!(self.title, Title::Variant(..) | Title::Daily(_))
    }

    pub(super) fn copied(&self) -> Self {
        Self { copies: self.copies.saturating_add(1), ..self.clone() }
    }

    pub(crate) fn text(&self) -> Text {
        let name = self.title.text();
        let name = match self.edits {
            0 => name,
            1 => text!(NameEdited { name }),
            edits => text!(NameEditedAgain { name, number: edits.into() }),
        };
        match self.copies {
            0 => name,
            1 => text!(NameCopy { name }),
            copies => text!(NameFurtherCopy { name, number: copies.into() }),
        }
    }
}

impl From<Title> for Name {
    fn from(title: Title) -> Self {
        Self { title, edits: 0, copies: 0 }
    }
}

impl Title {
    /// Of a file, or of pasted text if it has no name.
    pub(crate) fn of_file(name: &str) -> Self {
        if name.is_empty() { Self::Pasted } else { Self::Text(name.to_owned()) }
    }

    pub(crate) fn text(&self) -> Text {
        match self {
            Self::Text(text) => Text::verbatim(text),
            &Self::Generated(level) => text!(NameGenerated { level: words::level(level) }),
            &Self::Variant(kind, level) => text!(NameVariant { kind: words::kind(kind), level: words::level(level) }),
            &Self::Daily(Daily { day, kind, .. }) if kind != Kind::Classic => {
                text!(NameDailyOfKind { kind: words::kind(kind), date: day.in_full() })
            }
            Self::Daily(Daily { day, level: Level::Medium, .. }) => text!(NameDaily { date: day.in_full() }),
            &Self::Daily(Daily { day, level, .. }) => {
                text!(NameDailyOfLevel { level: words::level(level), date: day.in_full() })
            }
            Self::Starter(Level::Easy) => text!(NameEasyStarter),
            Self::Starter(Level::Medium) => text!(NameMediumStarter),
            Self::Starter(Level::Hard) => text!(NameHardStarter),
            Self::Starter(Level::Expert | Level::Master) => text!(NameExpertStarter),
            Self::Shared => text!(NameShared),
            Self::Pasted => text!(NamePasted),
            Self::Typed => text!(NameTyped),
            Self::Picture => text!(NamePicture),
            Self::Listed { file, number, title } => {
                let file = Self::of_file(&shortened(file)).text();
                match title.is_empty() {
                    true => text!(NameNumbered { file, place: Text::verbatim(number) }),
                    false => Text::series([file, Text::verbatim(title)]),
                }
            }
        }
    }
}

fn shortened(file: &str) -> String {
    // A cut before a letter or a digit never falls inside an emoji.
    let cuts: Vec<usize> = file.char_indices().filter(|it| it.1.is_alphanumeric()).map(|it| it.0).collect();
    match cuts.len() {
        ..=LONGEST_FILE_NAME => file.to_owned(),
        count => format!("{}…{}", &file[..cuts[LONGEST_FILE_NAME / 2]], &file[cuts[count - LONGEST_FILE_NAME / 3]..]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_file_name_keeps_its_end_and_the_boards_number() {
        let file = format!("👨‍👩‍👧 {} volume 2.txt", "puzzles".repeat(20));
        let name = Title::Listed { file, number: 12, title: String::new() };
        assert_eq!(name.text().english(), "👨‍👩‍👧 puzzlespuzzlespu…volume 2.txt, no. 12");
    }
}
