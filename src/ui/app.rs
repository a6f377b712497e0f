//! The one component with state. It owns the model, feeds it events, and passes its effects on.

use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::head_start::HeadStart;
use super::{View, focus};
use crate::browser::{self, Browser};
use crate::game::Outcome;
use crate::model::{self, Action, Activity, Dialog, Effect, Extent, Guide, Model};
use crate::saves::Theme;

pub(super) struct App {
    model: Model,
    browser: Browser,
    send: Callback<Action>,
    file_input: NodeRef,
    /// Carried out after the next render, so that the board is drawn first.
    effects: Vec<Effect>,
    had_focus: bool,
    head_start: HeadStart,
}

impl Component for App {
    type Message = model::Event;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let (model, effects) = Model::start(browser::start());
        let send = context.link().callback(|event| event);
        Self {
            model,
            send: send.reform(model::Event::Player),
            browser: Browser::new(send),
            file_input: NodeRef::default(),
            effects,
            had_focus: false,
            head_start: HeadStart::default(),
        }
    }

    fn update(&mut self, _: &Context<Self>, event: model::Event) -> bool {
        let (tick, before) = (matches!(event, model::Event::Tick), self.model.ticking_parts());
        let (behind, suits) = (self.head_start.end(), HeadStart::suits(&event, &self.model));
        self.effects.extend(self.model.update(event, browser::now()));
        self.had_focus = focus::is_held();
        if suits && !behind {
            self.head_start.begin(&self.model);
            self.browser.idle_after_frame();
            return false;
        }
        behind || !tick || before != self.model.ticking_parts() || !self.effects.is_empty()
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (model, inbox) = (&self.model, self.browser.inbox.clone());
        let view = View { model, send: &self.send, head_start: &self.head_start };
        let chosen = move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            input.files().and_then(|files| files.get(0)).into_iter().for_each(|file| inbox.receive(file));
            // Otherwise choosing the same file again would be no change.
            input.set_value("");
        };
        html! {
            <div class={self.classes()}>
                <input type="file" hidden=true ref={&self.file_input} onchange={chosen} />
                { view.header() }
                <main>
                    { view.stage() }
                    { view.caption() }
                    { view.tools() }
                    { view.keypad() }
                    { view.panel() }
                    <p class="unseen" role="status">{ &model.announcement }</p>
                </main>
                { view.dialog() }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.apply_theme();
        focus::follow_dialog(self.model.dialog.is_some());
        if self.effects.contains(&Effect::FocusBoard) || (self.had_focus && !focus::is_held()) {
            focus::board();
        }
        if matches!(self.model.activity, Activity::Guided(_)) {
            focus::reveal_current_step();
        }
        for effect in self.effects.drain(..) {
            match effect {
                Effect::PickFile => self.file_input.cast::<HtmlElement>().iter().for_each(HtmlElement::click),
                effect => self.browser.perform(effect),
            }
        }
    }
}

impl App {
    fn classes(&self) -> String {
        let model = &self.model;
        let over = model.game().outcome() != Outcome::Open;
        let (explaining, roomy) = match &model.activity {
            Activity::Guided(guide) => (true, !matches!(guide, Guide::Nudge(_))),
            Activity::Editing(_) => (true, false),
            Activity::Playing | Activity::Paused => (false, over && model.message.is_some()),
        };
        super::widgets::classes(&[
            ("app", true),
            ("explaining", explaining),
            ("roomy", roomy),
            ("walking", matches!(model.activity, Activity::Guided(Guide::Walk { .. }))),
            ("digit-colours", model.settings.digit_colours),
            ("print-position", model.dialog == Some(Dialog::Export(Extent::Position))),
        ])
    }

    fn apply_theme(&self) {
        let theme = match self.model.settings.theme {
            Theme::System => "system",
            Theme::Light => "light",
            Theme::Dark => "dark",
            Theme::Contrast => "contrast",
        };
        // Setting it again would restyle the whole page.
        if let Some(root) = browser::find(&format!("html:not([data-theme={theme}])")) {
            let _ = root.set_attribute("data-theme", theme);
        }
    }
}
