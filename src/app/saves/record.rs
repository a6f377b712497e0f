//! Stored values: JSON objects that carry the version of their format.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Raising this needs a migration, and a new fixture in `tests/fixtures/saves/`.
pub(super) const VERSION: u32 = 3;

const DEEPEST: usize = 32;

/// Why a stored value cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Damage {
    Unreadable,
    Newer,
}

/// A value that cannot be read. It stays as it is until the player discards it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Damaged {
    pub(crate) key: String,
    pub(crate) damage: Damage,
}

/// A value that is kept under a key.
pub(crate) trait Record: Sized {
    fn to_record(&self) -> String;
    /// Reads it whole, or not at all.
    fn from_record(raw: &str) -> Result<Self, Damage>;
}

pub(super) fn version_of(raw: &str) -> Result<u32, Damage> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match fields(raw) {
        Ok(Versioned { version: version @ 1..=VERSION }) => Ok(version),
        Ok(Versioned { version }) if version > VERSION => Err(Damage::Newer),
        _ => Err(Damage::Unreadable),
    }
}

pub(super) fn parse<T: DeserializeOwned>(raw: &str) -> Result<T, Damage> {
    version_of(raw)?;
    fields(raw)
}

pub(super) fn fields<T: DeserializeOwned>(raw: &str) -> Result<T, Damage> {
    // The reader calls itself for each level of nesting, and sets no limit of its own.
    if depth(raw) > DEEPEST {
        return Err(Damage::Unreadable);
    }
    let read = serde_json_core::from_str_escaped(raw, &mut vec![0; raw.len()]);
    read.map(|(fields, _)| fields).map_err(|_| Damage::Unreadable)
}

fn depth(json: &str) -> usize {
    let (mut bytes, mut quoted, mut depth, mut deepest) = (json.bytes(), false, 0_usize, 0);
    while let Some(byte) = bytes.next() {
        match (byte, quoted) {
            (b'"', _) => quoted = !quoted,
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}

/// The fields as a JSON object, with the version first.
pub(super) fn print(fields: &impl Serialize) -> String {
    // Plain structs of strings and numbers always serialize.
    let object = serde_json::to_string(fields).unwrap_or_default();
    format!("{{\"version\":{VERSION},{}", object.trim_start_matches('{'))
}

/// Makes a struct a [`Record`], field for field.
macro_rules! plain_record {
    ($record:ty) => {
        impl $crate::app::saves::Record for $record {
            fn to_record(&self) -> String {
                $crate::app::saves::record::print(self)
            }

            fn from_record(raw: &str) -> Result<Self, $crate::app::saves::Damage> {
                $crate::app::saves::record::parse(raw)
            }
        }
    };
}
pub(super) use plain_record;

/// FNV-1a, which must never change: it is part of stored keys.
pub(crate) fn hash(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
