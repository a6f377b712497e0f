use yew::prelude::*;

use super::EditorMessage;
use super::job::Diagnose;
use super::rules::Activity;
use super::state::Editor;
use super::typing::EditorMode;
use crate::app::board::{Controls, Flag, Input, KeyStyle, Keypad, Scene, SelectionStyle, Toolbar};
use crate::app::features::photo;
use crate::app::game::{BoardState, SmallNotes};
use crate::app::saves::DraftKind;
use crate::app::session::Session;
use crate::app::shell::{
    Command, Export, Heading, JobCall, KeypadPlace, LayoutKind, Message, PageLayout, Panel, Screen, Toast, send,
};
use crate::app::ui::{Badge, Button, ButtonKind, Icon};
use crate::engine::board::Rules;
use crate::language::text;

impl Screen for Editor {
    fn scene(&self, _: &Session) -> Scene {
        let position = self.position();
        let mut scene = Scene::of_board(&BoardState::showing(&position), SmallNotes::Written);
        // Here a note is what was typed, even where a digit rules it out.
        scene.cells.iter_mut().for_each(|cell| cell.small = position.notes[cell.cell]);
        scene.each(self.doubtful(), &|cell| cell.doubtful = true);
        scene.flag(self.marked(), Flag::Marked);
        scene.flag(position.rules.clashes(&position.grid()), Flag::Clash);
        if self.is_painting() || self.puzzle().is_none() {
            scene.painted = Some(self.typing().layout().map());
        }
        scene
    }

    fn rules(&self, _: &Session) -> Rules {
        self.typing().position.rules.clone()
    }

    fn controls(&self, session: &Session) -> Controls {
        let style = if self.mode() == Some(EditorMode::Notes) { KeyStyle::Notes } else { KeyStyle::Digits };
        let (selection, keypad) = match self.activity() {
            Activity::Typing => {
                (SelectionStyle::WithPeers, Keypad { can_skip: true, ..Keypad::new(style, &self.position().grid()) })
            }
            Activity::ChoosingRules => (SelectionStyle::Unseen, Keypad::OFF),
            Activity::Caging(_) => (SelectionStyle::Plain, Keypad { style: KeyStyle::Numerals, ..Keypad::OFF }),
            Activity::Painting(region) => {
                let keypad = Keypad::new(KeyStyle::Light(Some(region)), &self.typing().layout().map());
                // Keys that count would be drawn as shapes, and a region has only a number.
                (
                    SelectionStyle::Unseen,
                    Keypad { placed: keypad.placed.filter(|_| !session.settings().shapes), ..keypad },
                )
            }
        };
        Controls {
            selection,
            keypad,
            toolbar: Toolbar {
                can_undo: self.can_undo(),
                can_redo: self.can_redo(),
                can_change: true,
                ..Toolbar::default()
            },
        }
    }

    fn on_input(&self, input: Input, _: &Session) -> Option<Message> {
        Some(Message::Editor(match input {
            Input::Letter('c' | 'C') if self.id().kind != DraftKind::Picture => EditorMessage::Begin(Activity::CAGING),
            Input::Letter(letter) => EditorMessage::SetMode(match letter.to_ascii_lowercase() {
                'g' => EditorMode::Givens,
                'm' => EditorMode::Entries,
                'n' => EditorMode::Notes,
                _ => return None,
            }),
            Input::Escape if self.is_caging() => EditorMessage::Begin(Activity::CAGING),
            Input::Escape if self.activity() != Activity::Typing => EditorMessage::Begin(Activity::Typing),
            // Or the shell would report the move just as it does a drag.
            Input::Arrow { .. } if self.is_painting() || self.is_caging() => EditorMessage::Input(input),
            Input::Arrow { .. } | Input::Tick { .. } | Input::Escape | Input::Hint | Input::Pause => return None,
            _ => EditorMessage::Input(input),
        }))
    }

    fn export(&self, session: &Session) -> Option<Export> {
        let name =
            if self.id().kind == DraftKind::Mending { session.saved().name().text() } else { text!(EditorFileName) };
        self.puzzle().map(|_| Export { name, board: BoardState::showing(&self.position()) })
    }

    fn heading(&self, _: &Session) -> Heading {
        let title = match self.id().kind {
            DraftKind::Typed => text!(EditorTitleTyping),
            DraftKind::Mending if self.has_cages() => text!(EditorTitleEditingPuzzle),
            DraftKind::Mending => text!(EditorTitleEditing),
            DraftKind::Picture => text!(EditorTitlePicture),
        };
        Heading { title, badge: Badge::Editing, clock: None }
    }

    fn layout(&self, _: &Session) -> PageLayout {
        let kind = if self.photo().is_some() { LayoutKind::Photo } else { LayoutKind::Editor };
        let keypad = if self.activity() == Activity::ChoosingRules { KeypadPlace::Hidden } else { KeypadPlace::Shown };
        PageLayout { keypad, ..PageLayout::with_small_panel(kind) }
    }

    fn panel(&self, session: &Session, _: &Scene) -> Panel {
        let beside_board = self
            .photo()
            .and_then(|photo| photo::beside_board(&photo, self.doubtful(), session.input.cursor()))
            .unwrap_or_default();
        let mode = match self.has_cages() || self.is_caging() {
            true => Some(cage_switch(self.activity())),
            false => self.mode().map(|mode| mode_switch((self.activity() == Activity::Typing).then_some(mode))),
        };
        // A picture is read as a classic puzzle.
        let rules = (self.id().kind != DraftKind::Picture).then(|| rules_button(self.activity()));
        Panel { beside_board, switch: Some(html! { <>{ mode }{ rules }</> }), ..self.card().into() }
    }

    fn background_job(&self, _: &Session) -> Option<JobCall> {
        let puzzle = self.puzzle().filter(|_| self.diagnosis().is_none())?;
        Some(JobCall::new(Diagnose(puzzle.clone()), move |it| EditorMessage::Diagnosed(puzzle, it)))
    }

    fn is_hidden_by_pause(&self, session: &Session) -> bool {
        self.id().kind == DraftKind::Mending && session.current.is_paused()
    }

    /// A draft that is stored as open comes back after a reload.
    fn on_open(&self) -> Vec<Command> {
        vec![send(EditorMessage::KeepDraft(self.draft(true).into()))]
    }

    /// However the editor is left, what was typed is kept.
    fn on_close(&self) -> Vec<Command> {
        let (draft, id) = (self.draft_to_keep(), self.id());
        let typed = |again| Toast::plain(text!(EditorDraftKept)).offer(text!(EditorContinue), again);
        let toast = match id.kind {
            DraftKind::Typed => typed(EditorMessage::Type),
            DraftKind::Mending => typed(EditorMessage::Mend),
            DraftKind::Picture => Toast::plain(text!(EditorPictureLeft))
                .offer(text!(EditorBackToPicture), EditorMessage::Confirm(id.picture, self.photo())),
        };
        let toast = draft.holds_work().then_some(Command::Say(toast));
        [send(EditorMessage::KeepDraft(draft.into()))].into_iter().chain(toast).collect()
    }
}

/// None is chosen while the keys write nothing.
fn mode_switch(mode: Option<EditorMode>) -> Html {
    html! {
        <div class="modes" role="group" aria-label={text!(EditorModes)}>
            for option in EditorMode::ALL {
                <Button label={option.name()} kind={ButtonKind::Toggle(Some(option) == mode)} action={EditorMessage::SetMode(option)} />
            }
        </div>
    }
}

/// A Killer is typed as its cages, and perhaps some givens.
fn cage_switch(activity: Activity) -> Html {
    let is_caging = matches!(activity, Activity::Caging(_));
    html! {
        <div class="modes" role="group" aria-label={text!(EditorModes)}>
            <Button label={EditorMode::Givens.name()} kind={ButtonKind::Toggle(activity == Activity::Typing)}
                action={EditorMessage::SetMode(EditorMode::Givens)} />
            <Button label={text!(EditorCages)} kind={ButtonKind::Toggle(is_caging)} action={EditorMessage::Begin(Activity::CAGING)} />
        </div>
    }
}

fn rules_button(activity: Activity) -> Html {
    let is_open = activity == Activity::ChoosingRules;
    html! {
        <Button class="tool set-rules" label={text!(EditorRules)} icon={Icon::SETTINGS} kind={ButtonKind::Toggle(is_open)}
            action={EditorMessage::Begin(if is_open { Activity::Typing } else { Activity::ChoosingRules })} />
    }
}
