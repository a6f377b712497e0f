//! A list of steps, line by line.

use super::list::{Browse, StepList, runs};
use super::summary::StepSummary;
use crate::engine::board::Candidate;
use crate::engine::logic::{Rating, Technique};
use crate::language::{Text, text};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StepLine {
    pub(crate) kind: LineKind,
    /// The step that it stands for, or the first of them.
    pub(crate) index: usize,
    pub(crate) label: Text,
    pub(crate) detail: Text,
    pub(crate) rating: Option<Rating>,
    /// Whether the step on show is this one, or is folded into it.
    pub(crate) is_current: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LineKind {
    Step,
    Singles {
        unfolded: bool,
    },
    /// One of an unfolded run.
    Single,
}

impl StepLine {
    /// A solution, with its runs of singles folded. One that is nothing else would fold away whole, and so does not.
    pub(crate) fn of_solution(list: &StepList) -> Vec<Self> {
        let mut lines = Vec::new();
        for run in runs(&list.steps) {
            if run.len() == 1 || run.len() == list.steps.len() {
                lines.extend(run.map(|index| Self::of_step(list, index, LineKind::Step)));
                continue;
            }
            let unfolded = list.is_unfolded(run.start);
            lines.push(Self {
                kind: LineKind::Singles { unfolded },
                index: run.start,
                label: text!(StepsRunOfSingles { first_number: run.start + 1, last_number: run.end }),
                detail: text!(StepCount { count: run.len() }),
                rating: list.steps[run.clone()].iter().filter_map(|step| step.rating).max(),
                is_current: !unfolded && run.contains(&list.index),
            });
            lines.extend(run.filter(|_| unfolded).map(|index| Self::of_step(list, index, LineKind::Single)));
        }
        lines
    }

    /// All that a position offers. That can be hundreds of steps, so only the technique on show lists its own.
    pub(crate) fn of_offers(list: &StepList) -> Vec<Self> {
        let open = list.step().map(|step| step.technique);
        let (mut lines, mut seen) = (Vec::new(), Vec::<Technique>::new());
        for (index, &StepSummary { technique, .. }) in list.steps.iter().enumerate() {
            let line = || Self::of_step(list, index, LineKind::Step);
            if open == Some(technique) {
                lines.push(line());
            } else if !seen.contains(&technique) {
                seen.push(technique);
                let count = list.steps.iter().filter(|it| it.technique == technique).count();
                lines.push(Self { label: technique.name(), detail: text!(StepCount { count }), ..line() });
            }
        }
        lines
    }

    /// What a press on it does.
    pub(crate) fn browse(&self) -> Browse {
        match self.kind {
            LineKind::Singles { .. } => Browse::ToggleSingles(self.index),
            LineKind::Step | LineKind::Single => Browse::Step(self.index),
        }
    }

    fn of_step(list: &StepList, index: usize, kind: LineKind) -> Self {
        let step = &list.steps[index];
        let label = text!(StepsNumbered { number: index + 1, technique: step.technique.name() });
        Self { kind, index, label, detail: effect(step), rating: step.rating, is_current: index == list.index }
    }
}

/// "r1c5 is 8", or "r4c5 is not 6 (+2)".
fn effect(step: &StepSummary) -> Text {
    let candidates = if step.place.is_empty() { &step.remove } else { &step.place };
    let Some(&Candidate { cell, digit }) = candidates.iter().min_by_key(|it| it.cell) else { return Text::EMPTY };
    let effect =
        if step.place.is_empty() { text!(StepsRemoves { cell, digit }) } else { text!(StepsPlaces { cell, digit }) };
    if candidates.len() > 1 { text!(StepsEffectAndMore { effect, number: candidates.len() - 1 }) } else { effect }
}
