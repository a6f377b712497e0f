mod archive;
mod crashes;
mod daily;
mod editing;
mod games;
mod help;
mod hints;
mod learning;
mod opening;
mod pictures;
mod playing;
mod review;
mod selecting;
mod simulation;
mod solution;
mod toolbox;
mod wins;

use std::collections::VecDeque;
use std::rc::Rc;

use super::page::dialogs::DialogPage;
use super::page::ending::Ending;
use super::page::panel::Card;
use super::page::scene::CellScene;
use super::*;
use crate::app::game::Game;
use crate::app::game::tests::{full_grid, puzzle_without};
use crate::app::jobs::tests::TestHost;
use crate::app::jobs::{self, Request};
use crate::app::saves::tests::{MemoryDatabase, MemoryStore};
use crate::app::saves::{DatabaseReply, DatabaseRequest, Record, Settings, Title};
use crate::engine::board::{Cell, Digit, Grid};

const HINT: Action = Action::Help(Help::Hint);
const FINISH: Action = Action::Help(Help::Finish);
const BACKUP: Action = Action::Games(Games::Backup(AfterBackup::KeepGames));
const UNDO: Action = Action::Write(Write::Undo);

/// A model with a stand-in for the browser. Its jobs run, through their real encoding, when the test says so.
struct Tab {
    model: Model,
    store: Rc<MemoryStore>,
    database: Option<Rc<MemoryDatabase>>,
    jobs: Vec<(Ticket, Request, Vec<u8>)>,
    effects: Vec<Effect>,
    /// While this is `Some`, requests to the database wait in it for the test to answer them.
    unanswered: Option<VecDeque<DatabaseRequest>>,
}

impl Tab {
    fn new() -> Self {
        Self::on(&Rc::default(), 1, "")
    }

    fn with(givens: &Grid) -> Self {
        Self::on(&Rc::default(), 1, &format!("p={givens}"))
    }

    fn on(store: &Rc<MemoryStore>, seed: u64, link: &str) -> Self {
        Self::with_database(store, None, seed, link)
    }

    fn with_database(store: &Rc<MemoryStore>, database: Option<Rc<MemoryDatabase>>, seed: u64, link: &str) -> Self {
        Self::with_own_store(store, Rc::default(), database, seed, link)
    }

    fn with_own_store(
        store: &Rc<MemoryStore>,
        tab_store: Rc<MemoryStore>,
        database: Option<Rc<MemoryDatabase>>,
        seed: u64,
        link: &str,
    ) -> Self {
        let start =
            Start { store: store.clone(), tab_store, seed, now: at(1000), visible: true, link: link.to_owned() };
        let (model, effects) = Model::start(start);
        let mut tab =
            Self { model, store: store.clone(), database, jobs: Vec::new(), effects: Vec::new(), unanswered: None };
        tab.perform(effects);
        // The worker's first rest is over, with no time on the clock.
        tab.send_after(10_000, Event::Tick);
        tab
    }

    fn reopened(&self) -> Self {
        Self::with_database(&self.store, self.database.clone(), 2, "")
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        let mut effects = VecDeque::from(effects);
        while let Some(effect) = effects.pop_front() {
            let mut event = None;
            match effect {
                Effect::Run(ticket, request, Attachment::Text(text)) => self.jobs.push((ticket, request, text.into())),
                Effect::Run(ticket, request, Attachment::File(file)) => {
                    self.jobs.push((ticket, request, file.0.downcast_ref().cloned().unwrap()))
                }
                Effect::Run(ticket, request, Attachment::Nothing) => self.jobs.push((ticket, request, Vec::new())),
                Effect::Soon => event = Some(Event::Idle),
                Effect::Database(request) => match &mut self.unanswered {
                    Some(unanswered) => unanswered.push_back(request),
                    None => event = self.answer(request).map(Event::Database),
                },
                effect => self.effects.push(effect),
            }
            effects.extend(event.into_iter().flat_map(|event| self.model.update(event, at(self.model.now))));
        }
    }

    fn answer(&self, request: DatabaseRequest) -> Option<DatabaseReply> {
        match (&self.database, request) {
            (Some(database), request) => database.answer(request),
            (None, DatabaseRequest::WriteBoards(_)) => Some(DatabaseReply::BoardsRefused),
            (None, _) => Some(DatabaseReply::Unreachable),
        }
    }

    fn send_after(&mut self, millis: u64, event: Event) {
        let effects = self.model.update(event, at(self.model.now + millis));
        self.perform(effects);
    }

    fn send(&mut self, event: Event) {
        self.send_after(0, event);
    }

    fn wait(&mut self, seconds: u64) {
        (0..seconds).for_each(|_| self.send_after(1000, Event::Tick));
    }

    /// Answers every job, cancelled ones too, as a late worker would.
    fn work(&mut self) {
        while !self.jobs.is_empty() {
            let (ticket, request, file) = self.jobs.remove(0);
            let request: Request = jobs::decode(&jobs::encode(&request)).unwrap();
            self.send(Event::Reply(ticket, request.answer(&TestHost::with_file(file))));
        }
    }

    fn act(&mut self, action: Action) {
        self.send(Event::Player(action));
        self.work();
    }

    fn write(&mut self, write: Write) {
        self.act(Action::Write(write));
    }

    fn tap(&mut self, cell: usize) {
        self.send(Event::Player(Action::Select(Select::Tap(Cell::at(cell)))));
    }

    fn enter(&mut self, cell: usize, digit: u8) {
        self.tap(cell);
        self.send(Event::Player(Action::Write(Write::Keyboard(key(digit)))));
    }

    fn note(&mut self, cell: usize, digit: u8) {
        self.tap(cell);
        self.write(Write::Note(Digit::new(digit).unwrap()));
    }

    /// Fills the empty cells of a board that was made by [`puzzle_without`].
    fn win(&mut self) {
        let empty = !self.grid().filled();
        empty.iter().for_each(|cell| self.enter(cell.index(), full_grid().numbers()[cell.index()]));
    }

    fn paste(&mut self, text: &str) {
        self.act(Action::Open(Open::Text(text.to_owned())));
    }

    fn upload(&mut self, file: &[u8]) {
        self.act(Action::Open(Open::Pick(Picker::AnyFile)));
        self.send(arrival("file.txt", file, file.len() as u64, &[]));
        self.work();
    }

    fn download(&mut self, action: Action) -> String {
        self.act(action);
        let Some(Effect::Download { text, .. }) = self.effects.pop() else { panic!("no download") };
        text
    }

    fn take_offer(&mut self, label: &str) {
        let offers = &self.model.screen.message().unwrap().offers;
        self.act(offers.iter().find(|offer| offer.label == label).unwrap().action.clone());
    }

    fn game(&self) -> &Game {
        self.model.current.game()
    }

    fn grid(&self) -> Grid {
        self.game().sheet().grid()
    }

    fn digit(&self, cell: usize) -> u8 {
        self.grid().numbers()[cell]
    }

    fn cells(&self) -> [CellScene; 81] {
        self.model.page().scene.cells
    }

    fn ending(&self) -> Option<Ending> {
        if let Some(Card::Ending(ending)) = self.model.page().panel.card { Some(ending) } else { None }
    }

    fn dialog(&mut self, dialog: Dialog) -> Rc<DialogPage> {
        self.act(Action::Show(dialog));
        self.model.page().dialog.unwrap()
    }

    fn said(&self) -> &str {
        self.model.screen.message().map_or("", |message| &message.text)
    }

    fn name(&self) -> String {
        self.model.current.saved().name().to_string()
    }

    fn games(&self) -> usize {
        self.model.current.library().index().games().len()
    }
}

/// For a player in Greenwich.
fn at(millis: u64) -> Now {
    Now { millis, today: Day((millis / crate::app::day::MILLIS_PER_DAY) as u32) }
}

/// A file, whose type the browser takes from its name.
fn arrival(name: &str, bytes: &[u8], size: u64, others: &[&str]) -> Event {
    let (file, others) = (FileHandle(Rc::new(bytes.to_vec())), others.iter().map(|&name| name.into()).collect());
    Event::File { file, name: name.into(), size, typed_as_picture: name.ends_with(".png"), others }
}

fn key(digit: u8) -> Key {
    Key::Digit(Digit::new(digit).unwrap())
}
