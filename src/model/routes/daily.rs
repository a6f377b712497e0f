//! Opening a day's puzzle, and sharing how the day went.

use super::opening;
use crate::generate::Level;
use crate::jobs::GenerateRated;
use crate::model::current_game::Opening;
use crate::model::daily::{Diary, today};
use crate::model::jobs::Purpose;
use crate::model::{Attachment, Effect, Message, Model, words};

pub(super) fn open(model: &mut Model, day: u32, level: Level) {
    if day > today(model.now) {
        return model.screen.say(Message::plain("That day has not come yet."));
    }
    let date = words::date(day.into());
    let name = if level == Level::Medium { format!("Daily, {date}") } else { format!("Daily {level}, {date}") };
    let job = GenerateRated { level, seed: day.into() };
    model.screen.drop_message();
    model.jobs.start((Purpose::Opening, "Making a puzzle…"), job, Attachment::Nothing, move |model, made| {
        let Some((givens, rating)) = made else { return model.screen.say(Message::fault(opening::NO_PUZZLE)) };
        opening::open_as(model, &Opening { position: &givens.into(), name: &name, daily: Some(day) });
        // The rating tells the day's puzzles apart, so it cannot wait for the background.
        model.current.set_rating(rating);
    });
}

pub(super) fn share(model: &mut Model, day: u32) {
    model.effects.extend(Diary::of(model.current.library()).result(day, today(model.now)).map(Effect::ShareResult));
}

pub(super) fn copied(model: &mut Model, done: bool) {
    model.screen.say(match done {
        true => Message::plain("Your result is copied. Paste it wherever you like."),
        false => Message::fault("The browser would not share or copy your result."),
    });
}
