use super::{Activity, Effect, Model, Select, Write};
use crate::board::{Cell, CellSet};

/// The selected cells. The cursor is always one of them, and has the keyboard's focus.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Selection {
    pub(crate) cursor: Cell,
    others: CellSet,
    /// Whether the press that is under way has added cells, which makes its end no tap.
    extending: bool,
}

impl Selection {
    pub(super) fn of(cursor: Cell) -> Self {
        Self { cursor, ..Self::default() }
    }

    pub(crate) fn cells(&self) -> CellSet {
        self.others | CellSet::of(self.cursor)
    }

    pub(super) fn collapse(&mut self) {
        *self = Self::of(self.cursor);
    }

    pub(super) fn rotate(&mut self) {
        *self = Self::of(self.cursor.opposite());
    }

    fn move_to(&mut self, cursor: Cell, extend: bool) {
        *self = Self { cursor, others: if extend { self.cells() } else { CellSet::EMPTY }, extending: false };
    }
}

impl Model {
    pub(super) fn select(&mut self, select: Select) {
        if matches!(self.activity, Activity::Paused) {
            return;
        }
        let selection = &mut self.selection;
        match select {
            Select::Press { cell, extend } => {
                selection.move_to(cell, extend);
                selection.extending = extend;
            }
            Select::Drag(cell) if cell != selection.cursor => {
                selection.move_to(cell, true);
                selection.extending = true;
            }
            Select::Tap(_) if selection.extending => selection.extending = false,
            Select::Tap(cell) => {
                selection.move_to(cell, false);
                if self.held.is_some() {
                    self.write(Write::Confirm);
                }
            }
            Select::Focus(cell) if cell != selection.cursor => selection.move_to(cell, false),
            Select::Drag(_) | Select::Focus(_) => return,
            Select::Step { rows, columns, extend } => {
                let step = |from: usize, by: i8| from.saturating_add_signed(by.into()).min(8);
                let cursor = selection.cursor;
                selection.move_to(Cell::meeting(step(cursor.row(), rows), step(cursor.column(), columns)), extend);
            }
        }
        self.effects.push(Effect::FocusBoard);
    }
}
