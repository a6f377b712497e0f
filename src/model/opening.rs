//! Every way in which a board becomes the current game.

use rand_xoshiro::rand_core::RngCore;

use super::tasks::Purpose;
use super::{Action, Activity, Dialog, Effect, Help, Input, Message, Model, Open, Pen, STARTERS, Selection, words};
use crate::board::{Grid, Position};
use crate::game::{Game, Move, Outcome};
use crate::generate::Level;
use crate::jobs::{Opened, Request};
use crate::saves::{Collection, Loaded, PuzzleId, SavedGame, Slot};
use crate::text;

const DAY: u64 = 86_400_000;
/// More would bury the boards that did open.
const MOST_REMARKS: usize = 12;

impl Model {
    pub(super) fn open(&mut self, open: Open) {
        match open {
            Open::PickFile => self.effects.push(Effect::PickFile),
            Open::Text(text) => self.read("Pasted text".to_owned(), text.len() as u64, Input::Text(text)),
            Open::Generate(level) => {
                let seed = self.random.next_u64();
                self.make(level, seed, format!("{level} puzzle"));
            }
            // The day is UTC's, so that at any moment it is the same puzzle all over the world.
            Open::Daily => self.make(Level::Medium, self.now / DAY, format!("Daily, {}", words::date(self.now / DAY))),
            Open::Starter(index) => {
                if let Some(starter) = STARTERS.get(index) {
                    self.open_position(&starter.grid().into(), starter.name);
                }
            }
            Open::Practice(technique) => {
                let request = Request::Practice { technique, seed: self.random.next_u64() };
                self.start_task(
                    Purpose::Practise { technique: technique.name().to_owned() },
                    "Looking for a position…",
                    request,
                    Input::Nothing,
                );
            }
            Open::FromCollection(index) => self.open_from_collection(index),
            Open::NextPuzzle => {
                self.next_in_collection().into_iter().for_each(|index| self.open_from_collection(index))
            }
            Open::Afresh(position) => {
                let (name, attempt) = (self.current.name().to_owned(), self.random.next_u32());
                self.begin(&position, &name, attempt);
            }
        }
    }

    pub(super) fn follow_link(&mut self, fragment: &str) {
        let Some(digits) = fragment.split('&').find_map(|part| part.strip_prefix("p=")) else { return };
        self.effects.push(Effect::ForgetLink);
        match digits.parse::<Grid>() {
            Ok(givens) => self.open_position(&givens.into(), "Shared puzzle"),
            Err(why) => self.say(Message::fault(&format!("This link holds no whole puzzle. {why}"))),
        }
    }

    pub(super) fn open_file(&mut self, name: String, size: u64) {
        self.read(name, size, Input::ChosenFile);
    }

    fn read(&mut self, name: String, size: u64, input: Input) {
        match text::refuse_size(size) {
            Some(why) => self.say(Message::fault(&why.to_string())),
            None => self.start_task(Purpose::Read, "Reading…", Request::Read { name }, input),
        }
    }

    pub(super) fn file_read(&mut self, read: Result<Opened, String>) {
        let (boards, mut remarks) = match read {
            Ok(Opened::Boards { boards, remarks }) => (boards, remarks),
            Ok(Opened::Backup(records)) => return self.restore(records),
            Err(why) => return self.say(Message::fault(&why)),
        };
        if remarks.len() > MOST_REMARKS + 1 {
            remarks.drain(MOST_REMARKS..remarks.len() - 1);
            remarks.insert(MOST_REMARKS, "…".to_owned());
        }
        if boards.len() > 1 {
            remarks.extend(self.remember(&boards).map(str::to_owned));
            self.collection = Some(boards);
            self.show(Dialog::Collection { first: 0 });
        } else if let Some((position, _)) = boards.boards_from(0).next() {
            self.open_position(&position, boards.name());
            // Progress is somebody's moves, and a paste may be the only copy of them.
            if !self.game().start().edits().is_empty() && self.game().outcome() == Outcome::Open {
                self.save();
            }
        }
        if !remarks.is_empty() {
            self.say_too(Message::plain(&remarks.join("\n")));
        }
    }

    /// Stores the collection, or says why it will be gone after a reload.
    fn remember(&mut self, boards: &Collection) -> Option<&'static str> {
        if boards.len() > Collection::MOST_REMEMBERED {
            return Some("A list this long is kept only until you leave the page. The games that you play are saved.");
        }
        self.library.put(Slot::Collection, boards).err().map(|_| "This list could not be stored for your next visit.")
    }

    fn open_from_collection(&mut self, index: usize) {
        let Some(boards) = &self.collection else { return };
        let Some((position, title)) = boards.boards_from(index).next() else { return };
        let name = match title {
            "" => format!("{}, no. {}", boards.name(), index + 1),
            _ => format!("{}, {title}", boards.name()),
        };
        self.open_position(&position, &name);
    }

    /// The first board after the current one that has not been won, going round.
    pub(super) fn next_in_collection(&self) -> Option<usize> {
        let boards = self.collection.as_ref()?;
        let here = boards.index_of(self.game().puzzle())?;
        let round = (here..).zip(boards.boards_from(here)).chain((0..here).zip(boards.boards_from(0)));
        let unwon = |givens: &Grid| self.library.shelf().best_of(givens).is_none_or(|game| game.win.is_none());
        let mut others = round.filter(|(_, (position, _))| position.givens != *self.game().puzzle());
        others.find(|(_, (position, _))| unwon(&position.givens)).map(|(index, _)| index)
    }

    fn make(&mut self, level: Level, seed: u64, name: String) {
        self.start_task(Purpose::Make { name }, "Making a puzzle…", Request::Generate { level, seed }, Input::Nothing);
    }

    pub(super) fn puzzle_made(&mut self, position: Option<Position>, name: &str) {
        match position {
            Some(position) => self.open_position(&position, name),
            None => self.say(Message::fault("No puzzle of that level turned up. Try again.")),
        }
    }

    pub(super) fn practice_found(&mut self, position: Option<Position>, technique: &str) {
        let Some(position) = position else {
            return self.say(Message::plain(&format!("No position for {technique} turned up in time. Try again.")));
        };
        // Only its own notes show all that the position has ruled out, whatever the settings.
        let position = Position { notes: position.candidates(), ..position };
        self.open_position(&position, &format!("Practice: {technique}"));
        let text = format!("The next step here is: {technique}. Can you find it?");
        self.say(Message::plain(&text).offer("Give me a nudge", Action::Help(Help::Hint)));
    }

    /// Resumes the puzzle's newest open game, or else begins one. A file's own progress is never passed over.
    pub(super) fn open_position(&mut self, position: &Position, name: &str) {
        self.save_clock();
        let progress = Move::progress_of(position);
        let games = self.library.games_of(PuzzleId::of(&position.givens));
        let attempt = if games.is_empty() { 0 } else { self.random.next_u32() };
        let goes_on_from_it = |game: &Game| {
            progress.edits().is_empty() || *game.start() == progress || game.sheet().position() == *position
        };
        let shown = self.game();
        let on_screen =
            (shown.puzzle(), shown.start()) == (&position.givens, &progress) && shown.history().moves().is_empty();
        let open = games.into_iter().filter(|it| it.saved.game.outcome() == Outcome::Open);
        match open.filter(|it| goes_on_from_it(&it.saved.game)).max_by_key(|it| it.saved.played()) {
            Some(loaded) => {
                self.make_current(loaded);
                if !self.game().history().moves().is_empty() || *self.game().start() != progress {
                    let message = Message::plain("You have begun this puzzle before, so here is your game.")
                        .offer("Start afresh", Action::Open(Open::Afresh(Box::new(position.clone()))));
                    self.say_too(message);
                }
            }
            // Only looked at so far: it keeps its name and its clock.
            None if on_screen => self.make_current(Loaded { saved: self.current.clone(), copied: false }),
            None => self.begin(position, name, attempt),
        }
    }

    pub(super) fn begin(&mut self, position: &Position, name: &str, attempt: u32) {
        self.save_clock();
        let saved = SavedGame::new(Game::new(position), name, attempt, self.now);
        self.make_current(Loaded { saved, copied: false });
    }

    pub(super) fn make_current(&mut self, Loaded { saved, copied }: Loaded) {
        self.cancel_task();
        self.current = saved;
        self.new_writer();
        self.activity = Activity::Playing;
        self.selection = Selection::of((!self.game().sheet().grid().filled()).first().unwrap_or_default());
        (self.pen, self.held) = (Pen::Digit, None);
        (self.dialog, self.message, self.grade) = (None, None, None);
        self.announce(&format!("{} is on the board.", self.current.name()));
        self.name_current();
        self.judge();
        self.remark_on_full_board();
        if copied {
            self.tell_of_copy();
        }
    }
}
