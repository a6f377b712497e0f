use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{decode, encode};
use crate::board::Candidate;
use crate::logic::{Explanation, Step, Technique};

/// A step in a list. A solution can hold megabytes of proofs, so each explanation stays packed until it is shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StepCard {
    pub(crate) technique: Technique,
    pub(crate) place: Vec<Candidate>,
    pub(crate) remove: Vec<Candidate>,
    explanation: ByteBuf,
}

impl StepCard {
    pub(super) fn of_each(steps: &[Step]) -> Vec<Self> {
        let card = |step: &Step| {
            let whole = step.explanation();
            let explanation = ByteBuf::from(encode(&whole));
            Self { technique: whole.technique, place: whole.place, remove: whole.remove, explanation }
        };
        steps.iter().map(card).collect()
    }

    pub(crate) fn explanation(&self) -> Option<Explanation> {
        decode(&self.explanation)
    }
}
