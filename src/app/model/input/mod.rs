//! The selection, the pen, the held key and the lights. Nothing here knows of storage or jobs.

mod keys;
mod selection;
mod toolbox;

pub(crate) use keys::KeyPress;
use selection::Selection;
pub(crate) use toolbox::{Lights, Tool};

use super::{Select, Write};
use crate::app::game::{Colour, Gesture, Sheet};
use crate::engine::board::{Candidate, Cell, CellSet, Digit};

/// What a digit key writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pen {
    #[default]
    Digit,
    Notes,
    Centre,
    Colour,
    Tool(Tool),
}

impl Pen {
    pub(crate) fn tool(self) -> Option<Tool> {
        if let Self::Tool(tool) = self { Some(tool) } else { None }
    }
}

/// A key of the keypad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Key {
    Digit(Digit),
    Erase,
}

#[derive(Default)]
pub(super) struct Input {
    selection: Selection,
    pen: Pen,
    /// In digit-first play, the key that a tap on a cell uses.
    held: Option<Key>,
    /// The last pen that was no tool, to go back to.
    writing_pen: Pen,
    /// The tool that was in hand when an explanation opened, to be taken up again after it.
    resting_tool: Option<Tool>,
    lights: Lights,
    /// The colour that candidates are given.
    tint: Colour,
    /// The first end of a link that is half drawn. There is none unless the pen draws links.
    link_start: Option<Candidate>,
}

/// A key, used with a pen on some cells.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub(super) key: Key,
    pub(super) pen: Pen,
    pub(super) cells: CellSet,
}

impl Input {
    /// For a new board: digits, at this cell.
    pub(super) fn at(cursor: Cell) -> Self {
        Self { selection: Selection::of(cursor), ..Self::default() }
    }

    pub(super) fn cursor(&self) -> Cell {
        self.selection.cursor()
    }

    pub(super) fn cells(&self) -> CellSet {
        self.selection.cells()
    }

    pub(super) fn pen(&self) -> Pen {
        self.pen
    }

    pub(super) fn held(&self) -> Option<Key> {
        self.held
    }

    /// Says whether this was a tap on one cell.
    pub(super) fn select(&mut self, select: Select) -> bool {
        self.selection.change(select)
    }

    pub(super) fn move_to(&mut self, cell: Cell) {
        self.selection = Selection::of(cell);
    }

    pub(super) fn take_pen(&mut self, pen: Pen) {
        (self.pen, self.resting_tool) = (pen, None);
        if pen.tool().is_none() {
            self.writing_pen = pen;
        }
        self.link_start.take_if(|_| !matches!(pen, Pen::Tool(Tool::Link(_))));
        // The keys now choose the light, and a tap on a cell must not change it.
        self.held.take_if(|_| pen == Pen::Tool(Tool::Light));
    }

    pub(super) fn let_go(&mut self) {
        self.held = None;
    }

    /// What a key means on this sheet, if it writes anything.
    pub(super) fn stroke(&mut self, write: Write, sheet: &Sheet, digit_first: bool) -> Option<Stroke> {
        // Whoever writes during a hint has gone over to writing.
        self.resting_tool = None;
        let (cells, there) = (self.cells(), sheet.square(self.cursor()).digit().map(Key::Digit));
        let (key, pen) = match write {
            // Whoever has selected several cells has chosen the cells first.
            Write::Keypad(key) if digit_first && cells.len() == 1 && self.pen != Pen::Tool(Tool::Light) => {
                self.held = Some(key).filter(|_| self.held != Some(key));
                return None;
            }
            Write::Keypad(key) | Write::Keyboard(key) => (key, self.pen),
            Write::Zero | Write::Delete => (Key::Erase, self.pen),
            Write::Note(digit) => (Key::Digit(digit), Pen::Notes),
            Write::Confirm if self.pen == Pen::Digit && there == Some(self.held?) => (Key::Erase, self.pen),
            Write::Confirm if matches!(self.pen, Pen::Tool(Tool::Tint | Tool::Link(_))) => {
                (self.held.or(self.lights.digit.map(Key::Digit))?, self.pen)
            }
            Write::Confirm => (self.held?, self.pen),
            _ => return None,
        };
        Some(Stroke { key, pen, cells })
    }
}

impl Stroke {
    /// The digit of the small note that it writes or takes out. One digit in several cells can only be meant as one.
    pub(super) fn note(self) -> Option<Digit> {
        match (self.key, self.pen) {
            (Key::Digit(digit), Pen::Notes) => Some(digit),
            (Key::Digit(digit), Pen::Digit) if self.cells.len() > 1 => Some(digit),
            _ => None,
        }
    }

    pub(super) fn make(self, gesture: &mut Gesture) {
        match (self.key, self.pen, self.cells.only()) {
            // A tool's key may make no move at all, so it has a route of its own.
            (_, Pen::Tool(_), _) => {}
            (Key::Erase, Pen::Colour, _) => gesture.paint(self.cells, None),
            (Key::Erase, ..) => gesture.erase(self.cells),
            (Key::Digit(digit), Pen::Digit, Some(cell)) => gesture.enter(Candidate::new(cell, digit)),
            (Key::Digit(digit), Pen::Digit | Pen::Notes, _) => gesture.toggle_note(self.cells, digit),
            (Key::Digit(digit), Pen::Centre, _) => gesture.toggle_centre(self.cells, digit),
            (Key::Digit(key), Pen::Colour, _) => {
                Colour::on_key(key).into_iter().for_each(|colour| gesture.paint(self.cells, Some(colour)));
            }
        }
    }
}
