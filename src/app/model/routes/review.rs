//! Into a game's review, through it and out again. Nothing here changes a board, but what a review gives away of
//! an unfinished game counts as help with it.

use super::storing::{Needs, once_ready};
use crate::app::coach::review::Spoilers;
use crate::app::game::{Aid, Outcome};
use crate::app::jobs::{Approach, FindWayOn, FindWeakSpots, ReviewGame, StepCard};
use crate::app::model::jobs::Purpose;
use crate::app::model::{
    Action, Attachment, Browse, Dialog, Effect, Games, Key, Message, Model, OpenReview, Revisit, View, Walk, Write,
};
use crate::app::saves::{GameId, Record, Summary, hash};
use crate::engine::board::{Candidate, Position};

/// How many games Statistics looks through for stalls. Older ones say little of the player today.
const RECENT_GAMES: usize = 20;

pub(super) fn revisit(model: &mut Model, revisit: Revisit) {
    match revisit {
        Revisit::CurrentGame => open(model, model.current.saved().id(), Spoilers::Unwanted),
        Revisit::Game(id, spoilers) => {
            once_ready(model, Needs::Games(vec![id.puzzle]), move |model| open(model, id, spoilers))
        }
        Revisit::Frame(frame) => show(model, |open| Some(View::Replay(frame.min(open.last_frame())))),
        Revisit::Moment(index) => retry(model, index),
        Revisit::ShowStep => find_way(model),
        Revisit::Close => close(model),
    }
}

/// A digit is an answer, and Undo and Redo go through the replay.
pub(super) fn write(model: &mut Model, write: Write) {
    let Some(open) = model.screen.review() else { return };
    match (write, &open.view) {
        (Write::Undo, &View::Replay(frame)) => revisit(model, Revisit::Frame(frame.saturating_sub(1))),
        (Write::Redo, &View::Replay(frame)) => revisit(model, Revisit::Frame(frame + 1)),
        (Write::Keypad(Key::Digit(digit)) | Write::Keyboard(Key::Digit(digit)), &View::Retry(index, _)) => {
            match open.mark(Candidate::new(model.input.cursor(), digit)) {
                None => model.screen.announce("That cell is filled. Choose an empty one."),
                answer => show(model, |_| Some(View::Retry(index, answer))),
            }
        }
        (Write::Keypad(_) | Write::Keyboard(_) | Write::Zero | Write::Delete | Write::Undo, &View::Retry(index, _)) => {
            show(model, |_| Some(View::Retry(index, None)));
        }
        _ => {}
    }
}

pub(super) fn browse(model: &mut Model, browse: Browse) {
    if model.screen.review().is_some()
        && let Some(OpenReview { view: View::Way(_, walk), .. }) = model.screen.review_mut()
    {
        walk.browse(browse, model.now);
    }
}

/// From a moment to the replay, and from there to the game.
pub(super) fn back(model: &mut Model) {
    match model.screen.review().map(|open| open.moment().map(|(_, moment)| moment.frame)) {
        Some(Some(frame)) => revisit(model, Revisit::Frame(frame)),
        Some(None) => close(model),
        None => {}
    }
}

pub(super) fn settle(model: &mut Model) {
    // Another tab can pause the game that is under review.
    if model.screen.review().is_some_and(|open| model.is_paused(open.game.puzzle)) {
        model.screen.back_to_game();
    }
    if model.screen.dialog() != Some(Dialog::Statistics) {
        model.screen.set_weak_spots(None);
    } else if model.screen.weak_spots().is_none() && model.jobs.takes_offers(model.now) {
        // What held the player up in a game that is still open would be a free hint.
        let over = model.current.library().index().games().into_iter().filter(|game| game.outcome != Outcome::Open);
        let ids: Vec<GameId> = over.take(RECENT_GAMES).map(Summary::id).collect();
        if !model.current.library().fetch(&ids.iter().map(|id| id.puzzle).collect::<Vec<_>>()) {
            return;
        }
        let games = model
            .current
            .with_library(|library| ids.iter().filter_map(|&id| library.load(id, None)).collect::<Vec<_>>());
        let job = FindWeakSpots(games.iter().map(|loaded| loaded.saved.to_record()).collect());
        model.jobs.offer(model.now, job, |model, spots| model.screen.set_weak_spots(Some(spots)));
    }
}

fn open(model: &mut Model, game: GameId, spoilers: Spoilers) {
    let is_current = game == model.current.saved().id();
    let saved = match is_current {
        true => Some(model.current.saved().clone()),
        false => model.current.with_library(|library| library.load(game, None)).map(|loaded| loaded.saved),
    };
    let Some(saved) = saved else { return model.screen.say(Message::plain("That game is no longer stored.")) };
    if model.is_paused(game.puzzle) {
        let message =
            Message::plain("A game of this puzzle is paused, and its board stays hidden until you resume it.");
        return model.screen.say(match saved.is_paused() {
            true => message.offer("Go to the game", Action::Games(Games::Resume(game))),
            false => message,
        });
    }
    let (name, level) = (saved.name().to_string(), saved.level());
    let finding = finding("mistakes", &saved.game.sheet().lying(false).position());
    let job = ReviewGame { record: saved.to_record(), spoilers };
    model.screen.drop_message();
    model.jobs.start((Purpose::Opening, "Looking back…"), job, Attachment::Nothing, move |model, review| {
        let Some(review) = review else { return model.screen.say(Message::fault("This game could not be read.")) };
        if spoilers == Spoilers::Wanted {
            count_finding(model, game, Aid::Review, finding);
        }
        model.screen.announce(&format!("Review of {name}. {}", review.summary));
        let view = View::Replay(review.frames.len().saturating_sub(1));
        model.screen.start_review(OpenReview { game, name, level, review: review.into(), view });
        model.input.let_go();
        model.effects.push(Effect::FocusBoard);
    });
}

/// What tells one thing that a review gives away from another. Sparse notes change neither.
fn finding(kind: &str, position: &Position) -> u32 {
    let struck: String = position.struck.iter().map(|it| format!("{}{}", it.digit, it.cell)).collect();
    hash(format!("{kind}{}{struck}", position.grid()).as_bytes()) as u32
}

fn count_finding(model: &mut Model, game: GameId, aid: Aid, finding: u32) {
    once_ready(model, Needs::Games(vec![game.puzzle]), move |model| model.current.count_finding(game, aid, finding));
}

fn close(model: &mut Model) {
    model.jobs.cancel(&[Purpose::Opening]);
    model.screen.back_to_game();
    model.screen.announce("Back at the game.");
    model.effects.push(Effect::FocusBoard);
}

fn show(model: &mut Model, view: impl FnOnce(&OpenReview) -> Option<View>) {
    if let Some(open) = model.screen.review_mut()
        && let Some(view) = view(open)
    {
        open.view = view;
    }
}

fn retry(model: &mut Model, index: usize) {
    show(model, |open| open.moments().get(index).map(|_| View::Retry(index, None)));
    let start = |open: &OpenReview| open.moment()?.1.cell.or((!open.sheet().grid().filled()).first());
    if let Some(cell) = model.screen.review().and_then(start) {
        model.input.move_to(cell);
        model.effects.push(Effect::FocusBoard);
    }
}

fn find_way(model: &mut Model) {
    let Some(open) = model.screen.review() else { return };
    let Some((index, moment)) = open.moment() else { return };
    let (from, shown) = (open.sheet().position(), (open.game, open.view.clone()));
    let job = FindWayOn { position: from.clone(), near: moment.cell };
    // It is no help with the current game, whose pause or moves must not call it off.
    model.jobs.start((Purpose::Opening, "Looking for the step…"), job, Attachment::Nothing, move |model, steps| {
        if model.screen.review().is_none_or(|open| open.game != shown.0 || open.view != shown.1) {
            return;
        }
        let Some(hardest) = StepCard::hardest_technique(&steps) else {
            return model.screen.say(Message::plain("Reasoning reaches no digit from here."));
        };
        count_finding(model, shown.0, Aid::Hint(hardest), finding("step", &from));
        show(model, |_| Some(View::Way(index, Walk::new(from, steps, Approach::Short))));
    });
}
