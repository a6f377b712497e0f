//! Show how: the walk through a solution, from the player's position or from a link's.

use super::help::{ask, explain, no_solution};
use super::settling;
use crate::app::game::{Aid, Author, Game};
use crate::app::jobs::{Approach, ShowHow, Standing, Way};
use crate::app::model::bookmark::Bookmark;
use crate::app::model::jobs::Purpose;
use crate::app::model::{Attachment, Guide, Message, Model, Walk, words};
use crate::app::saves::Settings;
use crate::engine::board::Position;

const WORKING: &str = "Working out the steps…";

pub(super) fn show_how(model: &mut Model) {
    let approach = if model.profile.settings().easiest_first { Approach::EasiestFirst } else { Approach::Short };
    begin(model, before_the_end(model.current.game()), Bookmark { approach, at: None });
}

/// The link's puzzle has just been opened. Its game may stand anywhere, and is left there.
pub(super) fn follow(model: &mut Model, position: &Position, bookmark: Bookmark) {
    // The change of game would otherwise call the job off, and so would a pause.
    settling::hear_news(model);
    if model.current.is_paused() {
        model.current.set_paused(false);
    }
    begin(model, position.into(), bookmark);
}

/// The walk on show stays until the other is ready, and the two count as one hint.
pub(super) fn change_approach(model: &mut Model, approach: Approach) {
    let Some(walk) = model.screen.walk() else { return };
    let (standing, is_shown) = (Standing::from(&*walk.from), walk.approach == approach);
    if is_shown {
        return model.jobs.cancel(&[Purpose::Help]);
    }
    model.jobs.start((Purpose::Help, WORKING), ShowHow(standing, approach), Attachment::Nothing, move |model, way| {
        if let (Some(Way { from, steps, .. }), Some(Guide::Walk(walk))) = (way, model.screen.guide_mut()) {
            walk.change_to(Walk::new(from, steps, approach));
            let easiest_first = approach == Approach::EasiestFirst;
            model.profile.change_settings(Settings { easiest_first, ..model.profile.settings() });
        }
    });
}

fn begin(model: &mut Model, standing: Standing, bookmark: Bookmark) {
    ask(model, WORKING, ShowHow(standing, bookmark.approach), move |model, way| match way {
        Some(Way { from, mended, steps }) => {
            let index = bookmark.index_in(&steps);
            explain(model, Aid::ShowHow, Guide::Walk(Walk::new(from, steps, bookmark.approach).at(index)));
            if !mended.is_empty() {
                let text =
                    format!("This way leaves out what is wrong in {}. Your game is unchanged.", words::cells(mended));
                model.screen.say(Message::plain(&text));
            }
        }
        None => model.screen.say(no_solution(model)),
    });
}

/// Where the player stood before Finish, or at the start of a game that they have won.
fn before_the_end(game: &Game) -> Standing {
    let done = game.history().done();
    if done.last().is_some_and(|made| made.edits().iter().any(|it| it.change.author() == Some(Author::Solver))) {
        let mut earlier = game.clone();
        earlier.go_to(done.len() - 1);
        Standing::from(&earlier)
    } else if game.sheet().grid().is_solved() {
        let start = game.sheet_after(0).lying(game.sheet().is_rotated()).position();
        Standing::from(&if start.grid().is_solved() { start.givens.into() } else { start })
    } else {
        Standing::from(game)
    }
}
