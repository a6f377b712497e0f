//! What a key writes in the selected cells.

use super::motion;
use crate::app::board::{InputMode, Key, describe_cells, describe_links};
use crate::app::features::tools::Tools;
use crate::app::game::{BoardState, Colour};
use crate::app::session::Session;
use crate::app::shell::{Command, Toast, announce};
use crate::app::words;
use crate::engine::board::{Candidate, Cell, CellSet};
use crate::language::{Text, text};

pub(super) fn write(key: Key, mode: InputMode, tools: &Tools, session: &mut Session) -> Vec<Command> {
    let (cells, cursor) = (session.input.cells(), session.input.cursor());
    let before = *session.board().cell(cursor);
    // One digit in several cells can only be meant as a note.
    let mode = if mode == InputMode::Digit && cells.len() > 1 { InputMode::Notes } else { mode };
    let changed = session.play(|builder| match (key, mode) {
        (Key::Erase, InputMode::Colour) => builder.paint(cells, None),
        (Key::Erase, _) => builder.erase(cells),
        (Key::Digit(digit), InputMode::Digit) => builder.enter(Candidate::new(cursor, digit)),
        (Key::Digit(digit), InputMode::Notes) => builder.toggle_note(cells, digit),
        (Key::Digit(digit), InputMode::Centre) => builder.toggle_centre(cells, digit),
        (Key::Digit(key), InputMode::Colour) => {
            Colour::on_key(key).into_iter().for_each(|it| builder.paint(cells, Some(it)))
        }
    });
    match (key, mode) {
        (Key::Digit(digit), InputMode::Notes) if changed => {
            let still_lit = tools.explain_if_still_lit(Candidate::new(cursor, digit), session);
            [announce(describe_cells(session, cells))].into_iter().chain(still_lit.map(Command::Say)).collect()
        }
        (Key::Digit(_), InputMode::Digit) if changed => {
            let cues = motion::cues(cursor, session.board(), session.settings());
            [announce(describe_cells(session, cells))].into_iter().chain(cues).collect()
        }
        _ if changed => vec![announce(describe_cells(session, cells))],
        _ if before.is_given() => vec![announce(text!(PlayGivenIsFixed))],
        (Key::Digit(digit), InputMode::Notes) if before.entry.is_none() => {
            vec![Toast::about_board(words::clash(Candidate::new(cursor, digit), session.board())).into()]
        }
        _ => Vec::new(),
    }
}

/// How the game's board differs from this one, for a screen reader.
pub(super) fn describe_change(before: &BoardState, session: &Session) -> Text {
    let after = session.board();
    let changed: CellSet = Cell::all().filter(|&cell| before.cell(cell) != after.cell(cell)).collect();
    // A digit matters more than the notes that went with it.
    let digits: CellSet = changed.iter().filter(|&it| before.cell(it).entry != after.cell(it).entry).collect();
    match if digits.is_empty() { changed } else { digits } {
        CellSet::EMPTY => describe_links(before, after),
        cells => describe_cells(session, cells),
    }
}
