//! Two tabs on one game, with random moves, late news of each other, refused writes and kills.
//!
//! As in Chromium, each tab reads and writes a copy of the store, and hears of the other's writes in order but late. In
//! half of the runs there is a database, which answers late too, and the tabs leave the game so that it moves there.

use std::collections::VecDeque;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::*;
use crate::app::game::Move;
use crate::app::saves::{DatabaseReply, DatabaseRequest, KeyChange, PuzzleId, Record};

struct TwoTabs {
    disk: Rc<MemoryStore>,
    database: Option<Rc<MemoryDatabase>>,
    /// The batches that the other tab has written to the database, until this one hears of them.
    unheard_batches: [VecDeque<Vec<KeyChange>>; 2],
    /// How often a tab was killed while a game was on its way to the database, which it then had in both places.
    kills_in_mid_move: usize,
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
            database: (seed % 4 >= 2).then(Rc::default),
            unheard_batches: Default::default(),
            kills_in_mid_move: 0,
            tabs: Vec::new(),
            unheard: Default::default(),
            unsaved: Default::default(),
            saved: Vec::new(),
            taken_back: Vec::new(),
            random: SplitMix64::seed_from_u64(seed),
        };
        world.tabs = vec![world.open_tab(), world.open_tab()];
        world.tabs.iter_mut().for_each(|tab| tab.unanswered = Some(VecDeque::new()));
        world
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    fn open_tab(&mut self) -> Tab {
        Tab::with_database(
            &self.disk.copy(),
            self.database.clone(),
            self.random.next_u64(),
            &format!("p={}", Grid::EMPTY),
        )
    }

    /// Carries out the tab's next request to the database, and gives the reply.
    fn carry_out(&mut self, side: usize) -> Option<DatabaseReply> {
        let request = self.tabs[side].unanswered.as_mut()?.pop_front()?;
        let reply = self.tabs[side].answer(request.clone())?;
        if let (DatabaseRequest::Write(changes), DatabaseReply::Written) = (request, &reply) {
            self.unheard_batches[1 - side].push_back(changes);
        }
        Some(reply)
    }

    fn answer(&mut self, side: usize) -> bool {
        self.carry_out(side).map(|reply| self.tabs[side].send(Event::Database(reply))).is_some()
    }

    fn hear_batch(&mut self, side: usize) -> bool {
        let batch = self.unheard_batches[side].pop_front();
        batch.map(|changes| self.tabs[side].send(Event::Database(DatabaseReply::WrittenElsewhere(changes)))).is_some()
    }

    fn is_at_the_game(&self, side: usize) -> bool {
        self.tabs[side].game().puzzle().givens == Grid::EMPTY
    }

    /// Leaves the game for so long that it is due for the database, or comes back to it.
    fn leave_or_return(&mut self, side: usize) {
        if self.is_at_the_game(side) {
            self.tabs[side].send_after(40 * MILLIS_PER_DAY, Event::Tick);
            self.tabs[side].begin(NewMessage::Starter(1));
        } else {
            self.tabs[side].send(Event::Link(format!("p={}", Grid::EMPTY)));
        }
    }

    /// The database may still finish the write in hand, and the store may get only some of the last changes.
    fn kill(&mut self, side: usize) {
        let has_left = !self.is_at_the_game(side);
        match self.below(3) {
            0 => {}
            1 => {
                self.kills_in_mid_move += usize::from(self.carry_out(side) == Some(DatabaseReply::Written) && has_left)
            }
            _ => _ = self.answer(side),
        }
        let written = self.below(3);
        self.flush(side, written);
        self.unsaved[side].clear();
        self.unheard[side].clear();
        self.unheard_batches[side].clear();
        self.tabs[side] = self.open_tab();
        self.tabs[side].unanswered = Some(VecDeque::new());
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
        if self.is_at_the_game(side) && self.tabs[side].digit(cell) != digit {
            self.tabs[side].enter(cell, digit);
            self.unsaved[side].extend(self.tabs[side].game().history().done().last().cloned());
        }
    }

    fn step(&mut self, cells: usize) {
        let side = self.below(2);
        match self.below(if self.database.is_some() { 36 } else { 20 }) {
            0..=5 => self.play(side, cells),
            6..=14 => self.hear(side),
            15 => {
                self.taken_back.extend(self.tabs[side].game().history().done().last().cloned());
                self.tabs[side].begin(UNDO);
            }
            16 => (0..8).for_each(|_| self.tabs[side].send_after(4000, Event::Tick)),
            17 | 18 => {
                let refusal = (self.below(3) == 0).then_some(StoreError::Full);
                self.tabs[side].store.refusal.set(refusal);
            }
            19 | 20 => {
                self.play(side, cells);
                self.kill(side);
            }
            21..=27 => _ = self.answer(side),
            28..=31 => _ = self.hear_batch(side),
            32 => {
                let is_full = self.below(4) == 0;
                self.database.iter().for_each(|database| database.is_full.set(is_full));
            }
            _ => self.leave_or_return(side),
        }
        self.flush(side, usize::MAX);
        if !self.tabs[side].has_unsaved_work() {
            self.saved.append(&mut self.unsaved[side]);
        }
    }

    /// What a new visit would find if both tabs died now.
    fn assert_nothing_lost(&self, seed: u64) {
        let database = self.database.as_ref().map(|database| Rc::new((**database).clone()));
        let mut visit = Tab::with_database(&self.disk.copy(), database, 0, &format!("p={}", Grid::EMPTY));
        let games =
            visit.model.session.current.with_library(|library| library.games_of(PuzzleId::of(&Grid::EMPTY.into())));
        for made in self.saved.iter().filter(|made| !self.taken_back.contains(made)) {
            assert!(games.iter().any(|it| it.game.history().done().contains(made)), "seed {seed} lost {made:?}");
        }
        assert_eq!(visit.model.session.current.damaged(), []);
    }

    fn settle(&mut self) {
        self.database.iter().for_each(|database| database.is_full.set(false));
        for _ in 0..50 {
            for side in 0..2 {
                self.tabs[side].store.refusal.set(None);
                self.tabs[side].send_after(1000, Event::Visible(false));
                self.tabs[side].send_after(1000, Event::Tick);
                while self.answer(side) || self.hear_batch(side) {}
                while !self.unheard[side].is_empty() {
                    self.hear(side);
                }
                self.flush(side, usize::MAX);
                self.saved.append(&mut self.unsaved[side]);
            }
            let is_waiting = |tab: &Tab| tab.session().storage.is_busy() || tab.has_unsaved_work();
            if self.unheard.iter().all(VecDeque::is_empty)
                && self.unheard_batches.iter().all(VecDeque::is_empty)
                && !self.tabs.iter().any(is_waiting)
            {
                return;
            }
        }
        panic!("the tabs keep writing to each other");
    }
}

#[test]
fn no_move_that_was_shown_as_saved_is_ever_lost() {
    let mut kills_in_mid_move = 0;
    for seed in 0..240 {
        let mut world = TwoTabs::new(seed);
        // On a few cells the tabs often collide; on all of them they mostly merge.
        let cells = if seed % 2 == 0 { 5 } else { 81 };
        for step in 1..=120 {
            world.step(cells);
            if step % 5 == 0 {
                world.assert_nothing_lost(seed);
            }
        }
        world.settle();
        world.assert_nothing_lost(seed);
        let [first, second] = [0, 1].map(|side| &world.tabs[side].model.session.current);
        if first.saved().id() == second.saved().id() {
            let records = [first, second].map(|current| current.saved().to_record());
            assert!(first.game().board() == second.game().board(), "seed {seed}: {records:#?}");
        }
        kills_in_mid_move += world.kills_in_mid_move;
    }
    assert!(kills_in_mid_move > 10, "{kills_in_mid_move}");
}

#[test]
fn a_backup_of_any_history_restores_as_the_very_list_and_a_second_time_changes_nothing() {
    for seed in 0..60 {
        let mut world = TwoTabs::new(seed);
        for step in 0..80 {
            world.step(if seed % 2 == 0 { 5 } else { 81 });
            if step % 25 == 0 {
                let board = world.tabs[0].game().board().clone();
                world.tabs[0].start_afresh(board);
            }
        }
        // The races' records are left as they fell.
        world.database.iter().for_each(|database| database.is_full.set(false));
        let mut last = world.open_tab();
        let backup = last.download(BACKUP);
        let mut other = Tab::new();
        other.upload(backup.as_bytes());
        let stored = other.store.game_keys();
        let again = other.reopened().download(BACKUP);
        assert_eq!(again.lines().zip(backup.lines()).find(|(one, other)| one != other), None, "seed {seed}");
        let [here, there] = [&other, &last].map(|tab| tab.session().library().index().games());
        assert_eq!(here, there, "seed {seed}");
        other.upload(backup.as_bytes());
        assert!(other.said().starts_with("No games were restored") && other.store.game_keys() == stored, "seed {seed}");
    }
}
