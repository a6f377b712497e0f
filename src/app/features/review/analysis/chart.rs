//! Cells filled against the clock, or against the moves in a game without times.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::judge::KnownSolution;
use super::moments::{Moment, MomentKind};
use super::replay::{Replay, ReplayAction};
use super::words;
use crate::language::{Text, text};

/// In thousandths of the chart, from its top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ChartPoint {
    pub(crate) x: u16,
    pub(crate) y: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ChartMark {
    Mistake,
    Hint,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Chart {
    /// An SVG path, from the bottom left to the right edge.
    pub(crate) line: String,
    pub(crate) marks: Vec<(ChartPoint, ChartMark)>,
    /// Where each of the longest stalls begins and ends.
    pub(crate) stalls: Vec<(u16, u16)>,
    /// What the top and the right edge stand for.
    pub(crate) top: Text,
    pub(crate) end: Text,
    /// All that it shows, in words.
    pub(crate) description: Text,
}

impl Chart {
    pub(super) fn of(replay: &Replay, judge: Option<KnownSolution>, moments: &[Moment]) -> Self {
        let (mut line, mut height, mut marked) = ("M0 1000".to_owned(), 1000, Vec::new());
        for (index, entry) in replay.entries.iter().enumerate() {
            let ChartPoint { x, y } = point(replay, index);
            if std::mem::replace(&mut height, y) != y {
                let _ = write!(line, "H{x}V{y}");
            }
            if matches!(entry.act, ReplayAction::Helped(_)) {
                marked.push((index, ChartMark::Hint));
            } else if judge.is_some_and(|judge| entry.entered().iter().any(|&it| !judge.is_right(it))) {
                marked.push((index, ChartMark::Mistake));
            }
        }
        let span = |moment: &Moment| {
            let (MomentKind::Stall(length), Some(whole)) = (moment.kind, replay.length) else { return None };
            let from = replay.entries.get(moment.frame)?.at.0;
            Some((share(from, whole.0), share(from.saturating_add(length), whole.0)))
        };
        Self {
            line: line + "H1000",
            marks: marked.iter().map(|&(index, mark)| (point(replay, index), mark)).collect(),
            stalls: moments.iter().filter_map(span).collect(),
            top: text!(ReviewChartCells { count: replay.cells_to_fill() }),
            end: replay.length.map_or_else(|| text!(ReviewChartMoves { count: replay.entries.len() - 1 }), Text::from),
            description: words::chart(replay, &marked),
        }
    }
}

pub(super) fn point(replay: &Replay, index: usize) -> ChartPoint {
    let entry = &replay.entries[index];
    let x = match replay.length {
        Some(length) => share(entry.at.0, length.0),
        None => share(index as u64, replay.entries.len() as u64 - 1),
    };
    ChartPoint { x, y: 1000 - share(entry.filled as u64, replay.cells_to_fill() as u64) }
}

fn share(part: u64, whole: u64) -> u16 {
    part.saturating_mul(1000).checked_div(whole).unwrap_or(0).min(1000) as u16
}
