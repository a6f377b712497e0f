use yew::prelude::*;

use super::SettingsMessage;
use crate::app::features::play::PlayMessage;
use crate::app::saves::{MistakeDisplay, Palette, Settings, Theme};
use crate::app::ui::{Button, ButtonKind, Icon, RadioGroup, entry_if};

pub(crate) fn dialog(settings: Settings) -> Html {
    let themes =
        [("System", Theme::System), ("Light", Theme::Light), ("Dark", Theme::Dark), ("High contrast", Theme::Contrast)]
            .map(|(label, theme)| (label, theme == settings.theme, SettingsMessage::Theme(theme).into()));
    let mistakes = [
        ("Never", MistakeDisplay::Never),
        ("Duplicates", MistakeDisplay::Clashes),
        ("Wrong numbers", MistakeDisplay::Solution),
    ]
    .map(|(label, shown)| (label, shown == settings.mistakes, SettingsMessage::Mistakes(shown).into()));

    html! {
        <>
            <RadioGroup legend="Theme" options={themes.to_vec()} />
            <div class="palettes" role="group" aria-label="Board colours">
                for palette in Palette::ALL {
                    <Button label={palette.name()} kind={ButtonKind::Toggle(palette == settings.palette)}
                        action={SettingsMessage::Palette(palette)}>
                        <span class="sample" data-palette={palette.name()}>
                            for index in 0..9 {
                                <i data-box={index.to_string()} />
                            }
                        </span>
                    </Button>
                }
            </div>
            <RadioGroup legend="Show mistakes" options={mistakes.to_vec()} />
            <div class="switches">
                { switch("Digit first: pick a key, then tap cells", settings.digit_first, SettingsMessage::DigitFirst) }
                { switch("A colour for each digit", settings.digit_colours, SettingsMessage::DigitColours) }
                { switch("Large digits and notes", settings.large_digits, SettingsMessage::LargeDigits) }
                { switch("Sound", settings.sound, SettingsMessage::Sound) }
                { switch("Vibration, where the device has it", settings.vibration, SettingsMessage::Vibration) }
                { switch("Show the clock", settings.clock, SettingsMessage::Clock) }
            </div>
        </>
    }
}

/// The ways in which the page can write notes for the player.
pub(crate) fn notes_dialog(settings: Settings, can_play: bool) -> Html {
    html! {
        <>
            <div class="entries">{ entry_if(can_play, Icon::PENCIL, "Fill in notes", PlayMessage::FillInNotes.into()) }</div>
            <div class="switches">
                { switch("Automatic candidates in all cells", settings.candidates, SettingsMessage::Candidates) }
                { switch("Possible values of the selected cell", settings.possible_values, SettingsMessage::PossibleValues) }
                { switch("All candidates while a step is explained", settings.all_candidates, SettingsMessage::AllCandidates) }
            </div>
        </>
    }
}

fn switch(label: &'static str, is_on: bool, set: fn(bool) -> SettingsMessage) -> Html {
    html! { <Button class="switch" {label} kind={ButtonKind::Switch(is_on)} action={set(!is_on)} /> }
}
