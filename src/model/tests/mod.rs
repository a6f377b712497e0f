mod help;
mod opening;
mod playing;
mod simulation;

use std::rc::Rc;

use super::*;
use crate::board::{Cell, Digit, Grid};
use crate::jobs::tests::TestHost;
use crate::jobs::{self, Request};
use crate::saves::tests::MemoryStore;

/// A model with a stand-in for the browser. Its jobs run, through their real encoding, when the test says so.
struct Tab {
    model: Model,
    store: Rc<MemoryStore>,
    jobs: Vec<(Ticket, Request, String)>,
    effects: Vec<Effect>,
}

impl Tab {
    fn new() -> Self {
        Self::on(&Rc::default(), 1, "")
    }

    fn with(givens: &Grid) -> Self {
        Self::on(&Rc::default(), 1, &format!("p={givens}"))
    }

    fn on(store: &Rc<MemoryStore>, seed: u64, link: &str) -> Self {
        let tab_store = Rc::new(MemoryStore::default());
        let start = Start { store: store.clone(), tab_store, seed, now: 1000, visible: true, link: link.to_owned() };
        let (model, effects) = Model::start(start);
        let mut tab = Self { model, store: store.clone(), jobs: Vec::new(), effects: Vec::new() };
        tab.perform(effects);
        tab.send(Event::Tick);
        tab
    }

    fn reopened(&self) -> Self {
        Self::on(&self.store, 2, "")
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Run(ticket, request, Input::Text(text)) => self.jobs.push((ticket, *request, text)),
                Effect::Run(ticket, request, _) => self.jobs.push((ticket, *request, String::new())),
                Effect::Soon => self.send(Event::Idle),
                effect => self.effects.push(effect),
            }
        }
    }

    fn send_after(&mut self, millis: u64, event: Event) {
        let effects = self.model.update(event, self.model.now + millis);
        self.perform(effects);
    }

    fn send(&mut self, event: Event) {
        self.send_after(0, event);
    }

    /// Answers every job, cancelled ones too, as a late worker would.
    fn work(&mut self) {
        while !self.jobs.is_empty() {
            let (ticket, request, text) = self.jobs.remove(0);
            let request = jobs::decode(&jobs::encode(&request)).unwrap();
            let reply = jobs::answer(request, text.as_bytes(), &TestHost::default());
            self.send(Event::Reply(ticket, jobs::decode(&jobs::encode(&reply)).unwrap()));
        }
    }

    fn act(&mut self, action: Action) {
        self.send(Event::Player(action));
        self.work();
    }

    fn tap(&mut self, cell: usize) {
        self.send(Event::Player(Action::Select(Select::Tap(Cell::at(cell)))));
    }

    fn enter(&mut self, cell: usize, digit: u8) {
        self.tap(cell);
        self.send(Event::Player(Action::Write(Write::Keyboard(Key::Digit(Digit::new(digit).unwrap())))));
    }

    fn paste(&mut self, text: &str) {
        self.act(Action::Open(Open::Text(text.to_owned())));
    }

    fn take_offer(&mut self, label: &str) {
        let offers = &self.model.message.as_ref().unwrap().offers;
        self.act(offers.iter().find(|offer| offer.label == label).unwrap().action.clone());
    }

    fn grid(&self) -> Grid {
        self.model.game().sheet().grid()
    }

    fn digit(&self, cell: usize) -> u8 {
        self.grid().numbers()[cell]
    }

    fn said(&self) -> &str {
        self.model.message.as_ref().map_or("", |message| &message.text)
    }

    fn games(&self) -> usize {
        self.model.library.shelf().games().len()
    }
}
