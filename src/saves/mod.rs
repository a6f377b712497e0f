//! What is stored, and how it stays whole. `docs/saves.md` gives the format and the promises.

mod backup;
mod collection;
mod library;
mod listing;
mod merge;
mod notation;
mod record;
mod revision;
mod saved_game;
mod settings;
mod slot;
mod store;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use backup::{Restored, read_backup};
pub(crate) use collection::Collection;
pub(crate) use library::{Damaged, Library, Loaded};
pub(crate) use listing::{Listing, Shelf};
pub(crate) use record::Damage;
#[cfg(test)]
pub(crate) use record::Record;
pub(crate) use revision::Writer;
pub(crate) use saved_game::{GameId, PuzzleId, SavedGame};
pub(crate) use settings::{Mistakes, Settings, Theme};
pub(crate) use slot::Slot;
pub(crate) use store::{Store, StoreError};
