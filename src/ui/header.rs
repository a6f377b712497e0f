//! The bar on top, and the line that names the puzzle.

use yew::prelude::*;

use super::View;
use super::icons::Icon;
use super::widgets::{element, text};
use crate::game::Outcome;
use crate::generate::Level;
use crate::jobs::Verdict;
use crate::model::{Action, Activity, Dialog};

impl View<'_> {
    pub(super) fn header(&self) -> Html {
        let opener = |label, icon, dialog| {
            self.button(label, Action::Show(dialog)).icon(icon).class("tool").with("aria-haspopup", "dialog").done()
        };
        let parts = vec![
            text("h1", "", "Nonet"),
            opener("New", Icon::NEW, Dialog::New),
            opener("Open", Icon::OPEN, Dialog::Open),
            opener("Games", Icon::GAMES, Dialog::GAMES),
            element("div", "standing", vec![self.level(), self.clock()]),
            opener("Menu", Icon::MENU, Dialog::Menu),
        ];
        element("header", "", parts)
    }

    fn level(&self) -> Html {
        match (&self.model.activity, self.model.verdict, self.model.current.rating) {
            (Activity::Editing(_), ..) => text("span", "level", "Editing"),
            (_, Some(Verdict::None | Verdict::Many), _) => text("span", "level", "Unrated"),
            (_, _, Some(rating)) => level_badge(Level::of(rating)),
            _ => text("span", "level", "…"),
        }
    }

    fn clock(&self) -> Html {
        let (model, game) = (self.model, self.model.game());
        let time = if model.settings.clock { game.clock.to_string() } else { String::new() };
        let (icon, name) = match model.activity {
            Activity::Paused => (Icon::PLAY, "Continue"),
            _ => (Icon::PAUSE, "Pause"),
        };
        let running = game.outcome() == Outcome::Open && !matches!(model.activity, Activity::Editing(_));
        let pause = self.icon_button(icon, name, Action::Pause).enabled(running).done();
        html! { <><span class="clock" role="timer" aria-label="Clock">{ time }</span>{ pause }</> }
    }

    pub(super) fn caption(&self) -> Html {
        let model = self.model;
        let (name, grade) = match (&model.activity, &model.grade, model.verdict) {
            (Activity::Editing(_), ..) => ("Editing the givens", String::new()),
            (_, _, Some(Verdict::None)) => (model.current.name(), "No solution".to_owned()),
            (_, _, Some(Verdict::Many)) => (model.current.name(), "Several solutions".to_owned()),
            (_, Some(grade), _) => {
                (model.current.name(), format!("Hardest step: {} ({})", grade.technique, grade.rating))
            }
            _ => (model.current.name(), String::new()),
        };
        element("p", "caption", vec![text("strong", "", name), text("span", "", &grade)])
    }
}

pub(super) fn level_badge(level: Level) -> Html {
    const CLASSES: [&str; 5] = ["level easy", "level medium", "level hard", "level expert", "level master"];
    text("span", CLASSES[level as usize], level.name())
}
