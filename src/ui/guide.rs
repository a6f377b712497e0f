//! Hints, lists of steps and the walk through a solution.

use yew::prelude::*;

use super::View;
use super::icons::Icon;
use super::widgets::{element, text};
use crate::board::Candidate;
use crate::jobs::{Slips, StepCard};
use crate::logic::Explanation;
use crate::model::{Action, Guide, Help, Teaching, Tour, Write, words};

/// A position can offer thousands of steps; the list holds those around the one on show.
const LISTED_STEPS: usize = 90;

impl View<'_> {
    /// The explanation, and the list that goes below it.
    pub(super) fn guide(&self, guide: &Guide) -> (Html, Html) {
        let primary = |label, help| self.button(label, Action::Help(help)).class("primary").done();
        let (mut parts, list) = match guide {
            Guide::Nudge(Teaching { lesson, .. }) => {
                let words = element(
                    "p",
                    "",
                    vec![text("strong", "", &lesson.technique), Html::from(format!(". {}", lesson.nudge))],
                );
                let parts = vec![words, primary("Show me", Help::Hint), self.dismiss("Close the explanation")];
                return (element("div", "card guide inline", parts), Html::default());
            }
            Guide::Hint(teaching) => (self.teaching(teaching, vec![primary("Apply", Help::Apply)]), Html::default()),
            Guide::Slips { slips, before } => (self.slips(slips, *before), Html::default()),
            Guide::Choice(cell, digits) => {
                let words = format!(
                    "This board has several solutions, and reasoning ends here. {cell} can be {}; each leads to one.",
                    words::list(*digits, "or")
                );
                let choose = |digit| Action::Help(Help::Choose(Candidate::new(*cell, digit)));
                let choices = digits.iter().map(|digit| self.button(&format!("Take {digit}"), choose(digit)).done());
                (
                    vec![
                        text("h2", "", "A choice is needed"),
                        text("p", "", &words),
                        element("div", "actions", choices.collect()),
                    ],
                    Html::default(),
                )
            }
            Guide::Steps(tour) => (self.tour(tour, primary("Apply", Help::Apply)), self.steps(tour, true)),
            Guide::Walk { tour, playing, .. } => {
                let (icon, label) = if playing.is_some() { (Icon::PAUSE, "Stop") } else { (Icon::PLAY, "Play") };
                let play = self.button(label, Action::Help(Help::ToggleAutoplay)).icon(icon).class("primary").done();
                (self.tour(tour, play), self.steps(tour, false))
            }
        };
        parts.push(self.dismiss("Close the explanation"));
        let class = if matches!(guide, Guide::Hint(_)) { "card guide hint" } else { "card guide" };
        (element("div", class, parts), list)
    }

    fn teaching(&self, Teaching { lesson, link }: &Teaching, mut actions: Vec<Html>) -> Vec<Html> {
        let show = |link| Action::Help(Help::ShowLink(link));
        let links = lesson.proof.len();
        let (words, proof) = match link.and_then(|index| Some((index, lesson.proof.get(index)?))) {
            Some((index, frame)) => {
                let (back, next) = (show(index.checked_sub(1)), show(Some(index + 1)));
                let stepper = vec![
                    self.icon_button(Icon::BACK, "Previous link", back).done(),
                    text("span", "", &format!("Link {} of {}", words::number(index + 1), words::number(links))),
                    self.icon_button(Icon::FORWARD, "Next link", next).done(),
                    self.button("Whole step", show(None)).done(),
                ];
                (&frame.text, element("div", "actions", stepper))
            }
            None => {
                if links > 1 {
                    actions.push(self.button("Link by link", show(Some(0))).done());
                }
                (&lesson.text, Html::default())
            }
        };
        vec![heading(lesson), element("div", "actions", actions), proof, text("p", "", words), how_it_works(lesson)]
    }

    fn tour(&self, tour: &Tour, main: Html) -> Vec<Html> {
        let (index, count) = (tour.index, tour.steps.len());
        let go = |icon, name, to: usize| {
            self.icon_button(icon, name, Action::Help(Help::ShowStep(to))).enabled(to != index).done()
        };
        let actions = vec![
            go(Icon::BACK, "Previous step", index.saturating_sub(1)),
            text("span", "", &format!("{} of {count}", count.min(index + 1))),
            go(Icon::FORWARD, "Next step", count.min(index + 1)),
            main,
        ];
        match &tour.shown {
            Some(teaching) => self.teaching(teaching, actions),
            None => {
                let words = format!("That is all of it: {}.", words::count(count, "step"));
                vec![
                    text("h2", "", "The end"),
                    element("div", "actions", actions),
                    Html::default(),
                    text("p", "", &words),
                ]
            }
        }
    }

    /// `folded` lists only the first step of each technique but the one on show, for a position offers hundreds.
    fn steps<'a>(&self, tour: &'a Tour, folded: bool) -> Html {
        // It moves in whole pages, so that the list does not shift under the pointer.
        let first = (tour.index / (LISTED_STEPS / 3)).saturating_sub(1) * (LISTED_STEPS / 3);
        let open = tour.steps.get(tour.index).map(|step| &step.technique);
        let mut seen = Vec::new();
        let item = |(index, step): (usize, &'a StepCard)| {
            let name = &step.technique;
            let (label, detail) = if !folded || open == Some(name) {
                (first..first + LISTED_STEPS)
                    .contains(&index)
                    .then(|| (format!("{}. {name}", index + 1), effect(step)))?
            } else if seen.contains(&name) {
                return None;
            } else {
                seen.push(name);
                (name.clone(), words::count(tour.steps.iter().filter(|it| it.technique == *name).count(), "step"))
            };
            let button = self.button(&label, Action::Help(Help::ShowStep(index))).child(text("small", "", &detail));
            let current = if index == tour.index { "step" } else { "false" };
            Some(element("li", "", vec![button.with("aria-current", current).done()]))
        };
        element("ol", "steps", tour.steps.iter().enumerate().filter_map(item).collect())
    }

    fn slips(&self, Slips { entries, struck }: &Slips, before: Option<usize>) -> Vec<Html> {
        let mut words = match entries.len() {
            0 => String::new(),
            1 => format!("The digit in {} is wrong. ", words::cells(*entries)),
            _ => format!("The digits in {} are wrong. ", words::cells(*entries)),
        };
        if !struck.is_empty() {
            let cells = words::cells(struck.iter().map(|it| it.cell).collect());
            words += &format!("The right digit has been struck out in {cells}.");
        }
        let one = entries.len() + struck.len() == 1;
        let back = before.map(|done| {
            let label = if one { "Go back to before it" } else { "Go back to before them" };
            self.button(label, Action::Write(Write::GoTo(done))).class("primary").done()
        });
        let mend =
            self.button(if one { "Just take it out" } else { "Just take them out" }, Action::Help(Help::MendSlips));
        let actions = element("div", "actions", back.into_iter().chain([mend.done()]).collect());
        vec![text("h2", "", if one { "A mistake" } else { "Mistakes" }), text("p", "", &words), actions]
    }
}

fn heading(lesson: &Explanation) -> Html {
    element("h2", "", vec![Html::from(&lesson.technique), text("small", "", &format!(" {}", lesson.rating))])
}

fn how_it_works(lesson: &Explanation) -> Html {
    element("details", "", vec![text("summary", "", "How it works"), text("p", "", &lesson.how_it_works)])
}

/// "r1c5 is 8", or "r4c5 is not 6 (+2)".
fn effect(step: &StepCard) -> String {
    let (verb, candidates) = if step.place.is_empty() { ("is not", &step.remove) } else { ("is", &step.place) };
    match &candidates[..] {
        [] => String::new(),
        [only] => format!("{} {verb} {}", only.cell, only.digit),
        [first, rest @ ..] => format!("{} {verb} {} (+{})", first.cell, first.digit, rest.len()),
    }
}
