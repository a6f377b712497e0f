//! The editor for givens.

use super::Message;
use crate::board::{Cell, CellSet, Digit, Grid};
use crate::jobs::Diagnosis;
use crate::model::{Action, Editing, Key, Write, words};
use crate::saves::{Draft, DraftKind};

pub(in crate::model) struct Editor {
    kind: DraftKind,
    /// Every state so far, for undo. The first is what the editor began with.
    grids: Vec<Grid>,
    shown: usize,
    /// The worker's last word, and the grid that it was on.
    diagnosed: Option<(Grid, Diagnosis)>,
}

impl Editor {
    /// Goes on from the draft, if there is one. Undo then leads back to the givens.
    pub(in crate::model) fn new(kind: DraftKind, from: Grid, draft: Option<&Draft>) -> Self {
        let mut editor = Self { kind, grids: vec![from], shown: 0, diagnosed: None };
        editor.push(draft.map_or(from, |draft| draft.givens));
        editor
    }

    pub(in crate::model) fn kind(&self) -> DraftKind {
        self.kind
    }

    pub(in crate::model) fn grid(&self) -> Grid {
        self.grids[self.shown]
    }

    pub(in crate::model) fn can_undo(&self) -> bool {
        self.shown > 0
    }

    pub(in crate::model) fn can_redo(&self) -> bool {
        self.shown + 1 < self.grids.len()
    }

    /// Where to begin: at a clash, or else after what has been typed.
    pub(in crate::model) fn first_cell(&self) -> Cell {
        let typed = self.grid().filled().iter().last().filter(|_| self.kind == DraftKind::Typed);
        self.grid().clashes().first().or(typed.map(after)).unwrap_or_default()
    }

    pub(in crate::model) fn draft(&self, open: bool) -> Draft {
        Draft { kind: self.kind, from: self.grids[0], givens: self.grid(), open }
    }

    /// What to tell a player who leaves without playing.
    pub(super) fn farewell(&self) -> Option<Message> {
        let again = if self.kind == DraftKind::Typed { Editing::Type } else { Editing::Mend };
        let message =
            Message::plain("What you typed is kept as a draft.").offer("Go on typing", Action::Editing(again));
        (self.grid() != self.grids[0]).then_some(message)
    }

    pub(in crate::model) fn diagnosis(&self) -> Option<Diagnosis> {
        self.diagnosed.filter(|&(grid, _)| grid == self.grid()).map(|(_, diagnosis)| diagnosis)
    }

    pub(in crate::model) fn take_diagnosis(&mut self, grid: Grid, diagnosis: Diagnosis) {
        self.diagnosed = Some((grid, diagnosis));
    }

    /// Gives the cell that the cursor moves on to, if it does.
    pub(in crate::model) fn write(&mut self, write: Write, cursor: Cell, selected: CellSet) -> Option<Cell> {
        match write {
            Write::Keypad(Key::Digit(digit)) | Write::Keyboard(Key::Digit(digit)) => {
                self.fill(CellSet::of(cursor), Some(digit));
                return Some(after(cursor));
            }
            Write::Zero => {
                self.fill(CellSet::of(cursor), None);
                return Some(after(cursor));
            }
            Write::Confirm => return Some(after(cursor)),
            Write::Keypad(Key::Erase) | Write::Keyboard(Key::Erase) => self.fill(selected, None),
            Write::Undo => self.shown = self.shown.saturating_sub(1),
            Write::Redo => self.shown += usize::from(self.can_redo()),
            Write::Clear => {
                self.push(Grid::EMPTY);
                return Some(Cell::default());
            }
            Write::Rotate => self.push(self.grid().rotated()),
            _ => {}
        }
        None
    }

    /// The cells that the verdict speaks of, clashes aside.
    pub(in crate::model) fn marked(&self) -> CellSet {
        match self.diagnosis() {
            Some(Diagnosis::RemoveOneOf(cells) | Diagnosis::RemoveAll(cells)) => cells,
            Some(Diagnosis::Many(cells)) if !self.is_sparse() => cells,
            _ => CellSet::EMPTY,
        }
    }

    /// No Sudoku with fewer than 17 givens has one solution, and marking nearly every cell would tell nothing.
    fn is_sparse(&self) -> bool {
        self.grid().filled().len() < 17 && matches!(self.diagnosis(), Some(Diagnosis::Many(cells)) if cells.len() > 64)
    }

    pub(in crate::model) fn verdict(&self) -> String {
        let verdict = match self.diagnosis() {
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

    pub(in crate::model) fn push(&mut self, grid: Grid) {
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

fn after(cell: Cell) -> Cell {
    Cell::new(cell.index() + 1).unwrap_or(cell)
}
