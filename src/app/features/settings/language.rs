use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::SettingsMessage;
use crate::app::ui::{Icon, use_send};
use crate::language::{Language, text};

#[derive(PartialEq, Properties)]
pub(super) struct LanguageProps {
    pub(super) chosen: Option<Language>,
}

/// Each language is listed by its own name, beside a globe, for a player who cannot read the page.
#[component]
pub(super) fn LanguageChoice(&LanguageProps { chosen }: &LanguageProps) -> Html {
    let onchange = use_send().reform(|event: Event| {
        // A select has a `value` just as an input has.
        let code = event.target_unchecked_into::<HtmlInputElement>().value();
        SettingsMessage::Language(Language::from_code(&code)).into()
    });
    html! {
        <label class="language">
            { Icon::GLOBE.draw() }
            { text!(SettingsLanguage) }
            <select {onchange}>
                <option value="auto" selected={chosen.is_none()}>{ text!(SettingsBrowserLanguage) }</option>
                for language in Language::all() {
                    <option value={language.code()} lang={language.code()} selected={chosen == Some(language)}>
                        { language.to_string() }
                    </option>
                }
            </select>
        </label>
    }
}
