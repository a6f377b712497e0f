//! Which of two records of a game is the later, when no clock can be trusted: a version vector.

use serde::{Deserialize, Serialize};

/// One tab, for as long as it has one game open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Writer(pub(crate) u32);

/// How many changes each writer has made to a game's history.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Revision(Vec<(Writer, u32)>);

impl Revision {
    pub(super) fn is_first(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn advance(&mut self, writer: Writer) {
        self.raise(writer, self.count(writer).saturating_add(1));
    }

    /// Whether this has seen every change that the other has.
    pub(super) fn covers(&self, other: &Self) -> bool {
        other.ahead_of(self).is_none()
    }

    /// The lowest writer with a change that the other has not seen.
    pub(super) fn ahead_of(&self, other: &Self) -> Option<Writer> {
        self.0.iter().filter(|&&(writer, count)| count > other.count(writer)).map(|&(writer, _)| writer).min()
    }

    /// Whether the two come from one game, and not merely from one puzzle.
    pub(super) fn shares_a_writer(&self, other: &Self) -> bool {
        self.0.iter().any(|&(writer, _)| other.count(writer) > 0)
    }

    pub(super) fn total(&self) -> u32 {
        self.0.iter().map(|entry| entry.1).fold(0, u32::saturating_add)
    }

    pub(super) fn join(&mut self, other: &Self) {
        other.0.iter().for_each(|&(writer, count)| self.raise(writer, count));
    }

    fn count(&self, writer: Writer) -> u32 {
        self.0.iter().find(|entry| entry.0 == writer).map_or(0, |entry| entry.1)
    }

    fn raise(&mut self, writer: Writer, count: u32) {
        match self.0.iter_mut().find(|entry| entry.0 == writer) {
            Some(entry) => entry.1 = entry.1.max(count),
            None => self.0.push((writer, count)),
        }
    }
}
