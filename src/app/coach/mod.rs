//! Teaching: the course, its drills and their marking, which `docs/learning.md` describes, and the review of a game.

mod bank;
mod drill;
mod lessons;
mod marking;
#[cfg(test)]
mod mining;
mod primer;
pub(crate) mod review;
mod subject;
#[cfg(test)]
mod tests;

pub(crate) use drill::{Drill, Goal, Order};
pub(crate) use marking::Mark;
pub(crate) use primer::Primer;
pub(crate) use subject::Subject;
