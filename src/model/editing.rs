//! The editor for givens. It makes a new puzzle; the game that it started from stays as it is.

use super::{Activity, Edit, Effect, Key, Model, Pen, Selection, Write, words};
use crate::board::{Cell, CellSet, Digit, Grid};
use crate::jobs::{Diagnosis, Request};

pub(crate) struct Editor {
    /// Every state so far, for undo. Never empty.
    grids: Vec<Grid>,
    shown: usize,
    name: String,
    /// Of the grid that is shown, once the worker has it.
    diagnosis: Option<Diagnosis>,
}

impl Editor {
    pub(crate) fn grid(&self) -> Grid {
        self.grids[self.shown]
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.shown > 0
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.shown + 1 < self.grids.len()
    }

    /// The cells that the verdict speaks of, clashes aside.
    pub(super) fn marked(&self) -> CellSet {
        match self.diagnosis {
            Some(Diagnosis::RemoveOneOf(cells) | Diagnosis::RemoveAll(cells)) => cells,
            Some(Diagnosis::Many(cells)) if !self.is_sparse() => cells,
            _ => CellSet::EMPTY,
        }
    }

    /// No Sudoku with fewer than 17 givens has one solution, and marking nearly every cell would tell nothing.
    fn is_sparse(&self) -> bool {
        self.grid().filled().len() < 17 && matches!(self.diagnosis, Some(Diagnosis::Many(cells)) if cells.len() > 64)
    }

    pub(crate) fn verdict(&self) -> String {
        let verdict = match self.diagnosis {
            None => "Checking…".to_owned(),
            Some(Diagnosis::One) => "One solution: ready to play.".to_owned(),
            Some(Diagnosis::Clash(cells)) => format!("No solution: {} clash.", words::cells(cells)),
            Some(Diagnosis::RemoveOneOf(cells)) => {
                format!("No solution. Removing one marked given would mend it: {}.", words::list(cells, "or"))
            }
            Some(Diagnosis::RemoveAll(cells)) => {
                format!("No solution. Removing all the marked givens would mend it: {}.", words::cells(cells))
            }
            Some(Diagnosis::Many(_)) if self.is_sparse() => "Many solutions so far.".to_owned(),
            Some(Diagnosis::Many(cells)) if cells.len() <= 8 => {
                format!("Several solutions. They differ in the marked cells: {}.", words::cells(cells))
            }
            Some(Diagnosis::Many(cells)) => {
                format!("Several solutions. They differ in the {} marked cells.", cells.len())
            }
        };
        format!("{verdict} Givens: {}.", self.grid().filled().len())
    }

    fn push(&mut self, grid: Grid) {
        if grid != self.grid() {
            self.grids.truncate(self.shown + 1);
            self.grids.push(grid);
            self.shown += 1;
        }
    }

    fn fill(&mut self, cells: CellSet, digit: Option<Digit>) {
        let grid = self.grid();
        self.push(Grid::from_fn(|cell| if cells.contains(cell) { digit } else { grid.get(cell) }));
    }
}

impl Model {
    pub(super) fn edit(&mut self, edit: Edit) {
        match (edit, &self.activity) {
            // Starting over is a step that Undo takes back.
            (Edit::Blank, Activity::Editing(_)) => self.write(Write::Clear),
            (Edit::Current, Activity::Editing(_)) => self.dialog = None,
            (Edit::Blank, _) => self.start_editing(Grid::EMPTY, "Typed-in puzzle".to_owned()),
            (Edit::Current, _) => self.start_editing(self.game().sheet().givens(), self.current.name().to_owned()),
            (Edit::Play, Activity::Editing(editor)) => {
                let (givens, name, typed) = (editor.grid(), editor.name.clone(), editor.can_undo());
                if givens == self.game().sheet().givens() {
                    return self.edit(Edit::Cancel);
                }
                self.open_position(&givens.into(), &name);
                // Typing it in was work, so it is listed even before its first move.
                if typed {
                    self.save();
                }
            }
            (Edit::Cancel, Activity::Editing(_)) => {
                self.activity = Activity::Playing;
                self.judge();
            }
            (Edit::Play | Edit::Cancel, _) => return,
        }
        self.effects.push(Effect::FocusBoard);
    }

    fn start_editing(&mut self, grid: Grid, name: String) {
        self.cancel_task();
        self.save_clock();
        self.activity = Activity::Editing(Editor { grids: vec![grid], shown: 0, name, diagnosis: None });
        self.selection = Selection::of(grid.clashes().first().unwrap_or_default());
        (self.dialog, self.message, self.held, self.pen) = (None, None, None, Pen::Digit);
        self.start_background(Request::Diagnose(grid));
    }

    pub(super) fn write_given(&mut self, write: Write) {
        let Activity::Editing(editor) = &mut self.activity else { return };
        let (before, cursor) = (editor.grid(), self.selection.cursor);
        let next = Selection::of(Cell::new(cursor.index() + 1).unwrap_or(cursor));
        match write {
            Write::Keypad(Key::Digit(digit)) | Write::Keyboard(Key::Digit(digit)) => {
                editor.fill(CellSet::of(cursor), Some(digit));
                self.selection = next;
            }
            Write::Keypad(Key::Erase) | Write::Keyboard(Key::Erase) => editor.fill(self.selection.cells(), None),
            Write::Zero => {
                editor.fill(CellSet::of(cursor), None);
                self.selection = next;
            }
            Write::Confirm => self.selection = next,
            Write::Undo => editor.shown = editor.shown.saturating_sub(1),
            Write::Redo => editor.shown += usize::from(editor.can_redo()),
            Write::Clear => editor.push(Grid::EMPTY),
            Write::Rotate => editor.push(before.rotated()),
            _ => {}
        }
        let grid = editor.grid();
        if grid != before {
            editor.diagnosis = None;
            self.start_background(Request::Diagnose(grid));
        }
        if self.selection.cursor != cursor {
            self.effects.push(Effect::FocusBoard);
        }
    }

    pub(super) fn diagnosed(&mut self, diagnosis: Diagnosis) {
        if let Activity::Editing(editor) = &mut self.activity {
            editor.diagnosis = Some(diagnosis);
        }
    }
}
