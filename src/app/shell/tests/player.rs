//! What a player does in a tab.

use super::*;
use crate::app::features::open::ChosenFile;
use crate::app::saves::Title;
use crate::app::session::Opening;
use crate::app::shell::FileHandle;

pub(crate) const HINT: Message = Message::Input(Input::Hint);
pub(crate) const UNDO: Message = Message::Input(Input::Undo);
pub(crate) const REDO: Message = Message::Input(Input::Redo);
pub(crate) const PAUSE: Message = Message::Input(Input::Pause);
pub(crate) const ESCAPE: Message = Message::Input(Input::Escape);
pub(crate) const FINISH: Message = Message::Play(PlayMessage::Finish);
pub(crate) const SHOW_HOW: Message = Message::Solution(SolutionMessage::Show);
pub(crate) const BACKUP: Message = Message::Backup(BackupMessage::Write(AfterBackup::KeepGames));

/// 25 December 2026.
pub(crate) const TODAY: Day = Day(20_812);

impl Tab {
    /// Leaves the jobs that this starts unanswered.
    pub(crate) fn begin(&mut self, message: impl Into<Message>) {
        self.send(Event::Message(message.into()));
    }

    pub(crate) fn act(&mut self, message: impl Into<Message>) {
        self.begin(message);
        self.work();
    }

    pub(crate) fn wait(&mut self, seconds: u64) {
        (0..seconds).for_each(|_| self.send_after(1000, Event::Tick));
    }

    pub(crate) fn on_day(mut self, day: Day) -> Self {
        self.send_after(u64::from(day.0) * MILLIS_PER_DAY - self.session().now.millis, Event::Tick);
        self
    }

    pub(crate) fn tap(&mut self, cell: usize) {
        self.begin(Select::Tap(Cell::at(cell)));
    }

    pub(crate) fn enter(&mut self, cell: usize, digit: u8) {
        self.tap(cell);
        self.begin(Input::Key(key(digit)));
    }

    pub(crate) fn note(&mut self, cell: usize, digit: u8) {
        self.tap(cell);
        self.act(Input::Note(Digit::new(digit).unwrap()));
    }

    /// Fills the empty cells of a board that was made by [`puzzle_without`].
    pub(crate) fn win(&mut self) {
        let empty = !self.grid().filled();
        empty.iter().for_each(|cell| self.enter(cell.index(), full_grid().numbers()[cell.index()]));
    }

    /// In the first empty cell, of any puzzle.
    pub(crate) fn enter_right_digit(&mut self) {
        let board = self.game().board();
        let (cell, solution) = (board.empty_cells().first().unwrap().index(), board.puzzle().solve().any().unwrap());
        self.enter(cell, solution.numbers()[cell]);
    }

    pub(crate) fn solve_in(&mut self, seconds: u64) {
        self.wait(seconds);
        let board = self.game().board().clone();
        let solution = board.puzzle().with_givens(board.grid()).solve().any().unwrap();
        board.empty_cells().iter().for_each(|cell| self.enter(cell.index(), solution.numbers()[cell.index()]));
    }

    pub(crate) fn open_daily(&mut self, day: Day, level: Level) {
        self.act(DailyMessage::Open(Daily { day, kind: Kind::Classic, level }));
    }

    pub(crate) fn solve_daily(&mut self, day: Day, level: Level) {
        self.open_daily(day, level);
        self.solve_in(65);
    }

    /// The first of the games is won, and the others are begun.
    pub(crate) fn having_played(mut self, count: usize) -> Self {
        for cells in 1..=count {
            self.paste(&puzzle_without(cells).to_string());
            self.wait(1);
            self.enter(0, 1);
        }
        self
    }

    /// Begins a second game of the puzzle, from this board.
    pub(crate) fn start_afresh(&mut self, board: BoardState) {
        self.begin(OpenMessage::Afresh(Opening { board, name: Title::Shared.into(), daily: None }.into()));
    }

    pub(crate) fn paste(&mut self, text: &str) {
        self.act(OpenMessage::Text(text.to_owned()));
    }

    pub(crate) fn upload(&mut self, file: &[u8]) {
        self.act(OpenMessage::Pick(Picker::AnyFile));
        self.act(arrival("file.txt", file, file.len() as u64, &[]));
    }

    pub(crate) fn download(&mut self, message: impl Into<Message>) -> String {
        self.act(message);
        let Some(Effect::Download { text, .. }) = self.effects.pop() else { panic!("no download") };
        text
    }

    pub(crate) fn take_offer(&mut self, label: &str) {
        let offers = &self.model.toasts.shown().unwrap().offers;
        self.act(offers.iter().find(|offer| offer.0.english() == label).unwrap().1.clone());
    }
}

/// A file, whose type the browser takes from its name.
pub(crate) fn arrival(name: &str, bytes: &[u8], size: u64, others: &[&str]) -> OpenMessage {
    let (handle, others) = (FileHandle(Rc::new(bytes.to_vec())), others.iter().map(|&name| name.into()).collect());
    OpenMessage::File(ChosenFile { handle, name: name.into(), size, typed_as_picture: name.ends_with(".png"), others })
}

pub(crate) fn key(digit: u8) -> Key {
    Key::Digit(Digit::new(digit).unwrap())
}
