//! SadMan's .sdk: header lines, `[Puzzle]`, and sections that add to it.

use crate::engine::board::{Candidates, DigitSet};
use crate::engine::formats::collector::Collector;
use crate::engine::formats::diagnosis::BoardError;
use crate::engine::formats::lines::TextLine;
use crate::engine::formats::scanner::Scanner;
use crate::engine::formats::unpack::Unpacker;
use crate::engine::formats::{reader, values};

/// How far down a file its first `[Puzzle]` is looked for.
const MAX_HEADERS: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq)]
enum SadManSection {
    Puzzle,
    State,
    PencilMarks,
    /// Looks like a board, and is none.
    Unused,
}

impl SadManSection {
    fn headed(line: TextLine) -> Option<Self> {
        match line.text.trim().strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase().as_str() {
            "puzzle" => Some(Self::Puzzle),
            "state" => Some(Self::State),
            "pencilmarks" => Some(Self::PencilMarks),
            "colours" | "colors" | "solution" => Some(Self::Unused),
            _ => None,
        }
    }
}

pub(in crate::engine::formats) fn is_file(first: TextLine) -> bool {
    first.onwards().take(MAX_HEADERS).any(|line| SadManSection::headed(line) == Some(SadManSection::Puzzle))
}

pub(in crate::engine::formats) fn read(first: TextLine, collector: &mut Collector, unpacker: &mut Unpacker) {
    let mut next = Some(first);
    while let Some(heading) = next.filter(|_| !collector.has_stopped()) {
        let section = SadManSection::headed(heading);
        let lines = heading.onwards().skip(1);
        // A section that adds to the puzzle has nine rows. What follows them, such as the next headers, is no part of it.
        let mut rows = lines.clone().filter(|line| !line.text.is_empty()).enumerate();
        let most =
            if matches!(section, Some(SadManSection::PencilMarks | SadManSection::Unused)) { 9 } else { usize::MAX };
        next = rows.find(|&(row, line)| row == most || SadManSection::headed(line).is_some()).map(|(_, line)| line);
        let start = if section.is_some() { heading.next() } else { Some(heading) };
        let Some(start) = start else { break };
        let body = &start.tail[..start.tail.len() - next.map_or(0, |next| next.tail.len())];
        match section {
            None => Scanner::new(collector, unpacker).scan(body, start.number),
            Some(SadManSection::Puzzle) => {
                let before = collector.count();
                Scanner::new(collector, unpacker).scan(body, start.number);
                if collector.count() == before {
                    collector.add(heading, Err(BoardError::new(heading, "This section has no puzzle in it.")));
                }
            }
            Some(SadManSection::State) => state(heading, body, collector, unpacker),
            Some(SadManSection::PencilMarks) => match pencil_marks(body) {
                Some(notes) => collector.update_last(|position| position.notes = notes),
                None => {
                    collector.assume(heading, "The pencil marks are not nine rows of nine, and were left out.".into())
                }
            },
            Some(SadManSection::Unused) => {}
        }
    }
}

/// The digits played, with the givens or without them.
fn state(heading: TextLine, body: &str, collector: &mut Collector, unpacker: &mut Unpacker) {
    for state in reader::boards_in(body, heading.number + 1, unpacker) {
        match state.map(|state| state.position.grid()) {
            Ok(state) if collector.last_givens().is_none_or(|givens| givens.is_within(&state.over(&givens))) => {
                collector.update_last(|position| values::play(position, &state));
            }
            Ok(_) => {
                collector.add(heading, Err(BoardError::new(heading, "The state changes a given, and was left out.")))
            }
            Err(error) => collector.add(heading, Err(error)),
        }
    }
}

/// Nine lines, each with nine fields.
fn pencil_marks(body: &str) -> Option<Candidates> {
    let mut notes = Vec::new();
    for line in body.lines().filter(|line| !line.is_empty()) {
        let fields: Option<Vec<DigitSet>> = line.split(',').take(10).map(|it| values::digit_set(it.trim())).collect();
        notes.extend(fields.filter(|fields| fields.len() == 9)?);
    }
    (notes.len() == 81).then(|| Candidates::from_fn(|cell| notes[cell.index()]))
}
