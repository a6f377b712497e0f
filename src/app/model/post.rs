//! A step or a whole solution on its way to other people: as a text for a forum, or as a link.

use super::bookmark::Bookmark;
use super::screen::{Guide, Walk, runs};
use super::{Excerpt, words};
use crate::app::jobs::StepCard;
use crate::engine::board::Position;
use crate::engine::formats::{self, Form};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Post {
    /// What it holds, which is the step where there is no whole way, and the way where no step is on show.
    pub(crate) excerpt: Excerpt,
    pub(crate) has_choice: bool,
    pub(crate) text: String,
    /// The part after the `#`. Only a solution and its steps can be linked to.
    pub(crate) link: Option<String>,
}

impl Post {
    /// `game` is the position that a list of steps is about.
    pub(super) fn of(guide: &Guide, wanted: Excerpt, game: &Position) -> Option<Self> {
        let (walk, step) = match guide {
            Guide::Walk(walk) => (walk, walk.tour.step()),
            Guide::Steps(tour) => {
                let text = of_step(game, tour.step()?);
                return Some(Self { excerpt: Excerpt::Step, has_choice: false, text, link: None });
            }
            _ => return None,
        };
        let has_choice = step.is_some();
        let (excerpt, text, at) = match step.filter(|_| wanted == Excerpt::Step) {
            Some(step) => (Excerpt::Step, of_step(&walk.sheet().position(), step), step.first_effect()),
            None => (Excerpt::Way, of_way(walk), None),
        };
        let link = Some(formats::write_link(&walk.from) + &Bookmark { approach: walk.approach, at }.fields());
        Some(Self { excerpt, has_choice, text, link })
    }
}

fn of_step(position: &Position, step: &StepCard) -> String {
    format!("[code]\n{}[/code]\n{}\n", formats::write(Form::Candidates, position), line(step))
}

fn of_way(Walk { from, tour, .. }: &Walk) -> String {
    let form = if **from == from.givens.into() { Form::Line } else { Form::Candidates };
    let mut post = format!("[code]\n{}[/code]\n{}\n\n", formats::write(form, from), summary(&tour.steps));
    for run in runs(&tour.steps) {
        let singles = || tour.steps[run.clone()].iter().map(|it| it.notation.as_str()).collect::<Vec<_>>().join(", ");
        post += &match run.len() {
            1 => format!("{}. {}\n", run.end, line(&tour.steps[run.start])),
            _ if run.end == tour.steps.len() && run.start > 0 => {
                format!("{}-{}. Singles to the end\n", run.start + 1, run.end)
            }
            _ => format!("{}-{}. Singles: {}\n", run.start + 1, run.end, singles()),
        };
    }
    post
}

fn line(step: &StepCard) -> String {
    let rating = step.rating.map(|rating| format!(" ({rating})")).unwrap_or_default();
    format!("{}{rating}: {}", step.technique.name(), step.notation)
}

/// "52 steps, 6 advanced, rated up to 8.3."
pub(super) fn summary(steps: &[StepCard]) -> String {
    let reasoned = || steps.iter().filter(|step| step.rating.is_some());
    let advanced = match reasoned().filter(|step| step.technique.is_advanced()).count() {
        0 => String::new(),
        advanced => format!(", {advanced} advanced"),
    };
    let hardest = reasoned().filter_map(|step| step.rating).max().map(|rating| format!(", rated up to {rating}"));
    format!("{}{advanced}{}.", words::count(steps.len(), "step"), hardest.unwrap_or_default())
}
