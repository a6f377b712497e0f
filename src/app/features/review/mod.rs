//! Looking back over a game. Nothing here changes a board, but what a review gives away of an unfinished game counts
//! as help with it.

mod analysis;
mod chart;
mod job;
mod screen;
mod state;
#[cfg(test)]
mod tests;
mod view;

use std::rc::Rc;

use analysis::Review;
pub(crate) use analysis::{Spoilers, WeakSpot, weak_spots};
pub(crate) use job::{FindNextDigit, ReviewGame};
pub(crate) use state::OpenReview;
use state::ReviewView;

use crate::app::board::Key;
use crate::app::features::games::GamesMessage;
use crate::app::game::HelpKind;
use crate::app::saves::{GameId, Record};
use crate::app::session::Session;
use crate::app::shell::{Command, FOCUS_BOARD, JobCall, Purpose, Stage, Task, Toast, announce, postpone, say};
use crate::app::steps::{Browse, StepList, StepSummary};
use crate::engine::board::{Candidate, Cell};
use crate::language::text;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ReviewMessage {
    CurrentGame,
    Game(GameId, Spoilers),
    Analysed(GameId, Spoilers, Option<Rc<Review>>),
    /// Goes to this place in the replay.
    Frame(usize),
    /// Opens a moment's position, to be tried again.
    Moment(usize),
    /// This key, in the selected cell.
    Answer(Key),
    ShowStep,
    /// For the moment with this index.
    StepsFound(usize, Vec<StepSummary>),
    Browse(Browse),
}

pub(crate) fn update(open: Option<&mut OpenReview>, message: ReviewMessage, session: &mut Session) -> Vec<Command> {
    match (message, open) {
        (ReviewMessage::CurrentGame, _) => analyse(session.saved().id(), Spoilers::Unwanted, session),
        (message @ (ReviewMessage::Game(game, _) | ReviewMessage::Analysed(game, ..)), _)
            if !session.library().fetch(&[game.puzzle]) =>
        {
            postpone(message)
        }
        (ReviewMessage::Game(game, spoilers), _) => analyse(game, spoilers, session),
        (ReviewMessage::Analysed(_, _, None), _) => vec![Toast::fault(text!(ReviewUnreadable)).into()],
        (ReviewMessage::Analysed(game, spoilers, Some(review)), _) => show(game, spoilers, review, session),
        (_, None) => vec![],

        (ReviewMessage::Frame(frame), Some(open)) => {
            open.view = ReviewView::Replay(frame.min(open.last_frame()));
            vec![Command::ClearToast]
        }
        (ReviewMessage::Moment(index), Some(open)) => {
            let Some(cell) = open.moments().get(index).map(|moment| moment.cell) else { return vec![] };
            open.view = ReviewView::Retry(index, None);
            session.input.move_to(cell.or(open.board().empty_cells().first()).unwrap_or_default());
            vec![Command::ClearToast, FOCUS_BOARD]
        }
        (ReviewMessage::Answer(key), Some(open)) => answer(open, key, session.input.cursor()),
        (ReviewMessage::ShowStep, Some(open)) => {
            let Some((index, moment)) = open.moment() else { return vec![] };
            let job = FindNextDigit { position: open.board().position(), near: moment.cell };
            // It is no help with the current game, whose pause or moves must not call it off.
            let task = Task::new(Purpose::Opening, text!(ReviewFindingStep));
            vec![Command::Run(task, JobCall::new(job, move |steps| ReviewMessage::StepsFound(index, steps)))]
        }
        (message @ ReviewMessage::StepsFound(..), Some(open)) if !session.library().fetch(&[open.game.puzzle]) => {
            postpone(message)
        }
        (ReviewMessage::StepsFound(index, _), Some(open)) if open.moment().is_none_or(|shown| shown.0 != index) => {
            vec![]
        }
        (ReviewMessage::StepsFound(index, steps), Some(open)) => {
            let Some(hardest) = StepSummary::hardest_technique(&steps) else {
                return vec![say(text!(ReviewNoStep))];
            };
            session.current.count_finding(open.game, HelpKind::Hint(hardest), &open.board().position());
            open.view = ReviewView::Steps(index, StepList::new(steps));
            vec![]
        }
        (ReviewMessage::Browse(browse), Some(open)) => {
            if let ReviewView::Steps(_, list) = &mut open.view {
                list.browse(browse, list.steps.len().saturating_sub(1));
            }
            vec![]
        }
    }
}

fn analyse(game: GameId, spoilers: Spoilers, session: &mut Session) -> Vec<Command> {
    let Some(saved) = session.current.load(game) else { return vec![say(text!(ReviewGameGone))] };
    if session.is_hidden(game.puzzle) {
        let toast = Toast::plain(text!(ReviewPaused));
        return vec![
            if saved.is_paused() { toast.offer(text!(ReviewGoToGame), GamesMessage::Resume(game)) } else { toast }
                .into(),
        ];
    }
    let on_reply = move |review: Option<Review>| ReviewMessage::Analysed(game, spoilers, review.map(Rc::new));
    let call = JobCall::new(ReviewGame { record: saved.to_record(), spoilers }, on_reply);
    vec![Command::ClearToast, Command::Run(Task::new(Purpose::Opening, text!(ReviewPreparing)), call)]
}

fn show(game: GameId, spoilers: Spoilers, review: Rc<Review>, session: &mut Session) -> Vec<Command> {
    let Some(saved) = session.current.load(game) else { return vec![say(text!(ReviewGameGone))] };
    if spoilers == Spoilers::Wanted {
        session.current.count_finding(game, HelpKind::Review, &saved.game.board().oriented(false).position());
    }
    let (name, view) = (saved.name().text(), ReviewView::Replay(review.frames.len().saturating_sub(1)));
    let announcement = announce(text!(ReviewOpened { name: name.clone() }).then(review.summary.clone()));
    vec![
        Command::Open(Stage::Review(OpenReview { game, name, level: saved.level(), review, view }.into())),
        announcement,
        FOCUS_BOARD,
    ]
}

fn answer(open: &mut OpenReview, key: Key, cell: Cell) -> Vec<Command> {
    let ReviewView::Retry(index, _) = open.view else { return Vec::new() };
    let answer = match key {
        Key::Erase => None,
        Key::Digit(digit) => match open.mark(Candidate::new(cell, digit)) {
            None => return vec![announce(text!(ReviewCellFilled))],
            answer => answer,
        },
    };
    open.view = ReviewView::Retry(index, answer);
    vec![Command::ClearToast]
}
