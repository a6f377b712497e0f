//! A step or a whole solution on its way to other people: as a text for a forum, or as a link.

use super::list::{StepList, runs};
use super::summary::StepSummary;
use crate::app::wording::word;
use crate::engine::board::Position;
use crate::engine::formats;
use crate::engine::formats::Form;
use crate::engine::logic::Family;
use crate::language::{Text, text};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Post {
    /// What it holds, where there is a choice.
    pub(crate) label: Text,
    pub(crate) text: String,
    /// The part after the `#`. Only a solution and its steps can be linked to.
    pub(crate) link: Option<String>,
}

pub(crate) fn post_of_step(position: &Position, step: &StepSummary) -> String {
    format!("[code]\n{}[/code]\n{}\n", formats::write(Form::Candidates, position), line(step))
}

pub(crate) fn post_of_solution(from: &Position, list: &StepList, summary: &Text) -> String {
    let form = if *from == from.puzzle().into() { Form::Line } else { Form::Candidates };
    let mut post = format!("[code]\n{}[/code]\n{}\n\n", formats::write(form, from), word(summary));
    for run in runs(&list.steps) {
        let singles = || list.steps[run.clone()].iter().map(|it| it.notation.as_str()).collect::<Vec<_>>().join(", ");
        post += &match run.len() {
            1 => format!("{}. {}\n", run.end, line(&list.steps[run.start])),
            _ if run.end == list.steps.len() && run.start > 0 => {
                format!("{}-{}. {}\n", run.start + 1, run.end, word(&text!(PostSinglesToTheEnd)))
            }
            _ => format!("{}-{}. {}: {}\n", run.start + 1, run.end, word(&Family::Singles.name()), singles()),
        };
    }
    post
}

fn line(step: &StepSummary) -> String {
    let rating = step.rating.map(|rating| format!(" ({rating})")).unwrap_or_default();
    format!("{}{rating}: {}", word(&step.technique.name()), step.notation)
}
