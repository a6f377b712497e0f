//! A list of steps, line by line.

use crate::app::jobs::{Approach, StepCard};
use crate::app::model::screen::runs;
use crate::app::model::{Browse, Guide, Tour, Walk, post, words};
use crate::engine::logic::{Rating, Technique};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StepList {
    pub(crate) lines: Vec<Line>,
    /// The step whose line is to be brought into view.
    pub(crate) in_view: usize,
    /// Whether a small screen shows the list, in place of the step's text.
    pub(crate) listing: bool,
    pub(crate) way: Option<WayBar>,
}

/// What goes for a solution as a whole.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WayBar {
    pub(crate) summary: String,
    pub(crate) approach: Approach,
    pub(crate) hardest: usize,
}

impl StepList {
    pub(super) fn of(guide: &Guide) -> Option<Self> {
        let (tour, lines, way) = match guide {
            Guide::Steps(tour) => (tour, Line::of_offers(tour), None),
            &Guide::Walk(Walk { ref tour, approach, .. }) => {
                let way =
                    WayBar { summary: post::summary(&tour.steps), approach, hardest: tour.hardest().unwrap_or(0) };
                (tour, Line::of_way(tour), Some(way))
            }
            _ => return None,
        };
        Some(Self { lines, in_view: tour.in_view, listing: tour.listing, way })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line {
    pub(crate) kind: LineKind,
    /// The step that it stands for, or the first of them.
    pub(crate) index: usize,
    pub(crate) label: String,
    pub(crate) detail: String,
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

impl Line {
    /// A solution, with its runs of singles folded. One that is nothing else would fold away whole, and so does not.
    pub(crate) fn of_way(tour: &Tour) -> Vec<Self> {
        let mut lines = Vec::new();
        for run in runs(&tour.steps) {
            if run.len() == 1 || run.len() == tour.steps.len() {
                lines.extend(run.map(|index| Self::of_step(tour, index, LineKind::Step)));
                continue;
            }
            let unfolded = tour.is_unfolded(run.start);
            lines.push(Self {
                kind: LineKind::Singles { unfolded },
                index: run.start,
                label: format!("{}–{}. Singles", run.start + 1, run.end),
                detail: words::count(run.len(), "step"),
                rating: tour.steps[run.clone()].iter().filter_map(|step| step.rating).max(),
                is_current: !unfolded && run.contains(&tour.index),
            });
            lines.extend(run.filter(|_| unfolded).map(|index| Self::of_step(tour, index, LineKind::Single)));
        }
        lines
    }

    /// All that a position offers. That can be hundreds of steps, so only the technique on show lists its own.
    pub(crate) fn of_offers(tour: &Tour) -> Vec<Self> {
        let open = tour.step().map(|step| step.technique);
        let (mut lines, mut seen) = (Vec::new(), Vec::<Technique>::new());
        for (index, &StepCard { technique, .. }) in tour.steps.iter().enumerate() {
            let line = || Self::of_step(tour, index, LineKind::Step);
            if open == Some(technique) {
                lines.push(line());
            } else if !seen.contains(&technique) {
                seen.push(technique);
                let count = tour.steps.iter().filter(|it| it.technique == technique).count();
                lines.push(Self { label: technique.name().to_owned(), detail: words::count(count, "step"), ..line() });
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

    fn of_step(tour: &Tour, index: usize, kind: LineKind) -> Self {
        let step = &tour.steps[index];
        let label = format!("{}. {}", index + 1, step.technique.name());
        Self { kind, index, label, detail: effect(step), rating: step.rating, is_current: index == tour.index }
    }
}

/// "r1c5 is 8", or "r4c5 is not 6 (+2)".
fn effect(step: &StepCard) -> String {
    let (verb, candidates) = if step.place.is_empty() { ("is not", &step.remove) } else { ("is", &step.place) };
    let Some(first) = candidates.iter().min_by_key(|it| it.cell) else { return String::new() };
    let more = if candidates.len() > 1 { format!(" (+{})", candidates.len() - 1) } else { String::new() };
    format!("{} {verb} {}{more}", first.cell, first.digit)
}
