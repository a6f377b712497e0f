//! Keeping the current game, the settings and the store in step, across tabs too.

use std::rc::Rc;

use rand_xoshiro::rand_core::RngCore;

use super::{Action, Dialog, Message, Model};
use crate::game::Time;
use crate::saves::{Loaded, Settings, Slot, Store, StoreError, Writer};

/// Between moves the clock is saved this often, in milliseconds, in case the tab is killed.
const CLOCK_INTERVAL: u64 = 30_000;

pub(super) struct Storing {
    tab_store: Rc<dyn Store>,
    /// The clock as it was last stored.
    clock: Time,
    /// Why the record of which game is current could not be stored.
    trouble: Option<StoreError>,
    /// Whether the store names this tab's game as the one to return to.
    named_current: bool,
    settings_stored: bool,
}

impl Storing {
    pub(super) fn new(tab_store: Rc<dyn Store>) -> Self {
        Self { tab_store, clock: Time(0), trouble: None, named_current: false, settings_stored: true }
    }
}

impl Model {
    /// Why the game is not being saved, if it is not.
    pub(crate) fn storage_trouble(&self) -> Option<StoreError> {
        self.library.trouble().or(self.storing.trouble)
    }

    /// A reload returns to this tab's game, and a new tab to the one played last.
    pub(super) fn return_to_last_game(&mut self) {
        let anywhere = self.library.get(Slot::Current);
        let named = Slot::Current.peek(&*self.storing.tab_store).or(anywhere).unwrap_or_else(|| self.current.clone());
        let loaded = self.library.load(named.id(), None);
        self.make_current(loaded.unwrap_or(Loaded { saved: named, copied: false }));
    }

    /// Whether the current game is in the list. One that was only looked at is not.
    pub(super) fn is_listed(&self) -> bool {
        self.library.shelf().has(self.current.id())
    }

    pub(super) fn save_move(&mut self) {
        self.current.touch(self.writer, self.now);
        self.save();
        if !self.storing.named_current {
            self.name_current();
        }
    }

    pub(super) fn save(&mut self) {
        self.storing.clock = self.game().clock;
        self.minding_recovery(|model| model.library.save(&mut model.current));
    }

    /// Saves what has changed outside the history, without putting an unplayed game in the list.
    pub(super) fn save_details(&mut self) {
        if self.is_listed() {
            self.save();
        } else {
            self.name_current();
        }
    }

    pub(super) fn save_clock(&mut self) {
        if self.game().clock > self.storing.clock {
            self.save_details();
        }
    }

    /// Stores which game is current. The record has no moves, but is all there is of a puzzle that was only looked at.
    pub(super) fn name_current(&mut self) {
        let named = self.current.without_moves();
        self.storing.clock = self.game().clock;
        // Without it, a reload falls back on the shared record.
        let _ = Slot::Current.overwrite(&*self.storing.tab_store, &named);
        self.storing.trouble = self.library.put(Slot::Current, &named).err();
        self.storing.named_current = self.storing.trouble.is_none();
    }

    pub(super) fn change_settings(&mut self, settings: Settings) {
        if settings != self.settings {
            self.use_settings(settings);
            self.store_settings();
        }
    }

    fn use_settings(&mut self, settings: Settings) {
        self.settings = settings;
        self.held = self.held.filter(|_| settings.digit_first);
    }

    fn store_settings(&mut self) {
        self.storing.settings_stored = self.library.put(Slot::Settings, &self.settings).is_ok();
    }

    /// Each second: tries again what the store has refused, and now and then saves the clock.
    pub(super) fn keep_up_storage(&mut self) {
        self.minding_recovery(|model| model.library.retry());
        if self.storing.trouble.is_some() {
            self.name_current();
        }
        if !self.storing.settings_stored {
            self.store_settings();
        }
        if self.game().clock.0.saturating_sub(self.storing.clock.0) >= CLOCK_INTERVAL {
            self.save_details();
        }
    }

    /// A game that has waited is stored under a key that the current game has yet to learn of.
    fn minding_recovery(&mut self, store: fn(&mut Self)) {
        let troubled = self.library.trouble().is_some();
        store(self);
        if troubled && self.library.trouble().is_none() {
            self.follow_store();
            self.announce("The game is being saved again.");
        }
    }

    pub(super) fn notice_store(&mut self, key: Option<&str>) {
        let was_listed = self.is_listed();
        self.library.notice(key);
        match key {
            None => {
                // Whoever cleared the store did not ask to end the game that is on the screen.
                if was_listed {
                    self.save();
                }
                self.name_current();
                self.catch_up();
            }
            Some(key) if key.starts_with(Slot::Current.key()) => self.storing.named_current = false,
            Some(key) if key.starts_with(Slot::Settings.key()) => {
                let settings = self.library.get(Slot::Settings).unwrap_or(self.settings);
                self.use_settings(settings);
            }
            Some(key) if key.starts_with(&self.current.id().keys()) => {
                self.follow_store();
                if was_listed && !self.is_listed() && self.library.raw(key).is_none() {
                    self.say(Message::plain("This game was deleted in another tab. Play on to keep it."));
                }
            }
            Some(_) => {}
        }
    }

    /// Takes in what other tabs have done to the current game.
    pub(super) fn follow_store(&mut self) {
        let Some(Loaded { saved, copied }) = self.library.load(self.current.id(), Some(self.current.clone())) else {
            return;
        };
        let before = std::mem::replace(&mut self.current, saved);
        if before.game.sheet() != self.game().sheet() {
            self.board_changed(&before.game.sheet().givens());
            self.announce("The game has moved on in another tab.");
        }
        if copied {
            // This tab's count of changes may have gone with the copy, and must not be counted out a second time.
            self.new_writer();
            self.tell_of_copy();
        }
    }

    pub(super) fn new_writer(&mut self) {
        self.writer = Writer(self.random.next_u32());
    }

    pub(super) fn tell_of_copy(&mut self) {
        let text = "Two tabs made moves that cannot both stand. Nothing is lost: one side is kept as a copy.";
        self.say(Message::fault(text).offer("Show the games", Action::Show(Dialog::GAMES)));
    }
}
