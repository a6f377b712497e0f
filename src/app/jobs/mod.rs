//! All that the workers do. They keep nothing between two jobs.
//!
//! The page and the worker come from one release, so what passes between them can change freely.

mod audit;
mod card;
mod help;
mod judge;
mod learning;
mod opening;
pub(crate) mod picture;
mod review;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use audit::{Advice, Slips, Standing};
pub(crate) use card::StepCard;
pub(crate) use help::{Approach, Check, FindHint, Finish, FinishReport, Hint, ListSteps, ShowHow, Way};
pub(crate) use judge::{Diagnose, Diagnosis, Grade, Judge, Rate, Verdict};
pub(crate) use learning::{SetDrill, Teach};
pub(crate) use opening::{Generate, Opened, Read};
pub(crate) use review::{FindWayOn, FindWeakSpots, ReviewGame};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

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
    Read,
    Judge,
    Rate,
    Diagnose,
    Check,
    FindHint,
    ListSteps,
    ShowHow,
    Finish,
    Generate,
    Teach,
    SetDrill,
    ReviewGame,
    FindWayOn,
    FindWeakSpots
);

pub(crate) fn encode(message: &impl Serialize) -> Vec<u8> {
    // Postcard fails only on a sequence of unknown length, and no message has one.
    postcard::to_allocvec(message).unwrap_or_default()
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
