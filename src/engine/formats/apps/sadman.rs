//! SadMan's .sdk: header lines, `[Puzzle]`, and sections that add to it.

use crate::engine::board::{Candidates, DigitSet};
use crate::engine::formats::fault::Fault;
use crate::engine::formats::gatherer::Gatherer;
use crate::engine::formats::lines::Line;
use crate::engine::formats::unpack::Unpacker;
use crate::engine::formats::walker::Walker;
use crate::engine::formats::{marks, reader};

/// How far down a file its first `[Puzzle]` is looked for.
const MOST_HEADERS: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq)]
enum SadManSection {
    Puzzle,
    State,
    PencilMarks,
    /// Looks like a board, and is none.
    Unused,
}

impl SadManSection {
    fn headed(line: Line) -> Option<Self> {
        match line.text.trim().strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase().as_str() {
            "puzzle" => Some(Self::Puzzle),
            "state" => Some(Self::State),
            "pencilmarks" => Some(Self::PencilMarks),
            "colours" | "colors" | "solution" => Some(Self::Unused),
            _ => None,
        }
    }
}

pub(in crate::engine::formats) fn is_file(first: Line) -> bool {
    first.onwards().take(MOST_HEADERS).any(|line| SadManSection::headed(line) == Some(SadManSection::Puzzle))
}

pub(in crate::engine::formats) fn read(first: Line, gatherer: &mut Gatherer, unpacker: &mut Unpacker) {
    let mut next = Some(first);
    while let Some(heading) = next.filter(|_| !gatherer.has_stopped()) {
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
            None => Walker::new(gatherer, unpacker).walk(body, start.number),
            Some(SadManSection::Puzzle) => {
                let before = gatherer.count();
                Walker::new(gatherer, unpacker).walk(body, start.number);
                if gatherer.count() == before {
                    gatherer.add(heading, Err(Fault::new(heading, "This section has no puzzle in it.")));
                }
            }
            Some(SadManSection::State) => state(heading, body, gatherer, unpacker),
            Some(SadManSection::PencilMarks) => match pencil_marks(body) {
                Some(notes) => gatherer.amend(|position| position.notes = notes),
                None => {
                    gatherer.assume(heading, "The pencil marks are not nine rows of nine, and were left out.".into())
                }
            },
            Some(SadManSection::Unused) => {}
        }
    }
}

/// The digits played, with the givens or without them.
fn state(heading: Line, body: &str, gatherer: &mut Gatherer, unpacker: &mut Unpacker) {
    for state in reader::boards_in(body, heading.number + 1, unpacker) {
        match state.map(|state| state.position.grid()) {
            Ok(state) if gatherer.last_givens().is_none_or(|givens| givens.is_within(&state.over(&givens))) => {
                gatherer.amend(|position| marks::play(position, &state));
            }
            Ok(_) => gatherer.add(heading, Err(Fault::new(heading, "The state changes a given, and was left out."))),
            Err(fault) => gatherer.add(heading, Err(fault)),
        }
    }
}

/// Nine lines, each with nine fields.
fn pencil_marks(body: &str) -> Option<Candidates> {
    let mut notes = Vec::new();
    for line in body.lines().filter(|line| !line.is_empty()) {
        let fields: Option<Vec<DigitSet>> = line.split(',').take(10).map(|it| marks::digit_set(it.trim())).collect();
        notes.extend(fields.filter(|fields| fields.len() == 9)?);
    }
    (notes.len() == 81).then(|| Candidates::from_fn(|cell| notes[cell.index()]))
}
