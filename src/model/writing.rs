//! Digits, notes and every other move that the player makes by hand.

use super::{Action, Activity, Dialog, Guide, Key, Message, Model, Open, Tone, Write, words};
use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid};
use crate::game::{Colour, Layer, Move, Outcome};
use crate::saves::Settings;

/// What a digit key writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pen {
    Digit,
    /// Small notes, or strikes while the automatic candidates are shown.
    Notes,
    Centre,
    Colour,
}

impl Model {
    pub(super) fn write(&mut self, write: Write) {
        self.dialog = None;
        match (&self.activity, write) {
            (Activity::Paused, Write::Confirm) => return self.toggle_pause(),
            (Activity::Paused, _) => return,
            (Activity::Editing(_), _) => return self.write_given(write),
            // The board shows the solver's position, so a digit would land on something else than the player sees.
            (
                Activity::Guided(Guide::Walk { .. }),
                Write::Keypad(_) | Write::Keyboard(_) | Write::Zero | Write::Note(_),
            ) => {
                return self.dismiss();
            }
            (Activity::Guided(Guide::Walk { .. }), Write::Confirm) => return,
            _ => {}
        }
        let done = self.game().history().done().len();
        match write {
            Write::Keypad(key) if self.settings.digit_first => self.held = Some(key).filter(|_| self.held != Some(key)),
            Write::Keypad(key) | Write::Keyboard(key) => self.use_key(key, self.pen),
            Write::Zero => self.use_key(Key::Erase, self.pen),
            Write::Note(digit) => self.use_key(Key::Digit(digit), Pen::Notes),
            Write::Confirm => self.use_held_key(),
            Write::TogglePen(pen) if pen == self.pen => self.take_pen(Pen::Digit),
            Write::TogglePen(pen) | Write::TakePen(pen) => self.take_pen(pen),
            Write::Undo => self.go_to(done.saturating_sub(1), "Undone"),
            Write::Redo => self.go_to(done + 1, "Redone"),
            Write::GoTo(done) => self.go_to(done, "Went back"),
            Write::Clear => self.play_and_say(Move::Clear, "Cleared to the givens. Undo brings it all back."),
            Write::Rotate => {
                self.selection.rotate();
                self.play_and_say(Move::Rotate, "Rotated by 180 degrees.");
            }
            Write::NoteAll => self.note_all(),
            Write::FillLastCells => {
                let mut draft = self.game().draft();
                self.game().last_cells().into_iter().flatten().for_each(|single| draft.enter(single));
                self.play(draft.finish());
            }
            Write::SetCheckpoint => {
                self.current.game.set_checkpoint();
                self.save_move();
                self.say(Message::plain("Checkpoint set. Try your guess; you can come back here."));
            }
            Write::ToCheckpoint => {
                self.go_to(self.game().history().checkpoint().unwrap_or(done), "Back at the checkpoint")
            }
        }
    }

    /// Makes a move and saves it, unless it would change nothing.
    pub(super) fn play(&mut self, made: Move) -> bool {
        let givens = self.game().sheet().givens();
        let played = self.current.game.play(made);
        if played {
            self.save_move();
            self.board_changed(&givens);
        }
        played
    }

    pub(super) fn play_and_say(&mut self, made: Move, text: &str) {
        if self.play(made) && self.message.is_none() {
            self.say(Message::plain(text));
        }
    }

    /// Drops all that was said of the board as it was, with these givens.
    pub(super) fn board_changed(&mut self, old_givens: &Grid) {
        self.cancel_help();
        self.message = None;
        if matches!(self.activity, Activity::Guided(_)) {
            self.activity = Activity::Playing;
        }
        if self.game().sheet().givens() != *old_givens {
            self.judge();
        }
        self.remark_on_full_board();
    }

    pub(super) fn remark_on_full_board(&mut self) {
        let (game, outcome) = (self.game(), self.game().outcome());
        if outcome == Outcome::Won {
            let text = format!("Solved in {}, with {}.", game.clock, words::count(game.hints as usize, "hint"));
            let mut message = Message::new(Tone::Win, &text);
            if self.next_in_collection().is_some() {
                message = message.offer("Next puzzle", Action::Open(Open::NextPuzzle));
            }
            self.held = None;
            self.say(message.offer("Play another", Action::Show(Dialog::New)));
        } else if outcome == Outcome::Open && game.sheet().grid().filled() == CellSet::ALL {
            self.say(Message::plain("The board is full, but some digits clash."));
        }
    }

    fn take_pen(&mut self, pen: Pen) {
        self.pen = pen;
        self.announce(match pen {
            Pen::Digit => "Notes off.",
            Pen::Notes => "Notes on.",
            Pen::Centre => "Centre notes on.",
            Pen::Colour => "Colours on.",
        });
    }

    fn use_held_key(&mut self) {
        let there = self.game().sheet().square(self.selection.cursor).digit().map(Key::Digit);
        match self.held {
            Some(key) if self.pen == Pen::Digit && there == Some(key) => self.use_key(Key::Erase, self.pen),
            Some(key) => self.use_key(key, self.pen),
            None => {}
        }
    }

    fn use_key(&mut self, key: Key, pen: Pen) {
        let (cells, sheet) = (self.selection.cells(), self.game().sheet());
        let small = if self.settings.candidates { Layer::Struck } else { Layer::Notes };
        let mut draft = self.game().draft();
        match (key, pen, cells.only()) {
            (Key::Erase, Pen::Colour, _) => draft.paint(cells, None),
            (Key::Erase, ..) => draft.erase(cells, &[small, Layer::Centre]),
            (Key::Digit(digit), Pen::Digit, Some(cell)) => draft.enter(Candidate::new(cell, digit)),
            (Key::Digit(digit), Pen::Centre, _) => draft.toggle(cells, Layer::Centre, digit),
            (Key::Digit(key), Pen::Colour, _) => match Colour::on_key(key) {
                Some(colour) => draft.paint(cells, Some(colour)),
                None => return,
            },
            // One digit in several cells can only be meant as a note.
            (Key::Digit(digit), Pen::Digit | Pen::Notes, _) => {
                draft.toggle(if small == Layer::Struck { cells & self.open_to(digit) } else { cells }, small, digit);
            }
        }
        let given = sheet.square(self.selection.cursor).is_given();
        if self.play(draft.finish()) {
            self.announce(&self.describe_cells(cells));
        } else if given {
            self.announce("That is a given; it cannot be changed.");
        }
    }

    /// The empty cells where no digit on the board rules this one out.
    fn open_to(&self, digit: Digit) -> CellSet {
        Candidates::of(&self.game().sheet().grid()).iter().filter(|it| it.digit == digit).map(|it| it.cell).collect()
    }

    fn note_all(&mut self) {
        let mut draft = self.game().draft();
        draft.note_all(&self.game().sheet().position().candidates());
        self.play_and_say(draft.finish(), "Every candidate is now a note.");
        self.change_settings(Settings { candidates: false, ..self.settings });
    }

    fn go_to(&mut self, done: usize, verb: &str) {
        let before = self.game().sheet().clone();
        if self.current.game.go_to(done) {
            self.save_move();
            self.board_changed(&before.givens());
            let after = self.game().sheet();
            let changed: CellSet = Cell::all().filter(|&cell| before.square(cell) != after.square(cell)).collect();
            // A digit matters more than the notes that went with it.
            let digits: CellSet =
                changed.iter().filter(|&it| before.square(it).entry != after.square(it).entry).collect();
            let cells = if digits.is_empty() { changed } else { digits };
            self.announce(&format!("{verb}. {}", self.describe_cells(cells)));
        }
    }

    /// What these cells hold now, for a screen reader.
    fn describe_cells(&self, cells: CellSet) -> String {
        match cells.only() {
            Some(cell) => format!("{}.", self.scene().cells[cell.index()].describe()),
            None => format!("{} changed.", words::count(cells.len(), "cell")),
        }
    }

    /// How many of each digit are still to be placed.
    pub(crate) fn left_to_place(&self, digit: Digit) -> usize {
        let grid = match &self.activity {
            Activity::Editing(editor) => editor.grid(),
            _ => self.game().sheet().grid(),
        };
        9_usize.saturating_sub(grid.cells_with(digit).len())
    }

    /// What the selected cell can hold, if it is empty and the player wants to be told.
    pub(crate) fn possible_values(&self) -> Option<DigitSet> {
        let cell = self.selection.cells().only().filter(|_| self.settings.possible_values)?;
        let sheet = self.game().sheet();
        sheet.square(cell).entry.is_none().then(|| sheet.position().candidates()[cell])
    }
}
