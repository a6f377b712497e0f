//! The editor: for typing a position in, for mending a game's givens, and for confirming what a picture shows.

mod typing;
mod verdict;

pub(crate) use typing::Ink;
use typing::Typing;

use super::{Message, Shot};
use crate::app::jobs::Diagnosis;
use crate::app::model::{Action, Editing, Key, Pen, Write};
use crate::app::saves::{Draft, DraftId, DraftKind};
use crate::engine::board::{Cell, CellSet, Grid, Position};

pub(in crate::app::model) struct Editor {
    id: DraftId,
    /// Whether its draft had been corrected before the first step here.
    was_corrected: bool,
    /// Every state so far, for undo. There is always a first.
    steps: Vec<Step>,
    shown: usize,
    ink: Ink,
    /// Whether the player has touched the switch.
    is_ink_chosen: bool,
    /// The cells that have just been typed or skipped, one after another, for Erase to go back along.
    run: Vec<Passed>,
    shot: Option<Shot>,
    /// The worker's last word, and the givens that it was on.
    diagnosed: Option<(Grid, Diagnosis)>,
}

struct Step {
    typing: Typing,
    /// Where the cursor goes when the step is undone, and when it is redone.
    cursors: Option<(Cell, Cell)>,
}

#[derive(Clone, Copy)]
enum Passed {
    Typed(Cell),
    Skipped(Cell),
}

impl Editor {
    /// Goes on from the draft. Undo then leads back to the givens, but never to before a picture was read.
    pub(in crate::app::model) fn new(draft: &Draft, shot: Option<Shot>) -> Self {
        let id @ DraftId { kind, from, .. } = draft.id();
        let first = if kind == DraftKind::Picture { Typing::of(draft) } else { from.into() };
        let steps = vec![Step { typing: first, cursors: None }];
        let mut editor = Self {
            id,
            was_corrected: draft.corrected,
            steps,
            shown: 0,
            ink: Ink::Givens,
            is_ink_chosen: false,
            run: Vec::new(),
            shot,
            diagnosed: None,
        };
        editor.take_over(draft);
        editor
    }

    /// For a picture that is read over the corrections of another reading, to which Undo then leads back.
    pub(in crate::app::model) fn after(earlier: &Draft, draft: &Draft, shot: Shot) -> Self {
        let mut editor = Self::new(earlier, Some(shot));
        editor.take_over(draft);
        editor
    }

    pub(in crate::app::model) fn id(&self) -> DraftId {
        self.id
    }

    pub(in crate::app::model) fn kind(&self) -> DraftKind {
        self.id.kind
    }

    pub(in crate::app::model) fn givens(&self) -> Grid {
        self.typing().position.givens
    }

    pub(in crate::app::model) fn position(&self) -> Position {
        self.typing().position.clone()
    }

    pub(in crate::app::model) fn doubtful(&self) -> CellSet {
        self.typing().doubtful
    }

    /// `None` while mending: the game keeps its own digits and notes, so there is nothing to switch to.
    pub(in crate::app::model) fn ink(&self) -> Option<Ink> {
        (self.id.kind != DraftKind::Mending).then_some(self.ink)
    }

    /// The picture, which lies as the board does.
    pub(in crate::app::model) fn shot(&self) -> Option<Shot> {
        self.shot.clone().map(|shot| Shot { rotated: shot.rotated != self.typing().rotated, ..shot })
    }

    pub(in crate::app::model) fn can_undo(&self) -> bool {
        self.shown > 0
    }

    pub(in crate::app::model) fn can_redo(&self) -> bool {
        self.shown + 1 < self.steps.len()
    }

    /// Where to begin: at a doubt or a clash, or else after what has been typed.
    pub(in crate::app::model) fn first_cell(&self) -> Cell {
        let typed = self.givens().filled().iter().last().filter(|_| self.id.kind == DraftKind::Typed);
        self.doubtful().first().or(self.givens().clashes().first()).or(typed.map(after)).unwrap_or_default()
    }

    pub(in crate::app::model) fn draft(&self, open: bool) -> Draft {
        let Position { givens, entries, notes, .. } = self.typing().position;
        let doubtful = self.doubtful().iter().collect();
        let corrected = self.was_corrected || self.can_undo();
        Draft { givens, entries, notes, doubtful, open, corrected, ..Draft::untouched(self.id) }
    }

    /// What to tell a player who leaves without playing.
    pub(super) fn farewell(&self) -> Option<Message> {
        let typed = |again| ("What you typed is kept as a draft.", "Go on typing", again);
        let (text, label, again) = match self.id.kind {
            DraftKind::Typed => typed(Editing::Type),
            DraftKind::Mending => typed(Editing::Mend),
            DraftKind::Picture => {
                ("You left the picture's board unplayed.", "Back to it", Editing::Confirm(self.id.picture, self.shot()))
            }
        };
        self.draft(false).holds_work().then(|| Message::plain(text).offer(label, Action::Editing(again)))
    }

    /// Shows the draft, as a step that can be undone. Says whether that changed anything.
    pub(in crate::app::model) fn take_over(&mut self, draft: &Draft) -> bool {
        self.push(Typing { rotated: self.typing().rotated, ..Typing::of(draft) }, None)
    }

    /// The player has chosen a cell, so Erase is now meant for that one.
    pub(in crate::app::model) fn end_run(&mut self) {
        self.run.clear();
    }

    /// A picture's cell is corrected in the ink that it was read in, or a pencilled digit would become a given.
    pub(in crate::app::model) fn arrive_at(&mut self, cell: Cell) {
        let Typing { position, doubtful, .. } = self.typing();
        if self.id.kind == DraftKind::Picture && (doubtful.contains(cell) || !self.is_ink_chosen) {
            self.ink = match (position.givens.get(cell), position.entries.get(cell)) {
                (Some(_), _) => Ink::Givens,
                (_, Some(_)) => Ink::Entries,
                _ if !position.notes[cell].is_empty() => Ink::Notes,
                // A puzzle with one solution has lost no given.
                _ if matches!(self.diagnosis(), Some(Diagnosis::One)) => Ink::Entries,
                _ => Ink::Givens,
            };
        }
    }

    /// Gives the cell that the cursor moves to, if it does.
    pub(in crate::app::model) fn write(&mut self, write: Write, cursor: Cell, selected: CellSet) -> Option<Cell> {
        let (mut typing, ink, mut run) = (self.typing().clone(), self.ink, std::mem::take(&mut self.run));
        let doubts = typing.doubtful;
        let mut pass = |passed: fn(Cell) -> Passed| {
            run.push(passed(cursor));
            let others = doubts - CellSet::of(cursor);
            let next_doubt = || others.iter().find(|&other| other > cursor).or(others.first()).unwrap_or(cursor);
            Some(if doubts.contains(cursor) { next_doubt() } else { after(cursor) })
        };
        let next = match write {
            Write::Keypad(Key::Digit(digit)) | Write::Keyboard(Key::Digit(digit)) if ink != Ink::Notes => {
                typing.write(cursor, ink, digit);
                pass(Passed::Typed)
            }
            Write::Keypad(Key::Digit(digit)) | Write::Keyboard(Key::Digit(digit)) | Write::Note(digit) => {
                self.ink()?;
                selected.iter().for_each(|cell| typing.write(cell, Ink::Notes, digit));
                None
            }
            Write::Zero => {
                typing.erase_ink(cursor, ink);
                pass(Passed::Skipped)
            }
            Write::Confirm => {
                typing.doubtful.remove(cursor);
                pass(Passed::Skipped)
            }
            Write::Keypad(Key::Erase) | Write::Keyboard(Key::Erase) | Write::Delete => {
                match run.pop().filter(|_| write != Write::Delete) {
                    Some(Passed::Skipped(cell)) => Some(cell),
                    Some(Passed::Typed(cell)) => {
                        typing.erase(cell);
                        Some(cell)
                    }
                    None => {
                        selected.iter().for_each(|cell| typing.erase(cell));
                        None
                    }
                }
            }
            Write::Clear => {
                typing = Typing { rotated: typing.rotated, ..Grid::EMPTY.into() };
                run.clear();
                Some(Cell::default())
            }
            Write::Rotate => {
                typing.rotate();
                None
            }
            _ => return self.command(write),
        };
        self.push(typing, Some((cursor, next.unwrap_or(cursor))));
        self.run = if next.is_some() { run } else { Vec::new() };
        next
    }

    /// The keys that write nothing.
    fn command(&mut self, write: Write) -> Option<Cell> {
        self.ink = match write {
            Write::Undo if self.can_undo() => {
                self.shown -= 1;
                return self.steps[self.shown + 1].cursors.map(|(before, _)| before);
            }
            Write::Redo if self.can_redo() => {
                self.shown += 1;
                return self.steps[self.shown].cursors.map(|(_, after)| after);
            }
            _ if self.ink().is_none() => return None,
            Write::TakeInk(ink) => ink,
            Write::TogglePen(Pen::Notes) => Ink::Notes,
            _ => return None,
        };
        self.is_ink_chosen = true;
        None
    }

    fn typing(&self) -> &Typing {
        &self.steps[self.shown].typing
    }

    fn push(&mut self, typing: Typing, cursors: Option<(Cell, Cell)>) -> bool {
        let changed = typing != *self.typing();
        if changed {
            self.steps.truncate(self.shown + 1);
            self.steps.push(Step { typing, cursors });
            self.shown += 1;
        }
        changed
    }
}

fn after(cell: Cell) -> Cell {
    Cell::new(cell.index() + 1).unwrap_or(cell)
}
