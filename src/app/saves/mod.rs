//! What is stored, and how it stays whole. `docs/saves.md` gives the format and the promises.

mod backup;
mod chunks;
mod collection;
mod course;
mod deleted;
mod drafts;
mod game_record;
mod journal;
mod latest;
mod library;
mod listing;
mod merge;
mod profile;
mod record;
mod restore;
mod revision;
mod saved_game;
mod settings;
mod slot;
mod store;
#[cfg(test)]
pub(crate) mod tests;
mod version1;
mod wins;

pub(crate) use backup::Backup;
pub(crate) use collection::Collection;
pub(crate) use course::{Feat, Mastery};
pub(crate) use deleted::DAYS_KEPT;
pub(crate) use drafts::{Draft, DraftKind};
pub(crate) use journal::{Batch, Journal};
pub(crate) use library::{Library, Loaded};
pub(crate) use listing::Listing;
pub(crate) use profile::Profile;
pub(crate) use record::{Damage, Damaged, Record};
pub(crate) use restore::Restored;
pub(crate) use revision::Writer;
pub(crate) use saved_game::{GameId, PuzzleId, SavedGame};
pub(crate) use settings::{Mistakes, Settings, Theme};
pub(crate) use slot::Slot;
pub(crate) use store::{Store, StoreError};
pub(crate) use wins::WonGame;
