//! What a stage tells the shell.

use yew::Html;

use super::command::Command;
use super::header::Heading;
use super::layout::PageLayout;
use super::message::Message;
use super::tasks::JobCall;
use crate::app::board::{Controls, Input, Scene};
use crate::app::game::BoardState;
use crate::app::session::Session;
use crate::engine::board::Rules;
use crate::language::Text;

/// A stage, as the player meets it. The defaults suit one that is about the current game.
pub(crate) trait Screen {
    /// What the board shows. The shell adds the selection.
    fn scene(&self, session: &Session) -> Scene;

    /// Those of the scene, for less than the cost of drawing it.
    fn rules(&self, session: &Session) -> Rules {
        session.board().rules().clone()
    }

    fn controls(&self, session: &Session) -> Controls;

    /// What a key does. An arrow for which this gives nothing moves the selection.
    fn on_input(&self, input: Input, session: &Session) -> Option<Message>;

    /// What an export gives, or `None` while the board is hidden or its regions are unfinished.
    fn export(&self, session: &Session) -> Option<Export> {
        Export::of_game(session)
    }

    fn heading(&self, session: &Session) -> Heading {
        Heading::of_game(session)
    }

    fn layout(&self, session: &Session) -> PageLayout;

    fn panel(&self, session: &Session, scene: &Scene) -> Panel;

    /// The part after the `#` of an address that leads back to this place.
    fn address(&self) -> Option<String> {
        None
    }

    /// What the background worker could do for it next.
    fn background_job(&self, _: &Session) -> Option<JobCall> {
        None
    }

    /// Whether it would show a board that a pause has hidden, as another tab's can at any time.
    fn is_hidden_by_pause(&self, session: &Session) -> bool {
        session.current.is_paused()
    }

    /// What is to happen however it is opened, by Forward too.
    fn on_open(&self) -> Vec<Command> {
        Vec::new()
    }

    /// What is to happen however it is closed.
    fn on_close(&self) -> Vec<Command> {
        Vec::new()
    }
}

/// What a stage draws around the board.
#[derive(Default)]
pub(crate) struct Panel {
    /// Read out by a screen reader when it changes.
    pub(crate) card: Option<Html>,
    pub(crate) below: Html,
    /// Whether a small screen shows a list of steps in place of the card's text.
    pub(crate) is_listing: bool,
    pub(crate) beside_board: Html,
    /// Stands in place of the toolbar's buttons that need a game.
    pub(crate) switch: Option<Html>,
}

impl From<Html> for Panel {
    fn from(card: Html) -> Self {
        Self { card: Some(card), ..Self::default() }
    }
}

pub(crate) struct Export {
    pub(crate) name: Text,
    pub(crate) board: BoardState,
}

impl Export {
    pub(crate) fn of_game(session: &Session) -> Option<Self> {
        let saved = session.saved();
        (!saved.is_paused()).then(|| Self { name: saved.name().text(), board: session.board().clone() })
    }
}
