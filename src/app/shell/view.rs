//! The page, as the model has it.

use yew::prelude::*;

use super::dialog::{Dialog, DialogFrame};
use super::header::{Caption, Header, Heading};
use super::layout::LayoutKind;
use super::live_regions::live_regions;
use super::message::Message;
use super::model::Model;
use crate::app::board::{BoardView, InputMode, KeypadView, ToolbarView};
use crate::app::features::share::ExportScope;
use crate::app::wording;
use crate::language::text;

/// `board/shapes.css` has this many.
const MOST_SHAPES: usize = 6;

impl Model {
    pub(super) fn view(&self, send: &Callback<Message>, file_chosen: &Callback<Event>) -> Html {
        let (session, screen) = (&self.session, self.stages.screen());
        if self.is_starting() {
            return Html::default();
        }
        let (scene, layout, controls) = (self.scene(), screen.layout(session), screen.controls(session));
        let (Heading { title, badge, clock }, panel) = (screen.heading(session), screen.panel(session, &scene));
        let (notices, settings) = (self.notices(), session.settings());
        let (in_dialog, in_panel) = match self.dialog {
            Some(_) => ((self.toasts.shown(), self.task()), (None, None)),
            None => ((None, None), (self.toasts.shown(), self.task())),
        };
        let is_noting = session.input.mode != InputMode::Digit;
        let is_crowded =
            panel.card.is_some() || (in_panel.0.is_some() && is_noting) || !notices.is_empty() || settings.toolbox;
        let is_saved = self.stages.is_at_game() && session.saved().listed && !self.has_unsaved_work();
        let can_finish = controls.toolbar.can_play && !matches!(layout.kind, LayoutKind::Over | LayoutKind::Solution);
        let size = scene.rules.size();
        let has_shapes = settings.shapes && size <= MOST_SHAPES;
        let class = classes!(
            "app",
            settings.digit_colours.then_some("digit-colours"),
            settings.large_digits.then_some("large-digits"),
            has_shapes.then_some("shapes"),
            settings.toolbox.then_some("with-toolbox"),
            (self.dialog == Some(Dialog::Export(ExportScope::Position))).then_some("print-position"),
        );
        html! {
            <ContextProvider<Callback<Message>> context={send}>
                // A new language gets new elements, since a component is otherwise drawn again only when its props change.
                <div key={wording::language().code()} {class} data-size={size.to_string()} data-palette={settings.palette.attribute()} data-stage={layout.kind.attribute()} data-keypad={layout.keypad.attribute()}
                    data-panel={if layout.large_panel { "large" } else { "small" }} data-step={layout.shows_step.then_some("")}>
                    <input type="file" hidden=true onchange={file_chosen} />
                    <Header {badge} {clock} />
                    <main>
                        <BoardView scene={std::rc::Rc::new(scene)} digit_colours={settings.digit_colours || has_shapes} />
                        { panel.beside_board }
                        <Caption {title} {is_saved} {can_finish} {is_crowded} />
                        <div class="pad">
                            <ToolbarView toolbar={controls.toolbar} switch={panel.switch} />
                            <KeypadView {size} keypad={controls.keypad} held={controls.keypad.held_key(session)} />
                        </div>
                        <section class={if panel.is_listing { "panel listing" } else { "panel" }} aria-label={text!(PanelLabel)}>
                            { live_regions(in_panel.0, in_panel.1, &notices, panel.card) }
                            { panel.below }
                        </section>
                        <p class="unseen" role="status">{ self.toasts.announcement() }</p>
                    </main>
                    { self.dialog.as_ref().and_then(Dialog::paper) }
                    <DialogFrame content={self.dialog.as_ref().map(|dialog| dialog.content(screen, session))}
                        live_regions={live_regions(in_dialog.0, in_dialog.1, self.notice_in_dialog().as_slice(), None)} />
                </div>
            </ContextProvider<Callback<Message>>>
        }
    }
}
