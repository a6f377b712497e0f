//! The one component with state. It owns the model, feeds it events, draws it, and passes its effects on.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::event::{Effect, Event};
use super::message::Message;
use super::model::Model;
use crate::app::browser;
use crate::app::browser::{Browser, focus};

pub(super) struct Root {
    model: Model,
    browser: Browser,
    send: Callback<Message>,
    file_chosen: Callback<yew::Event>,
    /// Carried out after the next render, so that the board is drawn first.
    effects: Vec<Effect>,
    had_focus: bool,
    /// Whether a render is under way. On a slow device, other events come in the middle of one.
    is_drawing: bool,
}

impl Component for Root {
    type Message = Event;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let (model, effects) = Model::start(browser::start());
        let send = context.link().callback(Event::Message);
        let tell = send.clone();
        let file_chosen = Callback::from(move |event: yew::Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            input.files().and_then(|files| browser::chosen_file(&files)).into_iter().for_each(|it| tell.emit(it));
            // Otherwise choosing the same file again would be no change.
            input.set_value("");
        });
        let browser = Browser::new(context.link().callback(|event| event));
        Self { model, browser, send, file_chosen, effects, had_focus: false, is_drawing: true }
    }

    fn update(&mut self, _: &Context<Self>, event: Event) -> bool {
        let before = matches!(event, Event::Tick).then(|| self.model.ticking_state());
        self.effects.extend(self.model.update(event, browser::now()));
        self.browser.ask_before_leaving(self.model.has_unsaved_work());
        let changed = before.is_none_or(|before| before != self.model.ticking_state());
        if changed {
            self.had_focus |= focus::is_held();
            self.is_drawing = true;
        } else if !self.is_drawing {
            self.perform_effects();
        }
        changed
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.model.view(&self.send, &self.file_chosen)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.is_drawing = false;
        browser::set_theme(self.model.session.settings().theme);
        focus::follow_dialog(self.model.dialog.is_some());
        let had_focus = std::mem::take(&mut self.had_focus);
        if self.model.dialog.is_none() && (self.effects.contains(&Effect::FocusBoard) || focus::is_behind_cursor()) {
            focus::board();
        } else if self.effects.contains(&Effect::FocusCard) || had_focus && !focus::is_held() {
            focus::recover();
        }
        if self.effects.contains(&Effect::FocusLanguage) {
            focus::give_to("dialog select");
        }
        self.perform_effects();
    }
}

impl Root {
    fn perform_effects(&mut self) {
        self.browser.show_location(self.model.location());
        self.effects.drain(..).for_each(|effect| self.browser.perform(effect));
    }
}
