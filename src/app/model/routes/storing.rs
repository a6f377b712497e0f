//! The database's answers, and the work that waits for them.

use super::editing;
use crate::app::model::{Effect, Message, Model};
use crate::app::saves::{DatabaseReply, PuzzleId};

/// What has to come from the database before an action can be carried out.
pub(in crate::app::model) enum Needs {
    Games(Vec<PuzzleId>),
    /// The summary of every game, and every win.
    Index,
}

pub(in crate::app::model) type Postponed = (Needs, Box<dyn FnOnce(&mut Model)>);

/// Carries the action out at once if nothing is missing, and else in its turn when the database has answered.
pub(super) fn once_ready(model: &mut Model, needs: Needs, action: impl FnOnce(&mut Model) + 'static) {
    if model.postponed.is_empty() && is_ready(model, &needs) {
        action(model);
    } else {
        model.postponed.push((needs, Box::new(action)));
    }
}

pub(super) fn run_postponed(model: &mut Model) {
    let mut postponed = std::mem::take(&mut model.postponed);
    while model.postponed.is_empty() && postponed.first().is_some_and(|(needs, _)| is_ready(model, needs)) {
        (postponed.remove(0).1)(model);
    }
    model.postponed.append(&mut postponed);
}

fn is_ready(model: &Model, needs: &Needs) -> bool {
    match needs {
        Needs::Games(puzzles) => model.current.library().fetch(puzzles),
        Needs::Index => model.current.library().is_complete(),
    }
}

pub(super) fn receive(model: &mut Model, reply: DatabaseReply) {
    match reply {
        DatabaseReply::Boards(boards) => return model.profile.take_boards(boards),
        DatabaseReply::BoardsRefused => {
            return model.screen.say_too(Message::plain("This list could not be stored for your next visit."));
        }
        DatabaseReply::WriteFailed => model.restores.iter_mut().take(1).for_each(|it| it.last_slice_failed()),
        _ => {}
    }
    let is_elsewhere = matches!(reply, DatabaseReply::WrittenElsewhere(_));
    let keys = model.current.receive(reply);
    let new_draft = keys.iter().filter(|key| model.profile.notice(key)).count() > 0;
    match (new_draft, is_elsewhere) {
        (true, true) => editing::follow_other_tab(model),
        (true, false) => editing::reopen_recovered(model),
        (false, _) => {}
    }
}

pub(super) fn send_requests(model: &mut Model, flush: bool) {
    model.effects.extend(model.storage.take_requests(flush).into_iter().map(Effect::Database));
}
