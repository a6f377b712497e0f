//! New puzzles of a level, and the starter boards.

mod job;
mod view;

pub(crate) use job::Generate;
pub(crate) use view::dialog;

use crate::app::features::open;
use crate::app::features::open::OpenMessage;
use crate::app::game::BoardState;
use crate::app::saves::{Daily, PuzzleId, Title};
use crate::app::session::{Opening, STARTERS, Session, Starter};
use crate::app::shell::{Command, JobCall, Purpose, Task, Toast, postpone, send};
use crate::engine::board::Grid;
use crate::engine::generate::Level;
use crate::engine::logic::Rating;
use crate::language::text;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum NewMessage {
    Generate(Level),
    Generated(Option<(Grid, Rating)>, Option<Daily>),
    Starter(usize),
}

pub(crate) fn update(message: NewMessage, session: &mut Session) -> Vec<Command> {
    match message {
        NewMessage::Generate(level) => generate(Generate { level, seed: session.random() }, None),
        NewMessage::Generated(None, _) => vec![Toast::fault(text!(NewNotFound)).into()],
        NewMessage::Generated(Some((givens, _)), _) if !session.fetch_games_of(&givens) => postpone(message),
        NewMessage::Generated(Some((givens, rating)), daily) => {
            let name = daily.map_or(Title::Generated(Level::of(rating)), Title::Daily).into();
            let commands = open::open_board(&Opening { board: BoardState::new(givens), name, daily }, session);
            session.current.set_rating(rating);
            commands
        }
        NewMessage::Starter(index) => {
            let opening = |it: &Starter| Opening { board: BoardState::new(it.grid()), name: it.name(), daily: None };
            STARTERS.get(index).map(|starter| send(OpenMessage::Board(opening(starter).into()))).into_iter().collect()
        }
    }
}

pub(crate) fn generate(job: Generate, daily: Option<Daily>) -> Vec<Command> {
    let call = JobCall::new(job, move |made| NewMessage::Generated(made, daily));
    vec![Command::ClearToast, Command::Run(Task::new(Purpose::Opening, text!(NewMaking)), call)]
}

/// That of a paused game must not be seen.
pub(crate) fn preview(starter: &Starter, session: &Session) -> Grid {
    if session.is_hidden(PuzzleId::of(&starter.grid())) { Grid::EMPTY } else { starter.grid() }
}
