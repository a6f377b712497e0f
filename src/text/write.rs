//! Boards to text. The page links this file and none of the readers, so it uses nothing of theirs.

use crate::board::{Cell, Digit, Grid, Position};

/// A way to write a position down. Each keeps the givens and the entries apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// Nine rows of nine integers. With entries it is a save: they are negative, and empty cells are `-0`.
    Original,
    /// 81 characters. With entries it is a HoDoKu line, which puts `+` before them.
    Line,
    /// A framed grid. With entries it is Simple Sudoku's pair of grids: the givens, then the state.
    Bordered,
    /// SadMan's sections, which hold the notes too.
    Sdk,
}

/// The position as text that [`read`](super::read) turns back into it.
pub(crate) fn write(form: Form, position: &Position) -> String {
    let mut text = String::new();
    let played = position.entries != Grid::EMPTY;
    match form {
        Form::Original => original(&mut text, position, played),
        Form::Line => line(&mut text, position, played),
        Form::Bordered if played => {
            framed(&mut text, &position.givens, &SIMPLE_SUDOKU);
            // Without a caption, a finished state would be taken for the puzzle's printed solution.
            text.push_str(if position.grid().is_solved() { "\nProgress\n" } else { "\n\n" });
            framed(&mut text, &position.grid(), &SIMPLE_SUDOKU);
        }
        Form::Bordered => framed(&mut text, &position.givens, &SPACED),
        Form::Sdk => sdk(&mut text, position, played),
    }
    text
}

fn symbol(grid: &Grid, cell: Cell) -> char {
    grid.get(cell).map_or('.', Digit::to_char)
}

/// Nine lines, with `between` between the cells of each.
fn rows(text: &mut String, between: &str, write_cell: &dyn Fn(&mut String, Cell)) {
    for cell in Cell::all() {
        write_cell(text, cell);
        text.push_str(if cell.column() == 8 { "\n" } else { between });
    }
}

fn original(text: &mut String, position: &Position, played: bool) {
    let grid = position.grid();
    // A full board whose entries are wrong 1s would look like a puzzle with -1 for empty. To a program, -01 is -1.
    let only_ones = Cell::all().all(|cell| position.givens.get(cell).is_some() || grid.numbers()[cell.index()] == 1);
    let sign = if only_ones && !grid.is_solved() { "-0" } else { "-" };
    rows(text, " ", &|text, cell| {
        if played && position.givens.get(cell).is_none() {
            text.push_str(sign);
        }
        text.push(grid.get(cell).map_or('0', Digit::to_char));
    });
}

fn line(text: &mut String, position: &Position, played: bool) {
    let grid = position.grid();
    text.push_str(if played { ":0000:x:" } else { "" });
    for cell in Cell::all() {
        if position.entries.get(cell).is_some() {
            text.push('+');
        }
        text.push(symbol(&grid, cell));
    }
    text.push_str(if played { ":::\n" } else { "\n" });
}

struct Border {
    edge: &'static str,
    rule: &'static str,
    /// With `?` for each cell.
    row: &'static str,
}

const SPACED: Border = Border {
    edge: "+-------+-------+-------+\n",
    rule: "+-------+-------+-------+\n",
    row: "| ? ? ? | ? ? ? | ? ? ? |\n",
};
const SIMPLE_SUDOKU: Border = Border { edge: " *-----------*\n", rule: " |---+---+---|\n", row: " |???|???|???|\n" };

fn framed(text: &mut String, grid: &Grid, border: &Border) {
    let mut symbols = Cell::all().map(|cell| symbol(grid, cell));
    for row in 0..9 {
        text.push_str(match row {
            0 => border.edge,
            3 | 6 => border.rule,
            _ => "",
        });
        for mark in border.row.bytes() {
            text.push(if mark == b'?' { symbols.next().unwrap_or('.') } else { mark.into() });
        }
    }
    text.push_str(border.edge);
}

fn sdk(text: &mut String, position: &Position, played: bool) {
    let mut section = |name, grid: Grid| {
        text.push_str(name);
        rows(text, "", &|text, cell| text.push(symbol(&grid, cell)));
    };
    section("[Puzzle]\n", position.givens);
    if played {
        section("[State]\n", position.grid());
    }
    if Cell::all().any(|cell| !position.notes[cell].is_empty()) {
        text.push_str("[PencilMarks]\n");
        rows(text, ",", &|text, cell| position.notes[cell].iter().for_each(|digit| text.push(digit.to_char())));
    }
}
