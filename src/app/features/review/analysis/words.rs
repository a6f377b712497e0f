//! All that a review says.

use super::chart::ChartMark;
use super::judge::KnownSolution;
use super::moments::MomentKind;
use super::replay::{Replay, ReplayAction, ReplayEntry};
use crate::app::game::{Cause, Change, Edit, Game, HelpKind, Outcome, Time};
use crate::engine::board::Candidate;
use crate::language::{Text, text};

/// More times than this in one sentence cannot be followed by ear.
const MOST_NAMED: usize = 8;

pub(super) fn summary(game: &Game, replay: &Replay, judge: Option<KnownSolution>) -> Text {
    let time = game.time().into();
    let outcome = match game.outcome() {
        Outcome::Won(_) => text!(ReviewSolved { time }),
        Outcome::Finished => text!(ReviewFinished { time }),
        Outcome::Open => {
            let number = game.board().entries().filled().len();
            text!(ReviewUnfinished { number, count: replay.cells_to_fill(), time })
        }
    };
    let entered = replay.entries.iter().flat_map(ReplayEntry::entered);
    let wrong = match judge.map(|judge| entered.filter(|&&it| !judge.is_right(it)).count()) {
        None => Text::EMPTY,
        Some(0) => text!(ReviewNoWrongDigits),
        Some(count) => text!(ReviewWrongDigits { count }),
    };
    let hints = match game.score().help.hints as usize {
        0 => text!(ReviewNoHints),
        count => text!(ReviewHints { count }),
    };
    let untimed = if replay.length.is_none() { text!(ReviewUntimed) } else { Text::EMPTY };
    Text::sentences([outcome, wrong, hints, untimed])
}

pub(super) fn event(entry: &ReplayEntry, judge: Option<KnownSolution>) -> Text {
    match entry.act {
        ReplayAction::Start => text!(ReviewStart),
        ReplayAction::Changed(Cause::Move) => change(entry, judge),
        ReplayAction::Changed(Cause::Undo) => text!(ReviewUndo { change: change(entry, judge) }),
        ReplayAction::Changed(Cause::Redo) => text!(ReviewRedo { change: change(entry, judge) }),
        ReplayAction::Changed(Cause::Elsewhere) => text!(ReviewElsewhere { change: change(entry, judge) }),
        ReplayAction::KnownSolution => text!(ReviewBySolver { change: change(entry, judge) }),
        ReplayAction::Helped(HelpKind::Hint(technique)) => text!(ReviewHint { title: technique.name() }),
        ReplayAction::Helped(HelpKind::Choice) => text!(ReviewHint { title: text!(ChoiceTitle) }),
        ReplayAction::Helped(HelpKind::Mistakes) => text!(ReviewSawMistake),
        ReplayAction::Helped(HelpKind::Review) => text!(ReviewSawFindings),
        ReplayAction::Helped(HelpKind::List) => text!(ReviewSawList),
        ReplayAction::Helped(HelpKind::ShowHow) => text!(ReviewSawSolution),
        ReplayAction::Helped(HelpKind::Finish) => text!(ReviewPressedFinish),
    }
}

fn change(entry: &ReplayEntry, judge: Option<KnownSolution>) -> Text {
    match (&entry.placed[..], entry.erased.only()) {
        (&[it], _) if judge.is_some_and(|judge| !judge.is_right(it)) => {
            text!(ReviewPlacedWrong { digit: it.digit, cell: it.cell })
        }
        ([it], _) => text!(ReviewPlaced { digit: it.digit, cell: it.cell }),
        (several @ [_, ..], _) => text!(ReviewPlacedSeveral { count: several.len() }),
        ([], Some(cell)) => text!(ReviewErased { cell }),
        ([], None) if !entry.erased.is_empty() => text!(ReviewErasedSeveral { count: entry.erased.len() }),
        ([], None) => marks(&entry.edits),
    }
}

/// "notes", or "colours and links".
fn marks(edits: &[Edit]) -> Text {
    // A rotation changes nothing on a board that lies as it was opened.
    if edits.is_empty() {
        return text!(ReviewNoChange);
    }
    let kind = |edit: &Edit| match edit.change {
        Change::Paint(_) | Change::Tint(..) => text!(ReviewColours),
        Change::Link(..) => text!(ReviewLinks),
        _ => text!(ReviewNotes),
    };
    let kinds = [text!(ReviewNotes), text!(ReviewColours), text!(ReviewLinks)];
    Text::list(kinds.into_iter().filter(|name| edits.iter().any(|edit| kind(edit) == *name)))
}

pub(super) fn chart(replay: &Replay, marked: &[(usize, ChartMark)]) -> Text {
    let last = replay.entries.len() - 1;
    let mut stops = vec![last / 4, last / 2, 3 * last / 4, last];
    stops.dedup();
    let stop = |index: usize| {
        let number = replay.entries[index].filled;
        match replay.time_of(index) {
            Some(time) => text!(ReviewChartAtTime { number, time: time.into() }),
            None => text!(ReviewChartAtMove { number, move_number: index }),
        }
    };
    let progress = Text::list(stops.into_iter().map(stop));
    let marks = [ChartMark::Mistake, ChartMark::Hint].map(|kind| chart_marks(replay, marked, kind));
    text!(ReviewChartFilled { number: replay.cells_to_fill(), progress }).then(Text::sentences(marks))
}

fn chart_marks(replay: &Replay, marked: &[(usize, ChartMark)], kind: ChartMark) -> Text {
    let when = |index: usize| replay.time_of(index).map_or(Text::from(index), Text::from);
    let mut times: Vec<Text> = marked.iter().filter(|it| it.1 == kind).map(|it| when(it.0)).collect();
    if times.len() > MOST_NAMED {
        let count = times.split_off(MOST_NAMED).len();
        times.push(text!(ListRest { count }));
    }
    let times = Text::List(times);
    match kind {
        _ if times.is_empty() => Text::EMPTY,
        ChartMark::Mistake if replay.length.is_none() => text!(ReviewChartWrongMoves { numbers: times }),
        ChartMark::Mistake => text!(ReviewChartWrongTimes { times }),
        // A game without times has no record of its hints.
        ChartMark::Hint => text!(ReviewChartHintTimes { times }),
    }
}

/// Its title and its text. A digit was entered in the entry after the frame.
pub(super) fn moment(replay: &Replay, kind: MomentKind, frame: usize, digit: Option<Candidate>) -> (Text, Text) {
    let entered = digit.map_or(Text::EMPTY, |Candidate { cell, digit }| match replay.time_of(frame + 1) {
        Some(time) => text!(ReviewEnteredAtTime { time: time.into(), digit, cell }),
        None => text!(ReviewEnteredAtMove { number: frame + 1, digit, cell }),
    });
    match kind {
        MomentKind::Stall(length) => {
            let ReplayEntry { at, filled, .. } = replay.entries[frame];
            let title = text!(ReviewStuckTitle { time: Time(length).into() });
            (title, text!(ReviewStuck { count: filled, time: at.into() }))
        }
        MomentKind::Mistake => (text!(ReviewMistakeTitle), entered),
        MomentKind::Leap => (text!(ReviewGuessTitle), entered.then(text!(ReviewGuess))),
    }
}

pub(super) fn task(had_mistakes: bool) -> Text {
    let board = if had_mistakes { text!(ReviewMistakesRemoved) } else { Text::EMPTY };
    board.then(text!(ReviewTask))
}

pub(super) fn stalls(count: usize, time: Time) -> Text {
    match count {
        1 => text!(ReviewStuckTitle { time: time.into() }),
        count => text!(ReviewStuckOften { count, time: time.into() }),
    }
}
