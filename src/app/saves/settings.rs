use serde::{Deserialize, Serialize};

use super::record::plain_record;
use crate::app::game::SmallNotes;
use crate::engine::board::Kind;
use crate::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// `None` follows the browser.
    #[serde(with = "language_code", skip_serializing_if = "Option::is_none")]
    pub(crate) language: Option<Language>,
    pub(crate) theme: Theme,
    pub(crate) palette: Palette,
    pub(crate) mistakes: MistakeDisplay,
    /// One colour for each digit.
    pub(crate) digit_colours: bool,
    /// Larger digits and notes on the board.
    pub(crate) large_digits: bool,
    /// Shapes in place of digits, on a board of up to 6x6.
    pub(crate) shapes: bool,
    pub(crate) sound: bool,
    pub(crate) vibration: bool,
    pub(crate) clock: bool,
    /// Pick a digit, then the cells for it.
    pub(crate) digit_first: bool,
    /// Say what the selected cell can hold.
    pub(crate) possible_values: bool,
    /// Show every cell's automatic candidates in place of the small notes.
    pub(crate) candidates: bool,
    /// Draw a step among all candidates, and not only those that it speaks of.
    pub(crate) all_candidates: bool,
    /// Show the solver's tools beside the board.
    pub(crate) toolbox: bool,
    /// Watch the solution takes the easiest step each time, and not the short way.
    pub(crate) easiest_first: bool,
    /// The kind of puzzle that New last offered.
    pub(crate) kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
    Contrast,
}

/// The colours of the board's boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Palette {
    Rainbow,
    Sea,
    Meadow,
    Plain,
}

impl Palette {
    pub(crate) const ALL: [Self; 4] = [Self::Rainbow, Self::Sea, Self::Meadow, Self::Plain];

    /// What the style sheets call it.
    pub(crate) fn attribute(self) -> &'static str {
        match self {
            Self::Rainbow => "Rainbow",
            Self::Sea => "Sea",
            Self::Meadow => "Meadow",
            Self::Plain => "Plain",
        }
    }
}

/// Which digits are marked as wrong while playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum MistakeDisplay {
    Never,
    Clashes,
    Solution,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            palette: Palette::Rainbow,
            mistakes: MistakeDisplay::Clashes,
            digit_colours: false,
            large_digits: false,
            shapes: false,
            sound: false,
            vibration: false,
            clock: true,
            digit_first: false,
            possible_values: false,
            candidates: false,
            all_candidates: false,
            toolbox: false,
            easiest_first: false,
            kind: Kind::Classic,
        }
    }
}

impl Settings {
    pub(crate) fn small_notes(self) -> SmallNotes {
        if self.candidates { SmallNotes::Automatic } else { SmallNotes::Written }
    }
}

plain_record!(Settings);

/// A language is stored as its code. One that this release lacks reads as none, and costs no other setting.
mod language_code {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Language;

    pub(super) fn serialize<S: Serializer>(language: &Option<Language>, serializer: S) -> Result<S::Ok, S::Error> {
        language.map_or("", Language::code).serialize(serializer)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Language>, D::Error> {
        Ok(Language::from_code(&String::deserialize(deserializer)?))
    }
}
