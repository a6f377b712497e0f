//! What passes between the page and the worker, which keeps nothing between two jobs. Each job is in its feature.
//!
//! The page and the worker come from one release, so what passes between them can change freely.

mod audit;
#[cfg(test)]
pub(crate) mod tests;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(crate) use audit::{Advice, Audit, Mistakes, PlayerPosition, possible_digits, unique_as};
#[cfg(test)]
pub(crate) use tests::{TestHost, two_solutions};

use crate::app::features::editor::Diagnose;
use crate::app::features::handover::MakeLink;
use crate::app::features::hints::{Check, FindHint, ListSteps};
use crate::app::features::lessons::{SetDrill, Teach};
use crate::app::features::new::Generate;
use crate::app::features::play::{CountSolutions, Finish, Rate};
use crate::app::features::print::MakeBooklet;
use crate::app::features::review::{FindNextDigit, ReviewGame};
use crate::app::features::solution::FindSolution;
use crate::app::features::statistics::FindWeakSpots;

/// A piece of work, which says what its reply is.
pub(crate) trait Job: Into<Request> {
    type Reply: Serialize + DeserializeOwned;

    fn run(self, host: &dyn Host) -> Self::Reply;
}

/// What a job needs from whatever runs it.
pub(crate) trait Host {
    /// Milliseconds since any fixed moment.
    fn now(&self) -> f64;
    fn progress(&self, percent: u8);
    /// The bytes that came beside the request, if they can be read.
    fn file(&self) -> Option<Vec<u8>>;
}

macro_rules! requests {
    ($($job:ident),*) => {
        /// Any job, on its way to the worker.
        #[derive(Debug, PartialEq, Serialize, Deserialize)]
        pub(crate) enum Request {
            $($job(Box<$job>),)*
        }

        $(impl From<$job> for Request {
            fn from(job: $job) -> Self {
                Self::$job(Box::new(job))
            }
        })*

        impl Request {
            /// Runs the job, and gives its reply as bytes.
            pub(crate) fn answer(self, host: &dyn Host) -> Vec<u8> {
                match self {
                    $(Self::$job(job) => encode(&job.run(host)),)*
                }
            }
        }
    };
}

requests!(
    CountSolutions,
    Rate,
    Diagnose,
    Check,
    FindHint,
    ListSteps,
    FindSolution,
    Finish,
    Generate,
    Teach,
    SetDrill,
    ReviewGame,
    FindNextDigit,
    FindWeakSpots,
    MakeLink,
    MakeBooklet
);

pub(crate) fn encode(message: &impl Serialize) -> Vec<u8> {
    // Postcard fails only on a sequence of unknown length, and no message has one.
    postcard::to_allocvec(message).unwrap_or_default()
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
