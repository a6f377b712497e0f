use yew::prelude::*;

use super::EditorMessage;
use super::job::Diagnose;
use super::state::Editor;
use super::typing::{EditorMode, Regrouping};
use crate::app::board::{Controls, Flag, Input, KeyStyle, Keypad, Scene, SelectionStyle, Toolbar};
use crate::app::features::photo;
use crate::app::game::{BoardState, SmallNotes};
use crate::app::saves::DraftKind;
use crate::app::session::Session;
use crate::app::shell::{
    Command, Dialog, Export, Heading, JobCall, LayoutKind, Message, PageLayout, Panel, Screen, Toast, send,
};
use crate::app::ui::{Badge, Button, ButtonKind, Icon, paragraph};
use crate::engine::board::Grid;
use crate::language::text;

impl Screen for Editor {
    fn scene(&self, _: &Session) -> Scene {
        let position = self.position();
        let mut scene = Scene::of_board(&BoardState::showing(&position), SmallNotes::Written);
        // Here a note is what was typed, even where a digit rules it out.
        scene.cells.iter_mut().for_each(|cell| cell.small = position.notes[cell.cell]);
        scene.each(self.doubtful(), &|cell| cell.doubtful = true);
        scene.flag(self.marked(), Flag::Marked);
        scene.flag(position.grid().clashes(), Flag::Clash);
        scene
    }

    fn controls(&self, _: &Session) -> Controls {
        let style = if self.mode() == Some(EditorMode::Notes) { KeyStyle::Notes } else { KeyStyle::Digits };
        Controls {
            selection: SelectionStyle::WithPeers,
            keypad: Keypad { can_skip: true, ..Keypad::new(style, &self.position().grid()) },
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
            Input::Letter(letter) => EditorMessage::SetMode(match letter.to_ascii_lowercase() {
                'g' => EditorMode::Givens,
                'm' => EditorMode::Entries,
                'n' => EditorMode::Notes,
                _ => return None,
            }),
            Input::Arrow { .. } | Input::Tick { .. } | Input::Escape | Input::Hint | Input::Pause => return None,
            _ => EditorMessage::Input(input),
        }))
    }

    fn export(&self, session: &Session) -> Option<Export> {
        let name =
            if self.id().kind == DraftKind::Mending { session.saved().name().text() } else { text!(EditorFileName) };
        Some(Export { name, board: BoardState::showing(&self.position()) })
    }

    fn heading(&self, _: &Session) -> Heading {
        let title = match self.id().kind {
            DraftKind::Typed => text!(EditorTitleTyping),
            DraftKind::Mending => text!(EditorTitleEditing),
            DraftKind::Picture => text!(EditorTitlePicture),
        };
        Heading { title, badge: Badge::Editing, clock: None }
    }

    fn layout(&self, _: &Session) -> PageLayout {
        PageLayout::with_small_panel(if self.photo().is_some() { LayoutKind::Photo } else { LayoutKind::Editor })
    }

    fn panel(&self, session: &Session, _: &Scene) -> Panel {
        let beside_board = self
            .photo()
            .and_then(|photo| photo::beside_board(&photo, self.doubtful(), session.input.cursor()))
            .unwrap_or_default();
        Panel { beside_board, switch: self.mode().map(mode_switch), ..self.card().into() }
    }

    fn background_job(&self, _: &Session) -> Option<JobCall> {
        let givens = self.givens();
        self.diagnosis()
            .is_none()
            .then(|| JobCall::new(Diagnose(givens), move |it| EditorMessage::Diagnosed(givens, it)))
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

fn mode_switch(mode: EditorMode) -> Html {
    html! {
        <div class="modes" role="group" aria-label={text!(EditorModes)}>
            for option in EditorMode::ALL {
                <Button label={option.name()} kind={ButtonKind::Toggle(option == mode)} action={EditorMessage::SetMode(option)} />
            }
        </div>
    }
}

impl Editor {
    fn card(&self) -> Html {
        html! {
            <div class="card inline editor" key="editor">
                <div>
                    if let Some(remark) = self.photo().and_then(|photo| photo.remark) {
                        <p><strong>{ remark }</strong></p>
                    }
                    { self.doubts().map(paragraph) }
                    if self.is_begun() {
                        { paragraph(self.verdict().then(text!(EditorGivenCount { number: self.givens().filled().len() }))) }
                        if self.id().kind == DraftKind::Picture && self.position().entries != Grid::EMPTY {
                            <div class="regrouping">
                                <Button label={text!(EditorAllGivens)} action={EditorMessage::Regroup(Regrouping::AllGivens)} />
                                <Button label={text!(EditorSwap)} action={EditorMessage::Regroup(Regrouping::Swap)} />
                            </div>
                        }
                    } else {
                        <p>
                            { text!(EditorMovesOn) }{ " " }
                            <span class="with-keys">{ text!(EditorSkipByKeys) }</span>
                            <span class="with-touch">{ text!(EditorSkipByTouch) }</span>
                        </p>
                    }
                </div>
                <div class="actions">
                    <Button class="primary" label={text!(EditorPlay)} action={EditorMessage::Play} />
                    if let Some(photo) = self.photo() {
                        <Button class="corners" label={text!(EditorCorners)} name={text!(EditorMoveCorners)} icon={Icon::CORNERS}
                            kind={ButtonKind::OpensDialog} action={Dialog::Corners(photo)} />
                    }
                    <Button label={text!(Cancel)} action={Message::CloseStage} />
                </div>
            </div>
        }
    }
}
