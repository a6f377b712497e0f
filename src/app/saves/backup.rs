//! All that a player has, in one file.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::record::{Damage, Record, VERSION};
use super::{Library, Profile, PuzzleId, SavedGame};

const FORMAT: &str = "nonet-backup";

/// The records of a backup file.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Backup {
    /// Each game once, and those of one puzzle together.
    pub(crate) puzzles: Vec<Vec<String>>,
    /// How many more records of games there were, which could not be read.
    pub(crate) unreadable: usize,
    /// Whether the file breaks off, so that these are only the records before the break.
    pub(crate) cut_short: bool,
    pub(super) wins: Vec<String>,
    pub(super) settings: Option<String>,
    pub(super) course: Option<String>,
}

impl Backup {
    /// The file. The small parts come first and the newest games next, so they are the last that a break would cost.
    pub(crate) fn write(library: &mut Library, profile: &Profile) -> String {
        let mut backup = Self::default();
        profile.back_up(&mut backup);
        library.read_some(usize::MAX);
        // Merging a race's records can put a copy on the shelf, which belongs in the backup too.
        let mut games = library.listed(&|_| true);
        if games.iter().any(|game| game.copied) {
            games = library.listed(&|_| true);
        }
        let games: Vec<String> = games.iter().map(|game| game.saved.to_record()).collect();
        let wins: Vec<String> = library.kept_wins.iter().map(Record::to_record).collect();
        let [settings, course] = [backup.settings, backup.course].map(|raw| raw.unwrap_or_else(|| "null".to_owned()));
        let (wins, games) = (wins.join(",\n"), games.join(",\n"));
        format!(
            "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\n\"settings\":{settings},\n\"course\":{course},\n\
             \"wins\":[{wins}],\n\"games\":[\n{games}\n]}}\n"
        )
    }

    /// What can be read of a backup file, or `None` if the text is something else.
    pub(crate) fn read(text: &str) -> Option<Result<Self, Damage>> {
        let text = text.trim_start_matches('\u{feff}').trim_start();
        // A break can take the format's name along, if the keys have been put in another order.
        if !text.starts_with('{') || !(text.contains(FORMAT) || text.contains("\"renames\"")) {
            return None;
        }
        let mut parts = Parts::default();
        let cut_short = serde_json::Deserializer::from_str(text).deserialize_map(&mut parts).is_err();
        let games: Vec<_> = parts.games.iter().map(|raw| SavedGame::from_record(raw)).collect();
        let field = |name: &str| parts.fields.get(name).filter(|value| !value.is_null());
        let has_games = games.iter().any(|game| !matches!(game, Err(Damage::Unreadable)));
        if !field("format").map_or(cut_short && has_games, |format| format == FORMAT) {
            return None;
        }
        if field("version").and_then(Value::as_u64).is_some_and(|version| version > VERSION.into()) {
            return Some(Err(Damage::Newer));
        }
        let backup = Self {
            unreadable: games.iter().filter(|game| game.is_err()).count(),
            puzzles: each_game_once(games.into_iter().flatten()),
            cut_short,
            settings: field("settings").map(Value::to_string),
            course: field("course").map(Value::to_string),
            wins: parts.wins,
        };
        let is_empty = backup.puzzles.is_empty() && backup.wins.is_empty() && backup.settings.is_none();
        Some(if cut_short && is_empty { Err(Damage::Unreadable) } else { Ok(backup) })
    }
}

/// Version 1 backed up every record, and a race leaves a game several. They are merged as the store would merge them.
fn each_game_once(records: impl Iterator<Item = SavedGame>) -> Vec<Vec<String>> {
    let (mut places, mut puzzles) = (BTreeMap::<PuzzleId, usize>::new(), Vec::<Vec<SavedGame>>::new());
    let mut copies = Vec::new();
    let mut add = |record: SavedGame| {
        let place = *places.entry(record.id().puzzle).or_insert(puzzles.len());
        puzzles.resize_with(places.len(), Vec::new);
        match puzzles[place].iter_mut().find(|game| game.attempt == record.attempt) {
            Some(game) => return game.absorb(record),
            None => puzzles[place].push(record),
        }
        None
    };
    copies.extend(records.filter_map(&mut add));
    while let Some(copy) = copies.pop() {
        copies.extend(add(copy));
    }
    puzzles.iter().map(|games| games.iter().map(Record::to_record).collect()).collect()
}

/// The file's object, as far as it has been read. It outlasts an error, which a derived reader's result would not.
#[derive(Default)]
struct Parts {
    games: Vec<String>,
    wins: Vec<String>,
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
                "wins" => map.next_value_seed(RecordList(&mut self.wins))?,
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
