use yew::prelude::*;

use super::SettingsMessage;
use super::language::LanguageChoice;
use crate::app::features::play::PlayMessage;
use crate::app::saves::{MistakeDisplay, Palette, Settings, Theme};
use crate::app::ui::{Button, ButtonKind, Icon, RadioGroup, entry_if, switch};
use crate::language::{Text, text};

pub(crate) fn dialog(settings: Settings) -> Html {
    let themes = [
        (text!(SettingsSystemTheme), Theme::System),
        (text!(SettingsLight), Theme::Light),
        (text!(SettingsDark), Theme::Dark),
        (text!(SettingsContrast), Theme::Contrast),
    ]
    .map(|(label, theme)| (label, theme == settings.theme, SettingsMessage::Theme(theme).into()));
    let mistakes = [
        (text!(SettingsNoMistakes), MistakeDisplay::Never),
        (text!(SettingsDuplicates), MistakeDisplay::Clashes),
        (text!(SettingsWrongNumbers), MistakeDisplay::Solution),
    ]
    .map(|(label, shown)| (label, shown == settings.mistakes, SettingsMessage::Mistakes(shown).into()));

    html! {
        <>
            <LanguageChoice chosen={settings.language} />
            <RadioGroup legend={text!(SettingsTheme)} options={themes.to_vec()} />
            <div class="palettes" role="group" aria-label={text!(SettingsPalettes)}>
                for palette in Palette::ALL {
                    <Button label={palette_name(palette)} kind={ButtonKind::Toggle(palette == settings.palette)}
                        action={SettingsMessage::Palette(palette)}>
                        <span class="sample" data-palette={palette.attribute()}>
                            for index in 0..9 {
                                <i data-box={index.to_string()} />
                            }
                        </span>
                    </Button>
                }
            </div>
            <RadioGroup legend={text!(SettingsMistakes)} options={mistakes.to_vec()} />
            <div class="switches">
                { switch(text!(SettingsDigitFirst), settings.digit_first, SettingsMessage::DigitFirst) }
                { switch(text!(SettingsDigitColours), settings.digit_colours, SettingsMessage::DigitColours) }
                { switch(text!(SettingsLargeDigits), settings.large_digits, SettingsMessage::LargeDigits) }
                { switch(text!(SettingsShapes), settings.shapes, SettingsMessage::Shapes) }
                { switch(text!(SettingsSound), settings.sound, SettingsMessage::Sound) }
                { switch(text!(SettingsVibration), settings.vibration, SettingsMessage::Vibration) }
                { switch(text!(SettingsClock), settings.clock, SettingsMessage::Clock) }
            </div>
        </>
    }
}

/// The ways in which the page can write notes for the player.
pub(crate) fn notes_dialog(settings: Settings, can_play: bool) -> Html {
    html! {
        <>
            <div class="entries">{ entry_if(can_play, Icon::PENCIL, text!(NotesFillIn), PlayMessage::FillInNotes.into()) }</div>
            <div class="switches">
                { switch(text!(NotesAutomatic), settings.candidates, SettingsMessage::Candidates) }
                { switch(text!(NotesPossibleValues), settings.possible_values, SettingsMessage::PossibleValues) }
                { switch(text!(NotesAllCandidates), settings.all_candidates, SettingsMessage::AllCandidates) }
            </div>
        </>
    }
}

fn palette_name(palette: Palette) -> Text {
    match palette {
        Palette::Rainbow => text!(SettingsRainbow),
        Palette::Sea => text!(SettingsSea),
        Palette::Meadow => text!(SettingsMeadow),
        Palette::Plain => text!(SettingsPlain),
    }
}
