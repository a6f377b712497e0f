//! Changes to the store that this tab did not make: another tab's, and those that the journal brings back.

use super::{CurrentGame, News};
use crate::app::saves::Loaded;

impl CurrentGame {
    /// Another tab has changed this key, or with `None` has cleared the store.
    pub(in crate::app::model) fn notice(&mut self, key: Option<&str>) {
        let was_listed = self.is_listed();
        self.library.notice(key);
        match key {
            None => {
                // Whoever cleared the store did not ask to end the game that is on the screen.
                self.follow_store();
                if was_listed {
                    self.keep();
                }
                self.name_as_last();
            }
            Some(key) if self.last_anywhere.has_key(key) => {
                self.last_anywhere.reload();
                self.named = false;
            }
            Some(key) if self.saved.id().has_record_at(key) => {
                self.follow_store();
                if was_listed && !self.is_listed() && self.library.raw(key).is_none() {
                    self.news.push(News::DeletedElsewhere);
                }
            }
            Some(_) => {}
        }
    }

    /// These keys are as they were before the browser died. Unless the player has moved on, so is the board.
    pub(in crate::app::model) fn recover(&mut self, keys: &[String]) {
        keys.iter().for_each(|key| self.library.notice(Some(key)));
        self.library.read_some(usize::MAX);
        self.last_anywhere.reload();
        let named = self.last_anywhere.get().filter(|_| !self.touched).cloned();
        if self.library.discard_deleted().contains(&self.saved.id()) {
            self.clear_away();
        }
        match named {
            Some(named) => self.return_to(named),
            None => {
                self.follow_store();
                self.name_as_last();
            }
        }
    }

    /// Takes in what other tabs have done to the game.
    pub(in crate::app::model) fn follow_store(&mut self) {
        let Some(Loaded { saved, copied }) = self.library.load(self.saved.id(), Some(self.saved.clone())) else {
            return;
        };
        let before = std::mem::replace(&mut self.saved, saved);
        if before.game.sheet() != self.sheet() {
            self.news.push(News::MovedElsewhere);
        }
        if copied {
            // This tab's count of changes may have gone with the copy, and must not be counted out a second time.
            self.new_writer();
        }
    }
}
