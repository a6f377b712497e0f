use serde::{Deserialize, Serialize};

use super::record::plain_record;
use crate::app::game::SmallNotes;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(crate) theme: Theme,
    pub(crate) mistakes: MistakeDisplay,
    /// One colour for each digit.
    pub(crate) digit_colours: bool,
    pub(crate) clock: bool,
    /// Pick a digit, then the cells for it.
    pub(crate) digit_first: bool,
    /// Say what the selected cell can hold.
    pub(crate) possible_values: bool,
    /// Show every cell's automatic candidates in place of the small notes.
    pub(crate) candidates: bool,
    /// Show the solver's tools beside the board.
    pub(crate) toolbox: bool,
    /// Show how takes the easiest step each time, and not the short way.
    pub(crate) easiest_first: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
    Contrast,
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
            theme: Theme::System,
            mistakes: MistakeDisplay::Clashes,
            digit_colours: false,
            clock: true,
            digit_first: false,
            possible_values: false,
            candidates: false,
            toolbox: false,
            easiest_first: false,
        }
    }
}

impl Settings {
    pub(crate) fn small_notes(self) -> SmallNotes {
        if self.candidates { SmallNotes::Automatic } else { SmallNotes::Written }
    }
}

plain_record!(Settings);
