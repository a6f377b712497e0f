//! What is typed, its undo history, and what each key does to it.

use super::caging::first_uncaged;
use super::job::Diagnosis;
use super::layout::Layout;
use super::rules::Activity;
use super::typing::{EditorMode, Regrouping, Typing};
use crate::app::board::{Input, Key};
use crate::app::features::photo::Photo;
use crate::app::saves::{Draft, DraftId, DraftKind};
use crate::engine::board::{Cell, CellSet, Grid, Position, Puzzle};

pub(crate) struct Editor {
    id: DraftId,
    /// Whether its draft had been corrected before the first step here.
    was_corrected: bool,
    /// Every state so far, for undo. There is always a first.
    steps: Vec<EditorStep>,
    shown: usize,
    pub(super) activity: Activity,
    /// Whether the step on show was painted by a drag that may go on.
    pub(super) is_in_stroke: bool,
    mode: EditorMode,
    /// Whether the player has touched the switch.
    is_mode_chosen: bool,
    /// The cells that have just been typed or skipped, one after another, for Erase to go back along.
    run: Vec<Passed>,
    photo: Option<Photo>,
    /// The worker's last word, and the puzzle that it was on.
    pub(super) diagnosed: Option<(Puzzle, Diagnosis)>,
    /// Whether its board has become a game, so that no draft is left.
    is_played: bool,
}

struct EditorStep {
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
    pub(super) fn new(draft: &Draft, photo: Option<Photo>) -> Self {
        let first = match draft.kind {
            DraftKind::Picture => Typing::of(draft).with_layout(Layout::default()),
            DraftKind::Typed | DraftKind::Mending => draft.from.clone().into(),
        };
        let steps = vec![EditorStep { typing: first, cursors: None }];
        let mut editor = Self {
            id: draft.id(),
            was_corrected: draft.corrected,
            steps,
            shown: 0,
            activity: Activity::Typing,
            is_in_stroke: false,
            mode: EditorMode::Givens,
            is_mode_chosen: false,
            run: Vec::new(),
            photo,
            diagnosed: None,
            is_played: false,
        };
        editor.take_over(draft);
        if editor.has_cages() && editor.givens() == Grid::EMPTY {
            editor.activity = Activity::CAGING;
        }
        editor
    }

    pub(super) fn id(&self) -> &DraftId {
        &self.id
    }

    pub(super) fn givens(&self) -> Grid {
        self.typing().position.givens
    }

    /// `None` while its regions are unfinished.
    pub(super) fn puzzle(&self) -> Option<Puzzle> {
        let typing = self.typing();
        typing.layout().fault().is_none().then(|| typing.position.puzzle())
    }

    pub(super) fn position(&self) -> Position {
        self.typing().position.clone()
    }

    pub(super) fn doubtful(&self) -> CellSet {
        self.typing().doubtful
    }

    /// `None` while mending: the game keeps its own digits and notes, so there is nothing to switch to.
    pub(super) fn mode(&self) -> Option<EditorMode> {
        (self.id.kind != DraftKind::Mending).then_some(self.mode)
    }

    /// The picture, which lies as the board does.
    pub(crate) fn photo(&self) -> Option<Photo> {
        let mut photo = self.photo.clone()?;
        photo.rotated ^= self.typing().rotated;
        Some(photo)
    }

    pub(super) fn can_undo(&self) -> bool {
        self.shown > 0
    }

    pub(super) fn can_redo(&self) -> bool {
        self.shown + 1 < self.steps.len()
    }

    /// Where to begin: at a doubt or a clash, or else after what has been typed.
    pub(super) fn first_cell(&self) -> Cell {
        if self.is_caging() {
            return first_uncaged(&self.typing().position.rules).unwrap_or_default();
        }
        let typed = self.givens().filled().iter().last().filter(|_| self.id.kind == DraftKind::Typed);
        let clash = self.typing().position.rules.clashes(&self.givens()).first();
        self.doubtful().first().or(clash).or(typed.map(|cell| self.after(cell))).unwrap_or_default()
    }

    pub(super) fn draft(&self, open: bool) -> Draft {
        let Position { givens, entries, notes, .. } = self.typing().position;
        let doubtful = self.doubtful().iter().collect();
        let corrected = self.was_corrected || self.can_undo();
        let Layout { base: rules, painted } = self.typing().layout().clone();
        Draft { rules, painted, givens, entries, notes, doubtful, open, corrected, ..Draft::untouched(self.id.clone()) }
    }

    /// Gives what is to be played.
    pub(super) fn finish(&mut self) -> Position {
        self.is_played = true;
        self.position()
    }

    pub(super) fn draft_to_keep(&self) -> Draft {
        if self.is_played { Draft::untouched(self.id.clone()) } else { self.draft(false) }
    }

    /// Whether there is anything to give a verdict on.
    pub(super) fn is_begun(&self) -> bool {
        self.steps[..=self.shown].iter().any(|step| !step.typing.is_empty()) || self.photo.is_some()
    }

    pub(super) fn choose_mode(&mut self, mode: EditorMode) {
        if self.mode().is_some() || mode == EditorMode::Givens {
            (self.mode, self.is_mode_chosen, self.activity) = (mode, true, Activity::Typing);
        }
    }

    /// Shows the draft, as a step that can be undone. Says whether that changed anything.
    pub(super) fn take_over(&mut self, draft: &Draft) -> bool {
        let mut typing = Typing::of(draft);
        typing.rotated = self.typing().rotated;
        self.push(typing, None)
    }

    /// A picture's cell is corrected in the mode that it was read in, or a pencilled digit would become a given.
    pub(super) fn arrive_at(&mut self, cell: Cell) {
        let Typing { position, doubtful, .. } = self.typing();
        if self.id.kind == DraftKind::Picture && (doubtful.contains(cell) || !self.is_mode_chosen) {
            self.mode = match (position.givens.get(cell), position.entries.get(cell)) {
                (Some(_), _) => EditorMode::Givens,
                (_, Some(_)) => EditorMode::Entries,
                _ if !position.notes[cell].is_empty() => EditorMode::Notes,

                _ => EditorMode::Givens,
            };
        }
    }

    pub(super) fn regroup(&mut self, regrouping: Regrouping) {
        let mut typing = self.typing().clone();
        typing.regroup(regrouping);
        self.push(typing, None);
    }

    /// Gives the cell that the cursor moves to, if it does.
    pub(super) fn type_in(&mut self, input: Input, cursor: Cell, selected: CellSet) -> Option<Cell> {
        let (mut typing, mode, mut run) = (self.typing().clone(), self.mode, std::mem::take(&mut self.run));
        let (doubts, following) = (typing.doubtful, self.after(cursor));
        let mut pass = |passed: fn(Cell) -> Passed| {
            run.push(passed(cursor));
            let others = doubts - CellSet::of(cursor);
            let next_doubt = || others.iter().find(|&other| other > cursor).or(others.first()).unwrap_or(cursor);
            Some(if doubts.contains(cursor) { next_doubt() } else { following })
        };
        let next = match input {
            // Erase is now meant for the cell that the player has chosen.
            Input::Selected { has_moved, .. } => {
                if has_moved {
                    self.arrive_at(cursor);
                }
                return None;
            }
            Input::Undo | Input::Redo => return self.undo_or_redo(input, cursor),
            Input::Held(Key::Digit(digit)) if mode != EditorMode::Notes => {
                typing.write(cursor, mode, digit);
                None
            }
            Input::Key(Key::Digit(digit)) if mode != EditorMode::Notes => {
                typing.write(cursor, mode, digit);
                pass(Passed::Typed)
            }
            Input::Key(Key::Digit(digit)) | Input::Held(Key::Digit(digit)) | Input::Note(digit) => {
                self.mode()?;
                selected.iter().for_each(|cell| typing.write(cell, EditorMode::Notes, digit));
                None
            }
            Input::Zero => {
                typing.erase_kind(cursor, mode);
                pass(Passed::Skipped)
            }
            Input::Confirm | Input::Skip => {
                typing.doubtful.remove(cursor);
                pass(Passed::Skipped)
            }
            Input::Key(Key::Erase) | Input::Held(Key::Erase) | Input::Delete => {
                match run.pop().filter(|_| input != Input::Delete) {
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
            Input::Clear => {
                typing.clear();
                run.clear();
                Some(Cell::default())
            }
            Input::Rotate => {
                typing.rotate();
                run.clear();
                Some(typing.position.rules.opposite(cursor))
            }
            _ => return None,
        };
        self.push(typing, Some((cursor, next.unwrap_or(cursor))));
        self.run = if next.is_some() { run } else { Vec::new() };
        next
    }

    fn undo_or_redo(&mut self, input: Input, cursor: Cell) -> Option<Cell> {
        let was_rotated = self.typing().rotated;
        self.is_in_stroke = false;
        let moved_to = match input {
            Input::Undo if self.can_undo() => {
                self.shown -= 1;
                self.steps[self.shown + 1].cursors.map(|(before, _)| before)
            }
            Input::Redo if self.can_redo() => {
                self.shown += 1;
                self.steps[self.shown].cursors.map(|(_, after)| after)
            }
            _ => None,
        };
        if self.typing().rotated == was_rotated {
            moved_to
        } else {
            Some(self.typing().position.rules.opposite(cursor))
        }
    }

    pub(super) fn typing(&self) -> &Typing {
        &self.steps[self.shown].typing
    }

    /// Says whether that changed anything.
    pub(super) fn push(&mut self, typing: Typing, cursors: Option<(Cell, Cell)>) -> bool {
        let changed = typing != *self.typing();
        if changed {
            self.steps.truncate(self.shown + 1);
            self.steps.push(EditorStep { typing, cursors });
            self.shown += 1;
            self.is_in_stroke = false;
            self.run.clear();
        }
        changed
    }

    /// Changes the step on show, in place of adding one.
    pub(super) fn amend(&mut self, typing: Typing) {
        self.steps[self.shown].typing = typing;
    }

    fn after(&self, cell: Cell) -> Cell {
        self.typing().position.rules.cells().iter().find(|&other| other > cell).unwrap_or(cell)
    }
}
