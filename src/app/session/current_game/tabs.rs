//! Changes to the store that this tab did not make: another tab's, and those that come from the database.

use super::{CurrentGame, GameEvent};
use crate::app::saves::{DatabaseReply, GameId, Loaded};

impl CurrentGame {
    /// Another tab has changed this key of `localStorage`, or with `None` has cleared it.
    pub(crate) fn notice(&mut self, key: Option<&str>) {
        self.library.notice(key);
        match key {
            None => {
                // Whoever cleared the store did not ask to end the game that is on the screen.
                self.follow_store();
                self.save_details();
                self.name_as_last();
            }
            Some(key) if GameId::of_record(key) == Some(self.saved.id()) => self.follow_other_tab(),
            Some(key) => self.named &= !self.last_anywhere.notice(key),
        }
    }

    /// Takes in the database's answer, and gives the keys that it has changed.
    pub(crate) fn receive(&mut self, reply: DatabaseReply) -> Vec<String> {
        let is_elsewhere = matches!(reply, DatabaseReply::WrittenElsewhere(_));
        let keys = self.library.receive(reply);
        let has_other_last = keys.iter().filter(|key| self.last_anywhere.notice(key)).count() > 0;
        let has_record = keys.iter().any(|key| GameId::of_record(key) == Some(self.saved.id()));
        self.named &= !has_other_last;
        // After a kill, the database knows of a later game than the page began with.
        match self.last_anywhere.get().filter(|_| has_other_last && !is_elsewhere && !self.touched).cloned() {
            Some(last) => self.return_to(last),
            None if has_record && is_elsewhere => self.follow_other_tab(),
            None if has_record => {
                let was_deleted = self.saved.is_deleted();
                self.follow_store();
                if self.saved.is_deleted() && !was_deleted {
                    self.clear_away();
                }
            }
            None => {}
        }
        keys
    }

    pub(crate) fn follow_other_tab(&mut self) {
        let was_deleted = self.saved.is_deleted();
        self.follow_store();
        self.events.extend((self.saved.is_deleted() && !was_deleted).then_some(GameEvent::DeletedElsewhere));
    }

    /// Takes in what the store has of the game.
    pub(crate) fn follow_store(&mut self) {
        let id = self.saved.id();
        // A board that was only looked at has no date or clock to give to a game that was played.
        let played =
            (!self.saved.listed).then(|| self.library.load(id, None)).flatten().filter(|it| it.saved.is_begun());
        let Some(Loaded { saved, copied }) = played.or_else(|| self.library.load(id, Some(self.saved.clone()))) else {
            return;
        };
        let before = std::mem::replace(&mut self.saved, saved);
        if before.game.board() != self.board() {
            self.events.push(GameEvent::MovedElsewhere);
        }
        if copied {
            // This tab's count of changes may have gone with the copy, and must not be counted out a second time.
            self.new_writer();
        }
    }
}
