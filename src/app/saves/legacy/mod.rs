//! Reading what format versions 1 and 2 stored.

mod game;
mod journal;
mod version1;

pub(super) use game::{read_game, read_win};
pub(super) use journal::replay_journal;

use super::GameId;

/// Version 2 kept a deleted game under a key that ends in the time of its deletion.
const DELETED: &str = "nonet:deleted:";
const GAMES: [&str; 3] = ["nonet:game:", "nonet:2:game:", DELETED];
pub(super) const WINS: &str = "nonet:win:";

/// The part of a game's key that begins with its puzzle and its attempt.
pub(super) fn after_game_prefix(key: &str) -> Option<&str> {
    GAMES.iter().find_map(|prefix| key.strip_prefix(prefix))
}

pub(super) fn time_of_deletion(key: &str) -> Option<u64> {
    key.strip_prefix(DELETED)?.rsplit(':').next()?.parse().ok()
}

pub(super) fn chunk_prefix(id: GameId) -> String {
    format!("nonet:chunk:{}:{}:", String::from(id.puzzle), id.attempt)
}

/// A `+` was added to the key for each damaged value in the way.
pub(super) fn is_slot_key(name: &str, key: &str) -> bool {
    ["nonet:2:", "nonet:"].iter().any(|prefix| key.trim_end_matches('+').strip_prefix(prefix) == Some(name))
}
