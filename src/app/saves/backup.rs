//! Reading a backup: all that a player has, in one file.

use std::collections::{BTreeMap, VecDeque};
use std::fmt;

use serde::de::{DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::record::{Damage, Record, VERSION, version_of};
use super::results::ResultRecord;
use super::{PuzzleId, SavedGame, WinRecord};

pub(super) const FORMAT: &str = "nonet-backup";

/// The records of a backup file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Backup {
    /// Each game once, and those of one puzzle together.
    pub(crate) puzzles: Vec<(PuzzleId, Vec<String>)>,
    /// How many more records of games there were, which could not be read.
    pub(crate) unreadable: usize,
    /// Whether the file breaks off, so that these are only the records before the break.
    pub(crate) cut_short: bool,
    pub(crate) results: Vec<String>,
    pub(super) settings: Option<String>,
    pub(super) course: Option<String>,
}

impl Backup {
    /// The largest backup that is read. It is larger than other files may be, for 10,000 games with notes take 60 MB.
    pub(crate) const MOST_BYTES: u64 = 256 << 20;

    /// What can be read of a backup file, or `None` if the text is something else.
    pub(crate) fn read(text: &str) -> Option<Result<Self, Damage>> {
        let text = text.trim_start_matches('\u{feff}').trim_start();
        // A break can take the format's name along, if the keys have been put in another order.
        if !text.starts_with('{') || !(text.contains(FORMAT) || text.contains("\"revision\"")) {
            return None;
        }
        let mut parts = Parts::default();
        let cut_short = serde_json::Deserializer::from_str(text).deserialize_map(&mut parts).is_err();
        let games = Games::of(parts.games);
        let field = |name: &str| parts.fields.get(name).filter(|value| !value.is_null());
        let has_games = !games.puzzles.is_empty() || games.has_newer;
        if !field("format").map_or(cut_short && has_games, |format| format == FORMAT) {
            return None;
        }
        if field("version").and_then(Value::as_u64).is_some_and(|version| version > VERSION.into()) {
            return Some(Err(Damage::Newer));
        }
        let backup = Self {
            unreadable: games.unreadable,
            puzzles: games.puzzles.into_iter().map(|(puzzle, records)| (puzzle, each_game_once(records))).collect(),
            cut_short,
            settings: field("settings").map(Value::to_string),
            course: field("course").map(Value::to_string),
            results: [games.old_wins, parts.results].concat(),
        };
        let is_empty = backup.puzzles.is_empty() && backup.results.is_empty() && backup.settings.is_none();
        Some(if cut_short && is_empty { Err(Damage::Unreadable) } else { Ok(backup) })
    }
}

/// A file's games, by puzzle. They are kept as text, which takes a fraction of the memory.
#[derive(Default)]
struct Games {
    puzzles: Vec<(PuzzleId, Vec<String>)>,
    /// Versions 1 and 2 kept a win in its game alone.
    old_wins: Vec<String>,
    unreadable: usize,
    has_newer: bool,
}

impl Games {
    fn of(records: Vec<String>) -> Self {
        let (mut games, mut places) = (Self::default(), BTreeMap::new());
        for raw in records {
            match SavedGame::from_record(&raw) {
                Ok(saved) => {
                    let old_win = WinRecord::of(&saved, None).filter(|_| version_of(&raw) != Ok(VERSION));
                    games.old_wins.extend(old_win.map(|won| ResultRecord::Won(won).to_record()));
                    let puzzle = saved.id().puzzle;
                    let place = *places.entry(puzzle).or_insert(games.puzzles.len());
                    games.puzzles.resize(places.len(), (puzzle, Vec::new()));
                    games.puzzles[place].1.push(saved.to_record());
                }
                Err(damage) => {
                    games.unreadable += 1;
                    games.has_newer |= damage == Damage::Newer;
                }
            }
        }
        games
    }
}

/// Version 1 backed up every record, and a race leaves a game several. They are merged as the store would merge them.
fn each_game_once(records: Vec<String>) -> Vec<String> {
    if records.len() == 1 {
        return records;
    }
    let mut unmerged: VecDeque<SavedGame> = records.iter().flat_map(|raw| SavedGame::from_record(raw)).collect();
    let mut games: Vec<SavedGame> = Vec::new();
    while let Some(record) = unmerged.pop_front() {
        match games.iter_mut().find(|game| game.attempt == record.attempt) {
            Some(game) => unmerged.extend(game.absorb(record)),
            None => games.push(record),
        }
    }
    games.iter().map(Record::to_record).collect()
}

/// The file's object, as far as it has been read. It outlasts an error, which a derived reader's result would not.
#[derive(Default)]
struct Parts {
    games: Vec<String>,
    results: Vec<String>,
    fields: BTreeMap<String, Value>,
}

impl<'de> Visitor<'de> for &mut Parts {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a backup")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            match key.as_str() {
                "games" => map.next_value_seed(RecordList(&mut self.games))?,
                "results" | "wins" => map.next_value_seed(RecordList(&mut self.results))?,
                "format" | "version" | "settings" | "course" => _ = self.fields.insert(key, map.next_value()?),
                _ => _ = map.next_value::<IgnoredAny>()?,
            }
        }
        Ok(())
    }
}

/// Reads a list, and keeps each record as soon as it is whole.
struct RecordList<'a>(&'a mut Vec<String>);

impl<'de> DeserializeSeed<'de> for RecordList<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for RecordList<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of records")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while let Some(record) = list.next_element::<Value>()? {
            self.0.push(record.to_string());
        }
        Ok(())
    }
}
