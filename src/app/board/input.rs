//! What the player's keys say, before a stage gives it a meaning, and the state that they work on.

use super::selection::{Select, Selection};
use crate::app::steps::Browse;
use crate::engine::board::{Candidate, Cell, CellSet, Digit, Rules};
use crate::language::{Text, text};

/// A key or a button. The shell turns `Keypad` into `Key` or `Held`, as digit-first play has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Input {
    Keypad(Key),
    /// For the selected cells.
    Key(Key),
    /// The held key, for the cell that was tapped.
    Held(Key),
    /// A small note, whatever the mode.
    Note(Digit),
    /// 0 or a full stop: erases, and in the editor moves on as a digit does.
    Zero,
    /// The Delete key: erases, and in the editor never steps back as Erase does.
    Delete,
    /// Space or Enter.
    Confirm,
    /// The editor's key that leaves a cell as it is.
    Skip,
    /// In upper case with Shift.
    Letter(char),
    Arrow {
        rows: i8,
        columns: i8,
        extend: bool,
    },
    Escape,

    Undo,
    Redo,
    Clear,
    Rotate,
    Hint,
    Pause,
    Browse(Browse),

    /// The player has pointed at a cell, or moved to one.
    Selected {
        has_moved: bool,
        is_press: bool,
    },
    /// A mouse has clicked on a candidate's place in its cell.
    Click(Candidate),
    /// Time has passed, with the board in view or not.
    Tick {
        is_watched: bool,
    },
}

/// A key of the keypad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Key {
    Digit(Digit),
    Erase,
}

impl Input {
    /// The digit that it would write.
    pub(crate) fn digit(self) -> Option<Digit> {
        match self {
            Self::Keypad(Key::Digit(digit)) | Self::Key(Key::Digit(digit)) | Self::Note(digit) => Some(digit),
            Self::Click(candidate) => Some(candidate.digit),
            _ => None,
        }
    }

    /// The key of the keypad that it stands for.
    pub(crate) fn key(self) -> Option<Key> {
        match self {
            Self::Key(key) | Self::Held(key) => Some(key),
            Self::Zero | Self::Delete => Some(Key::Erase),
            _ => None,
        }
    }
}

/// What a digit key writes in the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum InputMode {
    #[default]
    Digit,
    Notes,
    Centre,
    Colour,
}

impl InputMode {
    pub(crate) fn announcement(self) -> Text {
        match self {
            Self::Digit => text!(ModeDigits),
            Self::Notes => text!(ModeNotes),
            Self::Centre => text!(ModeCentreNotes),
            Self::Colour => text!(ModeColours),
        }
    }
}

#[derive(Default)]
pub(crate) struct InputState {
    pub(crate) mode: InputMode,
    selection: Selection,
    /// In digit-first play, the key that a tap on a cell uses.
    held: Option<Key>,
}

impl InputState {
    /// For a new board: digits, at this cell.
    pub(crate) fn at(cursor: Cell) -> Self {
        Self { selection: Selection::of(cursor), ..Self::default() }
    }

    pub(crate) fn cursor(&self) -> Cell {
        self.selection.cursor()
    }

    pub(crate) fn cells(&self) -> CellSet {
        self.selection.cells()
    }

    /// Says whether this was a tap on one cell.
    pub(crate) fn select(&mut self, select: Select, rules: &Rules) -> bool {
        self.selection.change(select, rules.size())
    }

    pub(crate) fn move_to(&mut self, cell: Cell) {
        self.selection = Selection::of(cell);
    }

    /// For when a smaller board has taken the place of a larger.
    pub(crate) fn keep_within(&mut self, rules: &Rules) {
        if !self.cells().is_subset(rules.cells()) {
            self.move_to(Cell::default());
        }
        self.held.take_if(|key| matches!(key, Key::Digit(digit) if !rules.digits().contains(*digit)));
    }

    pub(crate) fn held(&self) -> Option<Key> {
        self.held
    }

    pub(crate) fn toggle_held(&mut self, key: Key) {
        self.held = Some(key).filter(|_| self.held != Some(key));
    }

    pub(crate) fn release_key(&mut self) {
        self.held = None;
    }
}
