//! The course, drills and their marking, and the review of a game.

pub(crate) mod review;
