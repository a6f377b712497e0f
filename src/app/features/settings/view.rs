use yew::prelude::*;

use super::SettingsMessage;
use crate::app::saves::{MistakeDisplay, Settings, Theme};
use crate::app::ui::{Button, ButtonKind, RadioGroup};

pub(crate) fn dialog(settings: Settings) -> Html {
    let themes =
        [("System", Theme::System), ("Light", Theme::Light), ("Dark", Theme::Dark), ("High contrast", Theme::Contrast)]
            .map(|(label, theme)| (label, theme == settings.theme, SettingsMessage::Theme(theme).into()));
    let mistakes = [
        ("Never", MistakeDisplay::Never),
        ("Clashes", MistakeDisplay::Clashes),
        ("Against the solution", MistakeDisplay::Solution),
    ]
    .map(|(label, shown)| (label, shown == settings.mistakes, SettingsMessage::Mistakes(shown).into()));
    let switch = |label: &'static str, is_on: bool, set: fn(bool) -> SettingsMessage| {
        html! { <Button class="switch" {label} kind={ButtonKind::Switch(is_on)} action={set(!is_on)} /> }
    };
    html! {
        <>
            <RadioGroup legend="Theme" options={themes.to_vec()} />
            <RadioGroup legend="Show mistakes" options={mistakes.to_vec()} />
            <div class="switches">
                { switch("Digit first: pick a key, then tap cells", settings.digit_first, SettingsMessage::DigitFirst) }
                { switch("Possible values of the selected cell", settings.possible_values, SettingsMessage::PossibleValues) }
                { switch("Automatic candidates in all cells", settings.candidates, SettingsMessage::Candidates) }
                { switch("A colour for each digit", settings.digit_colours, SettingsMessage::DigitColours) }
                { switch("Show the clock", settings.clock, SettingsMessage::Clock) }
            </div>
        </>
    }
}
