use crate::engine::board::{Candidate, Cell, CellSet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Select {
    /// A finger or the mouse goes down on a cell. This never writes, for it may be the start of a pinch.
    Press(Cell, SelectMode),
    Drag(Cell),
    /// It comes up again where it went down.
    Tap(Cell),
    /// The same with a mouse, which is fine enough to aim at a candidate's place in the cell.
    Click(Candidate),
    /// The browser has moved the focus to a cell, as a screen reader does.
    Focus(Cell),
    Step {
        rows: i8,
        columns: i8,
        extend: bool,
    },
}

/// What a press does to the cells that are selected already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SelectMode {
    Alone,
    Add,
    Toggle,
}

/// The selected cells. The cursor is always one of them, and has the keyboard's focus.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Selection {
    cursor: Cell,
    /// As in a spreadsheet, Shift with a key selects the rectangle from here to the cursor, so going back shrinks it.
    anchor: Cell,
    /// The cells that were picked one by one.
    picked: CellSet,
    /// Where the press that is under way began, and whether it can still end as a tap.
    press: Option<(Cell, bool)>,
}

impl Selection {
    pub(super) fn of(cursor: Cell) -> Self {
        Self { cursor, anchor: cursor, ..Self::default() }
    }

    pub(super) fn cursor(&self) -> Cell {
        self.cursor
    }

    pub(super) fn cells(&self) -> CellSet {
        let span = |of: fn(Cell) -> usize| of(self.anchor).min(of(self.cursor))..=of(self.anchor).max(of(self.cursor));
        let rectangle =
            span(Cell::row).flat_map(|row| span(Cell::column).map(move |column| Cell::meeting(row, column)));
        self.picked | rectangle.collect()
    }

    /// Says whether this was a tap on one cell. `size` is the board's.
    pub(super) fn change(&mut self, select: Select, size: usize) -> bool {
        let is_elsewhere = |cell| cell != self.cursor && self.press.is_none_or(|(pressed, _)| cell != pressed);
        match select {
            Select::Press(cell, mode) => {
                let others = self.cells() - CellSet::of(cell);
                match (mode, others.first()) {
                    (SelectMode::Alone, _) => *self = Self::of(cell),
                    (SelectMode::Toggle, Some(first)) if others != self.cells() => {
                        *self =
                            Self { picked: others, ..Self::of(if cell == self.cursor { first } else { self.cursor }) };
                    }
                    _ => self.add(cell),
                }
                self.press = Some((cell, mode == SelectMode::Alone));
            }
            Select::Drag(cell) if is_elsewhere(cell) && self.press.is_some() => {
                self.add(cell);
                self.press = self.press.map(|(pressed, _)| (pressed, false));
            }
            Select::Tap(cell) | Select::Click(Candidate { cell, .. })
                if self.press.is_none_or(|(_, is_tap)| is_tap) =>
            {
                *self = Self::of(cell);
                return true;
            }
            Select::Tap(_) | Select::Click(_) => self.press = None,
            Select::Focus(cell) if is_elsewhere(cell) => *self = Self::of(cell),
            Select::Drag(_) | Select::Focus(_) => {}
            Select::Step { rows, columns, extend } => {
                let step = |from: usize, by: i8| from.saturating_add_signed(by.into()).min(size - 1);
                let cursor = Cell::meeting(step(self.cursor.row(), rows), step(self.cursor.column(), columns));
                *self = if extend { Self { cursor, press: None, ..*self } } else { Self::of(cursor) };
            }
        }
        false
    }

    fn add(&mut self, cell: Cell) {
        *self = Self { picked: self.cells(), press: self.press, ..Self::of(cell) };
    }
}
