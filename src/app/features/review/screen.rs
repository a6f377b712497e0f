use super::state::{Answer, Marking, OpenReview, ReviewView};
use super::{ReviewMessage, view};
use crate::app::board::{Controls, Flag, Input, Key, KeyStyle, Keypad, Scene, SelectionStyle, Toolbar};
use crate::app::game::notation::read_edits;
use crate::app::game::{Author, Change, Edit, SmallNotes};
use crate::app::session::Session;
use crate::app::shell::{
    Command, Export, Heading, KeypadPlace, LayoutKind, Message, PageLayout, Panel, Screen, announce,
};
use crate::app::ui::Badge;
use crate::engine::board::{CellSet, Rules};
use crate::engine::logic::Role;
use crate::language::text;

impl Screen for OpenReview {
    fn scene(&self, session: &Session) -> Scene {
        let mut board = self.board();
        match &self.view {
            ReviewView::Steps(_, list) => Scene::of_steps(&board.position(), list, session.settings().all_candidates),
            &ReviewView::Replay(frame) => {
                let mut scene = Scene::of_board(&board, SmallNotes::Written);
                let frame = self.review.frames.get(frame).filter(|_| frame > 0);
                scene.each(changed(&frame.and_then(|it| read_edits(&it.edits)).unwrap_or_default()), &|cell| {
                    cell.role = Some(Role::Main);
                });
                self.solution().iter().for_each(|solution| scene.flag(board.entries().not_in(solution), Flag::Wrong));
                scene.with_drawing(&board)
            }
            &ReviewView::Retry(_, answer) => {
                let mut wrong = CellSet::EMPTY;
                if let Some(Answer { digit, marking }) = answer {
                    board.edit(Edit { cell: digit.cell, change: Change::Enter(digit.digit, Author::Player) });
                    if matches!(marking, Marking::Wrong | Marking::Clash) {
                        wrong.insert(digit.cell);
                    }
                }
                let notes = if session.settings().all_candidates { SmallNotes::Automatic } else { SmallNotes::Written };
                let mut scene = Scene::of_board(&board, notes);
                scene.flag(board.clashes(), Flag::Clash);
                scene.flag(wrong, Flag::Wrong);
                scene.with_drawing(&board)
            }
        }
    }

    fn rules(&self, _: &Session) -> Rules {
        self.review.puzzle.rules.clone()
    }

    fn controls(&self, _: &Session) -> Controls {
        let (selection, keypad) = match self.view {
            ReviewView::Retry(..) => (SelectionStyle::WithPeers, Keypad::new(KeyStyle::Digits, &self.board().grid())),
            ReviewView::Replay(_) | ReviewView::Steps(..) => (SelectionStyle::Unseen, Keypad::OFF),
        };
        Controls { selection, keypad, toolbar: Toolbar::default() }
    }

    fn on_input(&self, input: Input, _: &Session) -> Option<Message> {
        Some(Message::Review(match (&self.view, input) {
            (ReviewView::Replay(_), Input::Escape) => return Some(Message::CloseStage),
            (_, Input::Escape) => ReviewMessage::Frame(self.frame()),
            (&ReviewView::Replay(frame), Input::Undo) => ReviewMessage::Frame(frame.saturating_sub(1)),
            (&ReviewView::Replay(frame), Input::Redo) => ReviewMessage::Frame(frame + 1),
            (ReviewView::Replay(_), _) => return None,
            (ReviewView::Retry(..), Input::Undo) => ReviewMessage::Answer(Key::Erase),
            (ReviewView::Retry(..), _) => ReviewMessage::Answer(input.key()?),
            (ReviewView::Steps(_, list), _) => ReviewMessage::Browse(list.browse_by(input)?),
        }))
    }

    fn export(&self, _: &Session) -> Option<Export> {
        Some(Export { name: self.name.clone(), board: self.board() })
    }

    fn heading(&self, _: &Session) -> Heading {
        Heading {
            title: text!(ReviewHeading { name: self.name.clone() }),
            badge: self.level.map_or(Badge::Unrated, Badge::Level),
            clock: None,
        }
    }

    fn layout(&self, _: &Session) -> PageLayout {
        let keypad = if matches!(self.view, ReviewView::Retry(..)) { KeypadPlace::Shown } else { KeypadPlace::Hidden };
        PageLayout::with_large_panel(LayoutKind::Review, keypad, matches!(self.view, ReviewView::Steps(..)))
    }

    fn panel(&self, _: &Session, scene: &Scene) -> Panel {
        view::card(self, scene).into()
    }

    fn is_hidden_by_pause(&self, session: &Session) -> bool {
        session.is_hidden(self.game.puzzle)
    }

    fn on_close(&self) -> Vec<Command> {
        vec![announce(text!(ReviewClosed))]
    }
}

/// The cells that a move is about. A digit matters more than the notes that went with it.
fn changed(edits: &[Edit]) -> CellSet {
    let digits = edits.iter().filter(|edit| matches!(edit.change, Change::Enter(..) | Change::Erase));
    let digits: CellSet = digits.map(|edit| edit.cell).collect();
    let far_end = |edit: &Edit| if let Change::Link(_, to, _) = edit.change { to.cell } else { edit.cell };
    if digits.is_empty() { edits.iter().flat_map(|edit| [edit.cell, far_end(edit)]).collect() } else { digits }
}
