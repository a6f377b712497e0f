//! SadMan's .sdk: header lines, `[Puzzle]`, and sections that add to it.

use crate::engine::board::{Candidates, DigitSet};
use crate::engine::formats::{BoardError, Collector, TextLine, scanner, values};
use crate::language::text;

/// The last three only look like boards.
const SECTIONS: [&str; 6] = ["[puzzle]", "[state]", "[pencilmarks]", "[colours]", "[colors]", "[solution]"];

fn section(line: &TextLine) -> Option<&'static str> {
    SECTIONS.into_iter().find(|name| line.text.trim().eq_ignore_ascii_case(name))
}

pub(in crate::engine::formats) fn is_file(first: TextLine) -> bool {
    first.onwards().take(50).any(|line| section(&line) == Some("[puzzle]"))
}

pub(in crate::engine::formats) fn read(first: TextLine, collector: &mut Collector) {
    let mut next = Some(first);
    while let Some(heading) = next.filter(|_| !collector.has_stopped()) {
        let (name, count) = (section(&heading), collector.count());
        // A table has nine rows. What follows them, such as the next puzzle's headers, is no part of it.
        let most = if matches!(name, None | Some("[puzzle]" | "[state]")) { usize::MAX } else { 9 };
        let mut rows = heading.onwards().skip(1).filter(|line| !line.text.is_empty()).enumerate();
        next = rows.find(|(row, line)| *row == most || section(line).is_some()).map(|(_, line)| line);
        let Some(start) = (if name.is_some() { heading.next() } else { Some(heading) }) else { break };
        let body = &start.tail[..start.tail.len() - next.map_or(0, |next| next.tail.len())];
        match name {
            None | Some("[puzzle]") => scanner::scan(body, start.number, collector),
            Some("[state]") => state(heading, body, collector),
            Some("[pencilmarks]") => match pencil_marks(body) {
                Some(notes) => collector.update_last(|position| position.notes = notes),
                None => collector.assume(heading, text!(ReadSectionBadNotes)),
            },
            Some(_) => {}
        }
        if name == Some("[puzzle]") && collector.count() == count {
            collector.add(heading, Err(BoardError::new(heading, text!(ReadSectionEmpty))));
        }
    }
}

/// The digits played, with the givens or without them.
fn state(heading: TextLine, body: &str, collector: &mut Collector) {
    for state in scanner::boards_in(body, heading.number + 1, &mut collector.unpacker) {
        match state.map(|state| state.position.grid()) {
            Ok(state) if collector.last_givens().is_none_or(|givens| givens.is_within(&state.over(&givens))) => {
                collector.update_last(|position| values::play(position, &state));
            }
            Ok(_) => collector.add(heading, Err(BoardError::new(heading, text!(ReadSectionChangesGiven)))),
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
