//! Opening a day's puzzle, and sharing how the day went.

use super::opening;
use crate::app::jobs::Generate;
use crate::app::model::daily::{Diary, today};
use crate::app::model::{Effect, Message, Model, words};
use crate::engine::generate::Level;

pub(super) fn open(model: &mut Model, day: u32, level: Level) {
    if day > today(model.now) {
        return model.screen.say(Message::plain("That day has not come yet."));
    }
    let date = words::date(day.into());
    let name = if level == Level::Medium { format!("Daily, {date}") } else { format!("Daily {level}, {date}") };
    opening::generate(model, Generate { level, seed: day.into() }, name, Some(day));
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
