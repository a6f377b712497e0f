//! New puzzles of a level, and the starter boards.

mod job;
mod view;

pub(crate) use job::Generate;
pub(crate) use view::{KINDS, dialog};

use crate::app::features::open;
use crate::app::features::open::OpenMessage;
use crate::app::game::BoardState;
use crate::app::saves::{Daily, PuzzleId, Settings, Title};
use crate::app::session::{Opening, STARTERS, Session, Starter};
use crate::app::shell::{Command, Dialog, JobCall, Message, Purpose, Task, Toast, postpone, send};
use crate::engine::board::{Kind, Puzzle};
use crate::engine::generate::Level;
use crate::engine::logic::Rating;
use crate::language::text;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum NewMessage {
    /// Shows the levels of this kind.
    Choose(Kind),
    Generate(Kind, Level),
    Generated(Option<(Puzzle, Rating)>, Option<Daily>),
    Starter(usize),
}

pub(crate) fn update(message: NewMessage, session: &mut Session) -> Vec<Command> {
    match message {
        NewMessage::Choose(kind) => {
            session.profile.change_settings(Settings { kind, ..session.settings() });
            Vec::new()
        }
        NewMessage::Generate(kind, level) => generate(Generate { kind, level, seed: session.random() }, None),
        NewMessage::Generated(None, _) => vec![Toast::fault(text!(NewNotFound)).into()],
        NewMessage::Generated(Some((ref puzzle, _)), _) if !session.fetch_games_of(puzzle) => postpone(message),
        NewMessage::Generated(Some((puzzle, rating)), daily) => {
            let title = match (daily, puzzle.rules.kind()) {
                (Some(daily), _) => Title::Daily(daily),
                (None, Some(Kind::Classic) | None) => Title::Generated(Level::of(rating)),
                (None, Some(kind)) => Title::Variant(kind, Level::of(rating)),
            };
            let name = title.into();
            let commands = open::open_board(&Opening { board: BoardState::new(&puzzle), name, daily }, session);
            session.current.set_rating(rating);
            commands
        }
        NewMessage::Starter(index) => {
            let opening = |it: &Starter| Opening { board: BoardState::new(&it.puzzle()), name: it.name(), daily: None };
            STARTERS.get(index).map(|starter| send(OpenMessage::Board(opening(starter).into()))).into_iter().collect()
        }
    }
}

/// The installed app's shortcut.
pub(crate) fn follow_address(fragment: &str) -> Option<Message> {
    (fragment == "new").then(|| Dialog::New.into())
}

pub(crate) fn generate(job: Generate, daily: Option<Daily>) -> Vec<Command> {
    let call = JobCall::new(job, move |made| NewMessage::Generated(made, daily));
    vec![Command::ClearToast, Command::Run(Task::new(Purpose::Opening, text!(NewMaking)), call)]
}

/// That of a paused game must not be seen.
pub(crate) fn preview(starter: &Starter, session: &Session) -> Puzzle {
    let puzzle = starter.puzzle();
    if session.is_hidden(PuzzleId::of(&puzzle)) { puzzle.without_clues() } else { puzzle }
}
