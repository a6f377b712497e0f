//! The one component with state. It owns the model, feeds it events, and passes its effects on.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::board::BoardView;
use super::dialogs::DialogView;
use super::header::Header;
use super::keypad::KeypadView;
use super::panel::PanelView;
use super::tools::ToolsView;
use super::{focus, picture};
use crate::app::browser::{self, Browser};
use crate::app::model::page::dialogs::DialogPage;
use crate::app::model::page::ending::Ending;
use crate::app::model::page::panel::{Card, EditorCard, GuideCard};
use crate::app::model::page::{Page, Remarks};
use crate::app::model::{self, Action, Effect, Extent, Guide, Model, Picker, Shot, Study, View};
use crate::app::saves::Theme;

pub(super) struct App {
    model: Model,
    page: Page,
    browser: Browser,
    send: Callback<Action>,
    file_input: NodeRef,
    file_chosen: Callback<Event>,
    /// Carried out after the next render, so that the board is drawn first.
    effects: Vec<Effect>,
    had_focus: bool,
    /// Whether a render is under way. On a slow device, other events come in the middle of one.
    is_drawing: bool,
}

impl Component for App {
    type Message = model::Event;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let (model, effects) = Model::start(browser::start());
        let send = context.link().callback(|event| event);
        let browser = Browser::new(send.clone());
        let tell = send.clone();
        let file_chosen = Callback::from(move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            input.files().and_then(|files| browser::arrival(&files)).into_iter().for_each(|event| tell.emit(event));
            // Otherwise choosing the same file again would be no change.
            input.set_value("");
        });
        let (page, send) = (model.page(), send.reform(model::Event::Player));
        Self {
            model,
            page,
            browser,
            send,
            file_input: NodeRef::default(),
            file_chosen,
            effects,
            had_focus: false,
            is_drawing: true,
        }
    }

    fn update(&mut self, _: &Context<Self>, event: model::Event) -> bool {
        let (tick, pulse) = (matches!(event, model::Event::Tick), self.model.pulse());
        self.effects.extend(self.model.update(event, browser::now()));
        self.browser.ask_before_leaving(self.model.has_unsaved_work());
        let changed = !tick || pulse != self.model.pulse();
        if changed {
            self.page = self.model.page();
            self.had_focus |= focus::is_held();
            self.is_drawing = true;
        } else if !self.is_drawing {
            self.perform_effects();
        }
        changed
    }

    fn view(&self, _: &Context<Self>) -> Html {
        if self.model.is_starting() {
            return Html::default();
        }
        let page = &self.page;
        let (in_dialog, in_panel) = match page.dialog {
            Some(_) => (page.remarks.clone(), Remarks::default()),
            None => (Remarks::default(), page.remarks.clone()),
        };
        let crowded = page.panel.card.is_some()
            || page.panel.toolbox.is_some()
            || in_panel.message.is_some()
            || page.panel.notices.unsaved.is_some()
            || page.panel.notices.nearly_full;
        html! {
            <ContextProvider<Callback<Action>> context={&self.send}>
                <div class={self.classes()}>
                    <input type="file" hidden=true ref={&self.file_input} onchange={&self.file_chosen} />
                    <Header bar={page.top_bar} />
                    <main>
                        <BoardView scene={&page.scene} digit_colours={page.settings.digit_colours} />
                        { self.shot().and_then(|shot| picture::beside_board(shot, &page.scene, &self.send)) }
                        <p class={if crowded { "caption crowded" } else { "caption" }}>{ &*page.title }</p>
                        <ToolsView tools={page.tools} />
                        <KeypadView keypad={page.keypad} />
                        <PanelView panel={page.panel.clone()} remarks={in_panel} />
                        <p class="unseen" role="status">{ &*page.announcement }</p>
                    </main>
                    <DialogView page={page.dialog.clone()} remarks={in_dialog} unsaved={page.panel.notices.unsaved} />
                </div>
            </ContextProvider<Callback<Action>>>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.is_drawing = false;
        self.apply_theme();
        focus::follow_dialog(self.page.dialog.is_some());
        let had_focus = std::mem::take(&mut self.had_focus);
        if self.effects.contains(&Effect::FocusBoard) || focus::is_behind_cursor() {
            focus::board();
        } else if self.effects.contains(&Effect::FocusCard) || had_focus && !focus::is_held() {
            focus::recover();
        }
        self.perform_effects();
    }
}

impl App {
    fn perform_effects(&mut self) {
        for effect in self.effects.drain(..) {
            match effect {
                Effect::Pick(picker) => self.file_input.cast().iter().for_each(|input| pick(input, picker)),
                effect => self.browser.perform(effect),
            }
        }
    }

    fn shot(&self) -> Option<&Shot> {
        if let Some(Card::Editor(card)) = &self.page.panel.card { card.shot.as_ref() } else { None }
    }

    /// What the layout needs to know of the page as a whole.
    fn classes(&self) -> Classes {
        let stage = match &self.page.panel.card {
            Some(Card::Guide(GuideCard { guide: Guide::Nudge(_), .. })) => "explaining",
            Some(Card::Guide(GuideCard { guide: Guide::Walk(_), .. })) => "explaining roomy stepping walking",
            Some(Card::Guide(GuideCard { guide: Guide::Slips { .. } | Guide::Choice(..), .. })) => "explaining roomy",
            Some(Card::Guide(_)) => "explaining roomy stepping",
            Some(Card::Review(card)) if matches!(card.open.view, View::Retry(..)) => {
                "explaining roomy reviewing retrying"
            }
            Some(Card::Review(card)) if matches!(card.open.view, View::Way(..)) => {
                "explaining roomy stepping reviewing"
            }
            Some(Card::Review(_)) => "explaining roomy reviewing",
            Some(Card::Study(card)) if card.study.awaits_answer() => "explaining studying",
            Some(Card::Study(card)) if matches!(card.study, Study::Drilling(_)) => {
                "explaining studying roomy stepping answered"
            }
            Some(Card::Study(card)) if card.study.shown().is_some() => "explaining studying roomy stepping",
            Some(Card::Study(_)) => "explaining studying roomy",
            Some(Card::Editor(EditorCard { shot: Some(_), .. })) => "editing pictured",
            Some(Card::Editor(_)) => "editing",
            Some(Card::Ending(Ending::LastCells | Ending::Clashing | Ending::Won { changed: true, .. })) | None => "",
            Some(Card::Ending(_)) => "over",
        };
        let print_position = matches!(self.page.dialog.as_deref(), Some(DialogPage::Export(Extent::Position, _)));
        classes!(
            "app",
            stage,
            self.page.settings.digit_colours.then_some("digit-colours"),
            print_position.then_some("print-position"),
        )
    }

    fn apply_theme(&self) {
        let theme = match self.page.settings.theme {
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

/// The page has one file input, which is told each time what to ask for.
fn pick(input: &HtmlInputElement, picker: Picker) {
    input.set_accept(if picker == Picker::AnyFile { "" } else { "image/*" });
    let _ = match picker {
        Picker::Camera => input.set_attribute("capture", "environment"),
        Picker::AnyFile | Picker::Picture => input.remove_attribute("capture"),
    };
    input.click();
}
