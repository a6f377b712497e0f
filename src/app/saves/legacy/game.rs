//! Games and wins of versions 1 and 2.

use serde::Deserialize;

use super::version1;
use crate::app::day::Day;
use crate::app::game::notation::{read_move, read_moves, write_move, write_moves};
use crate::app::game::{Author, Game, HelpKind, HelpUsed, Time, Timeline, TimelineEvent, Win};
use crate::app::saves::game_record::{FetchChunk, GameRecord};
use crate::app::saves::record::fields;
use crate::app::saves::revision::Revision;
use crate::app::saves::{Daily, Name, PuzzleId, SavedGame, Title, WinRecord};
use crate::engine::board::{Grid, Kind};
use crate::engine::generate::Level;
use crate::engine::logic::Rating;

#[derive(Deserialize)]
struct OldGame {
    version: u32,
    puzzle: Grid,
    attempt: u32,
    name: String,
    renames: u32,
    played: u64,
    start: String,
    moves: String,
    done: u32,
    clock: u64,
    hints: u32,
    win: Option<(u64, u32)>,
    rating: Option<Rating>,
    revision: Revision,
    /// Version 1 only: how many moves were done at the checkpoint.
    checkpoint: Option<u32>,
    // Version 1 has none of the rest.
    #[serde(default)]
    checkpoint_edits: (u32, Option<String>),
    #[serde(default)]
    paused: (u32, bool),
    daily: Option<Day>,
    timeline: Option<String>,
    #[serde(default)]
    chunks: (Vec<u32>, Vec<u32>),
}

/// What a deleted game left for the statistics.
#[derive(Deserialize)]
struct OldWin {
    puzzle: Grid,
    time: u64,
    hints: u32,
    whole: bool,
    rating: Option<Rating>,
    daily: Option<Day>,
}

pub(in crate::app::saves) fn read_game(raw: &str, fetch: FetchChunk) -> Option<SavedGame> {
    let mut old: OldGame = fields(raw).ok()?;
    if old.version == 1 {
        let (mut start, mut moves) = (read_move(&old.start)?, read_moves(&old.moves)?);
        version1::complete_filled_in_notes(old.puzzle, &mut start, &mut moves);
        (old.start, old.moves) = (write_move(&start), write_moves(&moves));
    }
    let daily = daily(old.daily, old.rating);
    let name = if old.renames == 0 { made_name(&old.name, daily) } else { Title::Text(old.name).into() };
    let record = GameRecord {
        puzzle: old.puzzle.into(),
        attempt: old.attempt,
        name: (old.renames, name),
        played: old.played,
        listed: true,
        deleted: (0, None),
        mended_from: None,
        rating: old.rating,
        daily,
        clock: old.clock,
        help: HelpUsed::default(),
        findings_shown: Vec::new(),
        win: None,
        revision: old.revision,
        paused: old.paused,
        checkpoint: old.checkpoint_edits,
        start: old.start,
        moves: old.moves,
        done: old.done,
        timeline: old.timeline,
        chunks: old.chunks,
    };
    let mut saved = record.read(fetch)?;
    if let Some(done) = old.checkpoint {
        saved.checkpoint.value = Some(version1::checkpoint(&saved.game, done as usize)?.into());
    }
    let solution_seen = shows_solution_seen(&saved.game, old.win.is_some());
    saved.game.add_help(HelpUsed { hints: old.hints, solution_seen });
    if let Some((time, hints)) = old.win {
        saved.game.add_win(Win { time: Time(time), hints, whole: saved.game.is_whole_solve() });
    }
    Some(saved)
}

pub(in crate::app::saves) fn read_win(raw: &str) -> Option<WinRecord> {
    let OldWin { puzzle, time, hints, whole, rating, daily: day } = fields(raw).ok()?;
    Some(WinRecord {
        puzzle: PuzzleId::of(&puzzle.into()),
        kind: Some(Kind::Classic),
        level: rating.map(Level::of),
        daily: daily(day, rating),
        win: Win { time: Time(time), hints, whole },
        moment: None,
    })
}

/// They stored no level but the rating's. A daily without a rating is from when Medium was the only one.
fn daily(day: Option<Day>, rating: Option<Rating>) -> Option<Daily> {
    Some(Daily { day: day?, kind: Kind::Classic, level: rating.map_or(Level::Medium, Level::of) })
}

/// Version 1 has no timeline, and only the solver's digits tell. In a won game those may have come after the win.
fn shows_solution_seen(game: &Game, is_won: bool) -> bool {
    let mut events = game.timeline().into_iter().flat_map(Timeline::entries).map(|it| it.event);
    let mut edits = game.history().moves().iter().flat_map(|made| made.edits());
    events.any(|event| matches!(event, TimelineEvent::Helped(HelpKind::Finish | HelpKind::ShowHow)))
        || (!is_won && edits.any(|edit| edit.change.author() == Some(Author::Solver)))
}

/// They stored the names that Nonet made as English text.
fn made_name(text: &str, daily: Option<Daily>) -> Name {
    if let Some(original) = text.strip_suffix(" (copy)").filter(|_| text.len() < 1000) {
        return made_name(original, daily).copied();
    }
    let by_level = |prefix: fn(Level) -> Title, names: &[&str]| {
        names.iter().position(|&name| name == text).map(|index| prefix(Level::ALL[index]))
    };
    let numbered = || {
        let (file, number) = text.rsplit_once(", no. ")?;
        let file = if file == "Pasted text" { String::new() } else { file.to_owned() };
        Some(Title::Listed { file, number: number.parse().ok()?, title: String::new() })
    };
    let title = match text {
        "Shared puzzle" => Some(Title::Shared),
        "Pasted text" => Some(Title::Pasted),
        "Typed-in puzzle" => Some(Title::Typed),
        "Puzzle from a picture" => Some(Title::Picture),
        _ => by_level(Title::Starter, &["First steps", "Second wind", "Uphill", "The summit"])
            .or(by_level(
                Title::Generated,
                &["Easy puzzle", "Medium puzzle", "Hard puzzle", "Expert puzzle", "Master puzzle"],
            ))
            .or(daily.filter(|_| text.starts_with("Daily")).map(Title::Daily))
            .or_else(numbered),
    };
    title.unwrap_or_else(|| Title::Text(text.to_owned())).into()
}
