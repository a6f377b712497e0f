//! The settings. A message changes one of them, so that an old offer cannot put the others back.

mod language;
mod view;

pub(crate) use view::{dialog, notes_dialog};

use crate::app::saves::{MistakeDisplay, Palette, Settings, Theme};
use crate::app::session::Session;
use crate::app::shell::Command;
use crate::language::Language;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SettingsMessage {
    /// `None` follows the browser.
    Language(Option<Language>),
    Theme(Theme),
    Palette(Palette),
    Mistakes(MistakeDisplay),
    DigitFirst(bool),
    PossibleValues(bool),
    Candidates(bool),
    AllCandidates(bool),
    DigitColours(bool),
    LargeDigits(bool),
    Shapes(bool),
    Sound(bool),
    Vibration(bool),
    Clock(bool),
    /// Those of a backup.
    All(Settings),
}

pub(crate) fn update(message: SettingsMessage, session: &mut Session) -> Vec<Command> {
    let mut settings = session.settings();
    match message {
        SettingsMessage::Language(language) => settings.language = language,
        SettingsMessage::Theme(theme) => settings.theme = theme,
        SettingsMessage::Palette(palette) => settings.palette = palette,
        SettingsMessage::Mistakes(shown) => settings.mistakes = shown,
        SettingsMessage::DigitFirst(on) => settings.digit_first = on,
        SettingsMessage::PossibleValues(on) => settings.possible_values = on,
        SettingsMessage::Candidates(on) => settings.candidates = on,
        SettingsMessage::AllCandidates(on) => settings.all_candidates = on,
        SettingsMessage::DigitColours(on) => settings.digit_colours = on,
        SettingsMessage::LargeDigits(on) => settings.large_digits = on,
        SettingsMessage::Shapes(on) => settings.shapes = on,
        SettingsMessage::Sound(on) => settings.sound = on,
        SettingsMessage::Vibration(on) => settings.vibration = on,
        SettingsMessage::Clock(on) => settings.clock = on,
        SettingsMessage::All(all) => settings = all,
    }
    session.profile.change_settings(settings);
    Vec::new()
}
