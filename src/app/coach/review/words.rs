//! All that a review says.

use super::chart::Mark;
use super::judge::Judge;
use super::moments::MomentKind;
use super::replay::{Act, Beat, Replay};
pub(super) use crate::app::game::words::count;
use crate::app::game::{Aid, Cause, Change, Edit, Game, Outcome, Time};
use crate::engine::board::Candidate;
use crate::engine::logic::list;

/// More times than this in one sentence cannot be followed by ear.
const MOST_NAMED: usize = 8;

fn when(replay: &Replay, index: usize) -> String {
    if replay.length.is_some() { replay.beats[index].at.to_string() } else { format!("move {index}") }
}

pub(super) fn summary(game: &Game, replay: &Replay, judge: Option<Judge>) -> String {
    let time = game.time();
    let lead = match game.outcome() {
        Outcome::Won(_) => format!("Solved in {time}"),
        Outcome::Finished => format!("Finished but not won, after {time}"),
        Outcome::Open => {
            format!("{} of {} filled in {time}", game.sheet().entries().filled().len(), replay.cells_to_fill())
        }
    };
    let wrong = |judge: Judge| replay.beats.iter().flat_map(Beat::entered).filter(|&&it| !judge.is_right(it)).count();
    let wrong = judge.map(|judge| format!("{} and ", count(wrong(judge), "wrong digit"))).unwrap_or_default();
    let untimed = if replay.length.is_none() { " It was stored without times or undone moves." } else { "" };
    format!("{lead}, with {wrong}{}.{untimed}", count(game.score().help.hints as usize, "hint"))
}

pub(super) fn beat(replay: &Replay, index: usize, judge: Option<Judge>) -> String {
    let beat = &replay.beats[index];
    let what = match beat.act {
        Act::Start => return "The start".to_owned(),
        Act::Changed(Cause::Move) => change(beat, judge),
        Act::Changed(Cause::Undo) => format!("Undo: {}", change(beat, judge)),
        Act::Changed(Cause::Redo) => format!("Redo: {}", change(beat, judge)),
        Act::Solved => format!("The solver: {}", change(beat, judge)),
        Act::Helped(Aid::Hint(technique)) => format!("A hint: {}", technique.name()),
        Act::Helped(Aid::Mistakes) => "You were shown a mistake".to_owned(),
        Act::Helped(Aid::Review) => "You looked at the review's findings".to_owned(),
        Act::Helped(Aid::Choice) => "A hint: a choice was needed".to_owned(),
        Act::Helped(Aid::List) => "You listed every step".to_owned(),
        Act::Helped(Aid::ShowHow) => "You opened Show how".to_owned(),
        Act::Helped(Aid::Finish) => "You pressed Finish".to_owned(),
    };
    if replay.length.is_some() { format!("{} · {what}", beat.at) } else { format!("Move {index} · {what}") }
}

fn change(beat: &Beat, judge: Option<Judge>) -> String {
    match (&beat.placed[..], beat.erased.only()) {
        (&[it], _) if judge.is_some_and(|judge| !judge.is_right(it)) => format!("{} in {}, wrong", it.digit, it.cell),
        ([it], _) => format!("{} in {}", it.digit, it.cell),
        (several @ [_, ..], _) => count(several.len(), "digit"),
        ([], Some(cell)) => format!("{cell} erased"),
        ([], None) if !beat.erased.is_empty() => format!("{} erased", count(beat.erased.len(), "digit")),
        ([], None) => marks(&beat.edits),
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

pub(super) fn chart(replay: &Replay, marked: &[(usize, Mark)]) -> String {
    let last = replay.beats.len() - 1;
    let mut stops = vec![last / 4, last / 2, 3 * last / 4, last];
    stops.dedup();
    let stops = stops.into_iter().map(|index| format!("{} at {}", replay.beats[index].filled, when(replay, index)));
    let mut text = format!("Cells filled, of {}: {}.", replay.cells_to_fill(), list(stops, "and"));
    for (kind, name) in [(Mark::Mistake, "Wrong digits"), (Mark::Hint, "Hints")] {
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

/// Its title and its text. A digit was entered in the beat after the frame.
pub(super) fn moment(replay: &Replay, kind: MomentKind, frame: usize, digit: Option<Candidate>) -> (String, String) {
    let entered = |it: Candidate| format!("At {}, the {} in {}", when(replay, frame + 1), it.digit, it.cell);
    let entered = digit.map(entered).unwrap_or_default();
    match kind {
        MomentKind::Stall(length) => {
            let filled = count(replay.beats[frame].filled, "cell");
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
