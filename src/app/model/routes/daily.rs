//! Opening a day's puzzle, and sharing how the day went.

use super::opening;
use super::storing::{Needs, once_ready};
use crate::app::day::Day;
use crate::app::jobs::Generate;
use crate::app::model::{Effect, Message, Model, daily};
use crate::app::saves::{Daily, Title};
use crate::engine::generate::Level;

pub(super) fn open(model: &mut Model, day: Day, level: Level) {
    if day > model.today {
        return model.screen.say(Message::plain("That day has not come yet."));
    }
    let daily = Daily { day, level };
    opening::generate(model, Generate { level, seed: day.0.into() }, Title::Daily(daily), Some(daily));
}

pub(super) fn share(model: &mut Model, day: Day) {
    once_ready(model, Needs::Index, move |model| {
        model
            .effects
            .extend(daily::result(model.current.library().results(), day, model.today).map(Effect::ShareResult));
    });
}

pub(super) fn copied(model: &mut Model, done: bool) {
    model.screen.say(match done {
        true => Message::plain("Your result is copied. Paste it wherever you like."),
        false => Message::fault("The browser would not share or copy your result."),
    });
}
