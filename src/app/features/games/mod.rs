//! The list of games: resume, rename and delete, and the records that cannot be read.

#[cfg(test)]
mod tests;
mod view;

pub(crate) use view::{confirm_emptying, damaged_dialog, deleted_dialog, dialog};

use crate::app::saves::{GameId, Name, PuzzleId, Summary, Title};
use crate::app::session::Session;
use crate::app::shell::{Command, Dialog, Effect, Toast, postpone, say};
use crate::app::wording;
use crate::engine::board::{Grid, Puzzle};
use crate::language::text;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum GamesMessage {
    Resume(GameId),
    /// On the page of the list that begins at `first`.
    Rename {
        id: GameId,
        name: String,
        first: usize,
    },
    Delete(GameId),
    Undelete(GameId),
    EmptyDeleted,
    DownloadDamaged(String),
    DiscardDamaged(String),
}

impl GamesMessage {
    /// Those whose games it works on.
    fn puzzles(&self, session: &Session) -> Vec<PuzzleId> {
        match self {
            Self::Resume(id) | Self::Rename { id, .. } | Self::Delete(id) | Self::Undelete(id) => vec![id.puzzle],
            Self::EmptyDeleted => session.library().puzzles_with_deleted_games(),
            Self::DownloadDamaged(key) | Self::DiscardDamaged(key) => {
                GameId::of_record(key).map(|id| id.puzzle).into_iter().collect()
            }
        }
    }
}

pub(crate) fn update(message: GamesMessage, session: &mut Session) -> Vec<Command> {
    if !session.library().fetch(&message.puzzles(session)) {
        return postpone(message);
    }
    let current = &mut session.current;
    match message {
        GamesMessage::Resume(id) => {
            current.resume(id);
            vec![]
        }
        GamesMessage::Rename { id, name, first } => rename(id, name.trim(), first, session),
        GamesMessage::Delete(id) => {
            let undo = |name: Name| {
                Toast::plain(text!(GamesDeleted { name: name.text() }))
                    .offer(text!(GamesUndoDelete), GamesMessage::Undelete(id))
                    .into()
            };
            current.delete(id).map(undo).into_iter().collect()
        }
        GamesMessage::Undelete(id) => vec![match current.undelete(id) {
            Some(name) => say(text!(GamesUndeleted { name: name.text() })),
            None => say(text!(GamesNoLongerDeleted)),
        }],
        GamesMessage::EmptyDeleted => {
            current.with_library(|library| library.empty_deleted());
            vec![Command::Show(Dialog::GAMES)]
        }
        GamesMessage::DownloadDamaged(key) => {
            let text = session.storage.get(&key).unwrap_or_default();
            vec![Command::Effect(Effect::Download { name: "nonet-record.txt".to_owned(), text })]
        }
        GamesMessage::DiscardDamaged(key) => {
            current.with_library(|library| library.discard_damaged(&key));
            current.notice(Some(&key));
            session.profile.notice(&key);
            vec![]
        }
    }
}

fn rename(id: GameId, name: &str, first: usize, session: &mut Session) -> Vec<Command> {
    // A name that Nonet made follows the language, but would stop doing so if it were stored as the player's words.
    let is_unchanged =
        session.library().index().get(id).is_some_and(|it| wording::word(&it.name.text()).trim() == name);
    if !is_unchanged && !name.is_empty() {
        if name.chars().count() > Name::LONGEST {
            return vec![Toast::fault(text!(GamesNameTooLong { count: Name::LONGEST })).into()];
        }
        session.current.rename(id, Title::Text(name.to_owned()).into());
    }
    vec![Command::ClearToast, Command::Show(Dialog::Games { first, renaming: None })]
}

/// The givens and the entries to show of a game. Those of a paused puzzle must not be seen.
pub(crate) fn preview(game: &Summary, session: &Session) -> (Puzzle, Grid) {
    match game.paused || session.is_hidden(game.id().puzzle) {
        true => (game.givens.without_clues(), Grid::EMPTY),
        false => (game.givens.clone(), game.entries),
    }
}
