//! What belongs to a puzzle rather than to one of its games, and outlasts them all: its win, and the help used on it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::record::{Damage, Record, VERSION, fields, hash, print, version_of};
use super::{Daily, PuzzleId, SavedGame, legacy};
use crate::app::game::{HelpUsed, Win};
use crate::engine::board::Kind;
use crate::engine::generate::Level;

/// Written once, when the puzzle is first solved.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WinRecord {
    pub(crate) puzzle: PuzzleId,
    /// `None` for rules of no kind that Nonet makes.
    #[serde(default = "classic")]
    pub(crate) kind: Option<Kind>,
    pub(crate) level: Option<Level>,
    pub(crate) daily: Option<Daily>,
    pub(crate) win: Win,
    /// In milliseconds since 1970. Versions 1 and 2 did not store it.
    pub(crate) moment: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum ResultRecord {
    Won(WinRecord),
    /// The help of a game that was deleted before its puzzle was won.
    Helped(PuzzleId, HelpUsed),
}

/// `print` wants an object, with the version as its first field.
#[derive(Serialize, Deserialize)]
struct Stored {
    result: ResultRecord,
}

#[derive(Default)]
pub(crate) struct Results {
    wins: BTreeMap<PuzzleId, WinRecord>,
    dailies: BTreeMap<Daily, WinRecord>,
    help: BTreeMap<PuzzleId, HelpUsed>,
}

fn classic() -> Option<Kind> {
    Some(Kind::Classic)
}

impl WinRecord {
    pub(super) fn of(saved: &SavedGame, moment: Option<u64>) -> Option<Self> {
        Some(Self::with(saved.game.score().win?, saved, moment))
    }

    /// Of this game's puzzle, whichever game the win was in.
    pub(super) fn with(win: Win, saved: &SavedGame, moment: Option<u64>) -> Self {
        let kind = saved.game.puzzle().rules.kind();
        Self { puzzle: saved.id().puzzle, kind, level: saved.level(), daily: saved.daily, win, moment }
    }

    /// The first win stands. Of two without a moment that is the slower, since a replay goes quickly.
    fn comes_before(&self, other: &Self) -> bool {
        let order = |it: &Self| (it.moment, Reverse(it.win.time), it.daily.is_none(), it.level.is_none());
        order(self) < order(other)
    }
}

impl ResultRecord {
    /// The same result always has the same key, so it is stored once however often it is restored.
    pub(super) fn key(&self) -> String {
        let (Self::Won(WinRecord { puzzle, .. }) | Self::Helped(puzzle, _)) = self;
        format!("{}{}", puzzle.results_prefix(), hash(self.to_record().as_bytes()))
    }
}

impl Record for ResultRecord {
    fn to_record(&self) -> String {
        print(&Stored { result: *self })
    }

    fn from_record(raw: &str) -> Result<Self, Damage> {
        match version_of(raw)? {
            VERSION => fields(raw).map(|Stored { result }| result),
            _ => legacy::read_win(raw).map(Self::Won).ok_or(Damage::Unreadable),
        }
    }
}

impl Results {
    /// One for each puzzle that was solved.
    pub(crate) fn wins(&self) -> impl Iterator<Item = &WinRecord> + Clone {
        self.wins.values()
    }

    pub(crate) fn win_of(&self, puzzle: PuzzleId) -> Option<&WinRecord> {
        self.wins.get(&puzzle)
    }

    /// The daily puzzles that are solved, the earliest day first.
    pub(crate) fn dailies(&self) -> &BTreeMap<Daily, WinRecord> {
        &self.dailies
    }

    pub(super) fn help_with(&self, puzzle: PuzzleId) -> HelpUsed {
        self.help.get(&puzzle).copied().unwrap_or_default()
    }

    /// All that a backup needs.
    pub(super) fn records(&self) -> impl Iterator<Item = ResultRecord> {
        let other_dailies = self.dailies.values().filter(|won| self.win_of(won.puzzle) != Some(won));
        let help = self.help.iter().filter(|(puzzle, _)| !self.wins.contains_key(puzzle));
        let wins = self.wins().chain(other_dailies).copied().map(ResultRecord::Won);
        wins.chain(help.map(|(&puzzle, &help)| ResultRecord::Helped(puzzle, help)))
    }

    /// Whether adding it would change anything.
    pub(super) fn is_news(&self, record: &ResultRecord) -> bool {
        match record {
            ResultRecord::Helped(puzzle, help) => self.help_with(*puzzle).with(*help) != self.help_with(*puzzle),
            ResultRecord::Won(won) => {
                let is_first = |known: Option<&WinRecord>| known.is_none_or(|known| won.comes_before(known));
                is_first(self.win_of(won.puzzle)) || won.daily.is_some_and(|daily| is_first(self.dailies.get(&daily)))
            }
        }
    }

    pub(super) fn add(&mut self, record: ResultRecord) {
        match record {
            ResultRecord::Helped(puzzle, help) => _ = self.help.insert(puzzle, self.help_with(puzzle).with(help)),
            ResultRecord::Won(won) => {
                let keep_first = |known: &mut WinRecord| *known = if won.comes_before(known) { won } else { *known };
                keep_first(self.wins.entry(won.puzzle).or_insert(won));
                won.daily.into_iter().for_each(|daily| keep_first(self.dailies.entry(daily).or_insert(won)));
            }
        }
    }
}
