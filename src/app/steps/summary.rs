use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::app::worker;
use crate::engine::board::Candidate;
use crate::engine::logic::{Explanation, Rating, Step, Technique};

/// A step in a list. A solution can hold megabytes of proofs, so each explanation stays packed until it is shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StepSummary {
    pub(crate) technique: Technique,
    /// Search is no reasoning, and has none.
    pub(crate) rating: Option<Rating>,
    /// As forums write it.
    pub(crate) notation: String,
    /// Whether that is Eureka, which is worth showing beside the text.
    pub(crate) is_chained: bool,
    pub(crate) place: Vec<Candidate>,
    pub(crate) remove: Vec<Candidate>,
    explanation: ByteBuf,
}

impl StepSummary {
    pub(crate) fn of_each(steps: &[Step]) -> Vec<Self> {
        let summary = |step: &Step| {
            let whole = step.explanation();
            let explanation = ByteBuf::from(worker::encode(&whole));
            Self {
                technique: whole.technique,
                rating: (whole.technique != Technique::Search).then_some(whole.rating),
                notation: step.notation(),
                is_chained: step.is_chained(),
                place: whole.place,
                remove: whole.remove,
                explanation,
            }
        };
        steps.iter().map(summary).collect()
    }

    pub(crate) fn hardest_technique(steps: &[Self]) -> Option<Technique> {
        steps.iter().max_by_key(|step| step.rating).map(|step| step.technique)
    }

    pub(crate) fn first_effect(&self) -> Option<Candidate> {
        self.place.iter().chain(&self.remove).next().copied()
    }

    pub(crate) fn explanation(&self) -> Option<Explanation> {
        worker::decode(&self.explanation)
    }
}
