//! Two tabs on one game, with random moves, late news of each other, refused writes and kills.
//!
//! As in Chromium, each tab reads and writes a copy of the store, and hears of the other's writes in order but late.

use std::collections::VecDeque;

use super::*;
use crate::app::game::Move;
use crate::app::saves::{Library, PuzzleId, StoreError};

type KeyChange = (String, Option<String>);

struct TwoTabs {
    disk: Rc<MemoryStore>,
    tabs: Vec<Tab>,
    unheard: [VecDeque<KeyChange>; 2],
    /// Each tab's moves that it has not yet shown as saved.
    unsaved: [Vec<Move>; 2],
    saved: Vec<Move>,
    /// Moves that a player has knowingly undone.
    taken_back: Vec<Move>,
    random: SplitMix64,
}

impl TwoTabs {
    fn new(seed: u64) -> Self {
        let mut world = Self {
            disk: Rc::default(),
            tabs: Vec::new(),
            unheard: Default::default(),
            unsaved: Default::default(),
            saved: Vec::new(),
            taken_back: Vec::new(),
            random: SplitMix64::seed_from_u64(seed),
        };
        world.tabs = vec![world.open_tab(), world.open_tab()];
        world
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    fn open_tab(&mut self) -> Tab {
        let copy = Rc::new(MemoryStore { values: self.disk.values.clone(), ..MemoryStore::default() });
        Tab::on(&copy, self.random.next_u64(), &format!("p={}", Grid::EMPTY))
    }

    /// Passes on the tab's first `count` writes. A kill can cut a save off between two of them.
    fn flush(&mut self, side: usize, count: usize) {
        for (key, value) in self.tabs[side].store.log.take().into_iter().take(count) {
            self.disk.receive(&key, value.as_deref());
            self.unheard[1 - side].push_back((key, value));
        }
    }

    fn hear(&mut self, side: usize) {
        if let Some((key, value)) = self.unheard[side].pop_front() {
            self.tabs[side].store.receive(&key, value.as_deref());
            self.tabs[side].send(Event::Stored(Some(key)));
        }
    }

    fn play(&mut self, side: usize, cells: usize) {
        let (cell, digit) = (self.below(cells), 1 + self.below(9) as u8);
        if self.tabs[side].digit(cell) != digit {
            self.tabs[side].enter(cell, digit);
            self.unsaved[side].extend(self.tabs[side].game().history().done().last().cloned());
        }
    }

    fn step(&mut self, cells: usize) {
        let side = self.below(2);
        match self.below(20) {
            0..=5 => self.play(side, cells),
            6..=14 => self.hear(side),
            15 => {
                self.taken_back.extend(self.tabs[side].game().history().done().last().cloned());
                self.tabs[side].send(Event::Player(Action::Write(Write::Undo)));
            }
            16 => (0..8).for_each(|_| self.tabs[side].send_after(4000, Event::Tick)),
            17 | 18 => {
                let refusal = (self.below(3) == 0).then_some(StoreError::Full);
                self.tabs[side].store.refusal.set(refusal);
            }
            _ => {
                self.play(side, cells);
                let written = self.below(3);
                self.flush(side, written);
                self.unsaved[side].clear();
                self.unheard[side].clear();
                self.tabs[side] = self.open_tab();
            }
        }
        self.flush(side, usize::MAX);
        if self.tabs[side].model.current.trouble().is_none() {
            self.saved.append(&mut self.unsaved[side]);
        }
    }

    /// What a new visit would find if both tabs died now.
    fn assert_nothing_lost(&self, seed: u64) {
        let copy = Rc::new(MemoryStore { values: self.disk.values.clone(), ..MemoryStore::default() });
        let mut library = Library::new(copy, 0, 0);
        while library.games_of(PuzzleId::of(&Grid::EMPTY)).iter().any(|game| game.copied) {}
        let games = library.games_of(PuzzleId::of(&Grid::EMPTY));
        for made in self.saved.iter().filter(|made| !self.taken_back.contains(made)) {
            assert!(games.iter().any(|it| it.saved.game.history().done().contains(made)), "seed {seed} lost {made:?}");
        }
        assert_eq!(library.damaged(), []);
    }

    fn settle(&mut self) {
        for _ in 0..50 {
            for side in 0..2 {
                self.tabs[side].store.refusal.set(None);
                self.tabs[side].send_after(1000, Event::Visible(false));
                self.tabs[side].send_after(1000, Event::Tick);
                while !self.unheard[side].is_empty() {
                    self.hear(side);
                }
                self.flush(side, usize::MAX);
                self.saved.append(&mut self.unsaved[side]);
            }
            if self.unheard.iter().all(VecDeque::is_empty) {
                return;
            }
        }
        panic!("the tabs keep writing to each other");
    }
}

#[test]
fn no_move_that_was_shown_as_saved_is_ever_lost() {
    for seed in 0..150 {
        let mut world = TwoTabs::new(seed);
        // On a few cells the tabs often collide; on all of them they mostly merge.
        let cells = if seed % 2 == 0 { 5 } else { 81 };
        for step in 1..=100 {
            world.step(cells);
            if step % 5 == 0 {
                world.assert_nothing_lost(seed);
            }
        }
        world.settle();
        world.assert_nothing_lost(seed);
        let [first, second] = [0, 1].map(|side| &world.tabs[side].model.current);
        if first.saved().id() == second.saved().id() {
            let records = [first, second].map(|current| current.saved().to_record());
            assert!(first.game().sheet() == second.game().sheet(), "seed {seed}: {records:#?}");
        }
    }
}

#[test]
fn a_backup_of_any_history_restores_as_the_very_list_and_a_second_time_changes_nothing() {
    for seed in 0..60 {
        let mut world = TwoTabs::new(seed);
        for step in 0..80 {
            world.step(if seed % 2 == 0 { 5 } else { 81 });
            if step % 25 == 0 {
                let position = world.tabs[0].game().sheet().position();
                world.tabs[0].send(Event::Player(Action::Open(Open::Afresh(position.into(), "Again".into()))));
            }
        }
        // The races' records are left as they fell.
        let mut last = world.open_tab();
        let backup = last.download(Action::Games(Games::Backup));
        let mut other = Tab::new();
        other.upload(backup.as_bytes());
        let stored = other.store.values.borrow().clone();
        assert_eq!(other.reopened().download(Action::Games(Games::Backup)), backup, "seed {seed}");
        let [here, there] = [&other, &last].map(|tab| tab.model.current.library().shelf().games());
        assert_eq!(here, there, "seed {seed}");
        other.upload(backup.as_bytes());
        assert!(other.said().starts_with("Restored no games") && *other.store.values.borrow() == stored, "seed {seed}");
    }
}
