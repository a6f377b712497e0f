//! All that a review says.

use super::chart::ChartMark;
use super::judge::KnownSolution;
use super::moments::MomentKind;
use super::replay::{Replay, ReplayAction, ReplayEntry};
use crate::app::game::{Cause, Change, Edit, Game, HelpKind, Outcome, Time};
pub(super) use crate::app::words::count;
use crate::engine::board::Candidate;
use crate::engine::logic::list;

/// More times than this in one sentence cannot be followed by ear.
const MOST_NAMED: usize = 8;

fn when(replay: &Replay, index: usize) -> String {
    if replay.length.is_some() { replay.entries[index].at.to_string() } else { format!("move {index}") }
}

pub(super) fn summary(game: &Game, replay: &Replay, judge: Option<KnownSolution>) -> String {
    let time = game.time();
    let lead = match game.outcome() {
        Outcome::Won(_) => format!("Solved in {time}"),
        Outcome::Finished => format!("Finished but not won, after {time}"),
        Outcome::Open => {
            format!("{} of {} filled in {time}", game.board().entries().filled().len(), replay.cells_to_fill())
        }
    };
    let wrong = |judge: KnownSolution| {
        replay.entries.iter().flat_map(ReplayEntry::entered).filter(|&&it| !judge.is_right(it)).count()
    };
    let wrong = judge.map(|judge| format!("{} and ", count(wrong(judge), "wrong digit"))).unwrap_or_default();
    let untimed = if replay.length.is_none() { " It was stored without times or undone moves." } else { "" };
    format!("{lead}, with {wrong}{}.{untimed}", count(game.score().help.hints as usize, "hint"))
}

pub(super) fn entry(replay: &Replay, index: usize, judge: Option<KnownSolution>) -> String {
    let entry = &replay.entries[index];
    let what = match entry.act {
        ReplayAction::Start => return "The start".to_owned(),
        ReplayAction::Changed(Cause::Move) => change(entry, judge),
        ReplayAction::Changed(Cause::Undo) => format!("Undo: {}", change(entry, judge)),
        ReplayAction::Changed(Cause::Redo) => format!("Redo: {}", change(entry, judge)),
        ReplayAction::KnownSolution => format!("The solver: {}", change(entry, judge)),
        ReplayAction::Helped(HelpKind::Hint(technique)) => format!("A hint: {}", technique.name()),
        ReplayAction::Helped(HelpKind::Mistakes) => "You were shown a mistake".to_owned(),
        ReplayAction::Helped(HelpKind::Review) => "You looked at the review's findings".to_owned(),
        ReplayAction::Helped(HelpKind::Choice) => "A hint: a choice was needed".to_owned(),
        ReplayAction::Helped(HelpKind::List) => "You listed every step".to_owned(),
        ReplayAction::Helped(HelpKind::ShowHow) => "You opened Watch the solution".to_owned(),
        ReplayAction::Helped(HelpKind::Finish) => "You pressed Finish".to_owned(),
    };
    if replay.length.is_some() { format!("{} · {what}", entry.at) } else { format!("Move {index} · {what}") }
}

fn change(entry: &ReplayEntry, judge: Option<KnownSolution>) -> String {
    match (&entry.placed[..], entry.erased.only()) {
        (&[it], _) if judge.is_some_and(|judge| !judge.is_right(it)) => format!("{} in {}, wrong", it.digit, it.cell),
        ([it], _) => format!("{} in {}", it.digit, it.cell),
        (several @ [_, ..], _) => count(several.len(), "digit"),
        ([], Some(cell)) => format!("{cell} erased"),
        ([], None) if !entry.erased.is_empty() => format!("{} erased", count(entry.erased.len(), "digit")),
        ([], None) => marks(&entry.edits),
    }
}

/// "notes", or "colours and links".
fn marks(edits: &[Edit]) -> String {
    let kind = |edit: &Edit| match edit.change {
        Change::Paint(_) | Change::Tint(..) => "colours",
        Change::Link(..) => "links",
        _ => "notes",
    };
    let is_changed = |name: &&str| edits.iter().any(|edit| kind(edit) == *name);
    // A rotation changes nothing on a board that lies as it was opened.
    if edits.is_empty() {
        "no change".to_owned()
    } else {
        list(["notes", "colours", "links"].into_iter().filter(is_changed), "and")
    }
}

pub(super) fn chart(replay: &Replay, marked: &[(usize, ChartMark)]) -> String {
    let last = replay.entries.len() - 1;
    let mut stops = vec![last / 4, last / 2, 3 * last / 4, last];
    stops.dedup();
    let stops = stops.into_iter().map(|index| format!("{} at {}", replay.entries[index].filled, when(replay, index)));
    let mut text = format!("Cells filled, of {}: {}.", replay.cells_to_fill(), list(stops, "and"));
    for (kind, name) in [(ChartMark::Mistake, "Wrong digits"), (ChartMark::Hint, "Hints")] {
        let mut times: Vec<String> = marked.iter().filter(|it| it.1 == kind).map(|it| when(replay, it.0)).collect();
        if times.len() > MOST_NAMED {
            let more = times.split_off(MOST_NAMED).len();
            times.push(count(more, "more time"));
        }
        if !times.is_empty() {
            text += &format!(" {name} at {}.", list(times, "and"));
        }
    }
    text
}

/// Its title and its text. A digit was entered in the entry after the frame.
pub(super) fn moment(replay: &Replay, kind: MomentKind, frame: usize, digit: Option<Candidate>) -> (String, String) {
    let entered = |it: Candidate| format!("At {}, the {} in {}", when(replay, frame + 1), it.digit, it.cell);
    let entered = digit.map(entered).unwrap_or_default();
    match kind {
        MomentKind::Stall(length) => {
            let filled = count(replay.entries[frame].filled, "cell");
            (format!("Stalled for {}", Time(length)), format!("From {}, with {filled} filled.", when(replay, frame)))
        }
        MomentKind::Mistake => ("The first wrong digit".to_owned(), format!("{entered}.")),
        MomentKind::Leap => ("A leap".to_owned(), format!("{entered} was right, but no easy step led to it yet.")),
    }
}

pub(super) fn task(mended: bool) -> String {
    let board = if mended { "Your mistakes are taken off the board. " } else { "" };
    format!("{board}Try again: place a digit that you can be sure of.")
}

pub(super) fn stalls(stalls: usize, time: Time) -> String {
    format!("{}, {time}{}", count(stalls, "stall"), if stalls > 1 { " in all" } else { "" })
}
