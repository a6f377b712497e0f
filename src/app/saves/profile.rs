//! What the player keeps beside the games: settings, the last collection, drafts and the course.

use std::rc::Rc;

use super::course::{Course, Feat, Mastery};
use super::drafts::Drafts;
use super::{Backup, Collection, Damaged, Draft, DraftKind, Record, Settings, Slot, Store, StoreError};
use crate::engine::board::Grid;

/// Past this many, the oldest mending gives way.
const MOST_DRAFTS: usize = 50;

pub(crate) struct Profile {
    settings: Slot<Settings>,
    collection: Slot<Collection>,
    drafts: Slot<Drafts>,
    course: Slot<Course>,
}

impl Profile {
    pub(crate) fn open(store: &Rc<dyn Store>) -> Self {
        let mut settings = Slot::open(store, &["nonet:settings"]);
        // Version 1 showed possible values unless told otherwise, and its players keep them.
        if settings.get().is_none() && store.get("nonet:current").is_some() {
            settings.set(Settings { possible_values: true, ..Settings::default() });
        }
        Self {
            settings,
            collection: Slot::open(store, &["nonet:2:collection", "nonet:collection"]),
            drafts: Slot::open(store, &[Draft::KEY]),
            course: Slot::open(store, &["nonet:course"]),
        }
    }

    pub(crate) fn settings(&self) -> Settings {
        self.settings.get().copied().unwrap_or_default()
    }

    pub(crate) fn change_settings(&mut self, settings: Settings) {
        if settings != self.settings() {
            self.settings.set(settings);
        }
    }

    /// The last collection, once its boards are at hand.
    pub(crate) fn collection(&self) -> Option<&Collection> {
        self.collection.get().filter(|boards| !boards.lacks_boards())
    }

    /// Says whether it was stored.
    pub(crate) fn remember(&mut self, boards: Collection) -> bool {
        self.collection.set(boards);
        self.collection.trouble().is_none()
    }

    pub(crate) fn awaits_boards(&self) -> bool {
        self.collection.get().is_some_and(Collection::lacks_boards)
    }

    /// Takes a long collection's boards from the database.
    pub(crate) fn take_boards(&mut self, boards: String) {
        if let Some(whole) = self.collection.get().filter(|it| it.lacks_boards()).and_then(|it| it.with_boards(boards))
        {
            self.collection.set(whole);
        }
    }

    /// What was last typed over these givens.
    pub(crate) fn draft(&self, kind: DraftKind, from: Grid) -> Option<&Draft> {
        self.drafts().iter().find(|draft| (draft.kind, draft.from) == (kind, from))
    }

    pub(crate) fn open_draft(&self) -> Option<&Draft> {
        self.drafts().iter().find(|draft| draft.open)
    }

    /// Keeps the draft in place of the last over the same givens. One that is closed with nothing typed is dropped.
    pub(crate) fn keep_draft(&mut self, draft: Draft) {
        let others = self.drafts().iter().filter(|other| (other.kind, other.from) != (draft.kind, draft.from));
        let closed = others.map(|other| Draft { open: false, ..other.clone() });
        let mut drafts: Vec<Draft> = closed.chain([draft.clone()]).filter(|it| it.open || it.holds_work()).collect();
        if let Some(oldest) =
            drafts.iter().position(|it| it.kind == DraftKind::Mending).filter(|_| drafts.len() > MOST_DRAFTS)
        {
            drafts.remove(oldest);
        }
        self.drafts.set(Drafts { drafts });
    }

    fn drafts(&self) -> &[Draft] {
        self.drafts.get().map_or(&[], |it| &it.drafts)
    }

    /// Of a lesson or a technique, by its id.
    pub(crate) fn mastery(&self, id: &str) -> Mastery {
        self.course.get().map_or(Mastery::New, |course| course.mastery(id))
    }

    pub(crate) fn has_studied(&self) -> bool {
        self.course.get().is_some()
    }

    pub(crate) fn record(&mut self, id: &str, feat: Feat, now: u64) {
        let mut course = self.course.get().cloned().unwrap_or_default();
        course.record(id, feat, now);
        self.course.set(course);
    }

    pub(super) fn back_up(&self, backup: &mut Backup) {
        backup.settings = self.settings.get().map(Record::to_record);
        backup.course = self.course.get().map(Record::to_record);
    }

    /// Takes in a backup's course, and its settings unless the player has chosen others here. Then it gives those.
    pub(crate) fn restore(&mut self, backup: &Backup) -> Option<Settings> {
        if let Some(theirs) = backup.course.as_deref().and_then(|raw| Course::from_record(raw).ok()) {
            let mut course = self.course.get().cloned().unwrap_or_default();
            course.absorb(theirs);
            self.course.set(course);
        }
        let theirs = Settings::from_record(backup.settings.as_deref()?).ok()?;
        if self.settings.get().is_none() {
            self.settings.set(theirs);
        }
        Some(theirs).filter(|&theirs| theirs != self.settings())
    }

    pub(crate) fn damaged(&self) -> Vec<Damaged> {
        [self.settings.damaged(), self.collection.damaged(), self.drafts.damaged(), self.course.damaged()].concat()
    }

    /// Whether the store has all that a backup holds of it.
    pub(crate) fn is_stored(&self) -> bool {
        self.settings.trouble().or(self.course.trouble()).is_none()
    }

    /// Why something that was typed waits to be stored, if it does.
    pub(crate) fn draft_trouble(&self) -> Option<StoreError> {
        self.drafts.trouble().filter(|_| self.drafts().iter().any(Draft::holds_work))
    }

    pub(crate) fn retry(&mut self) {
        self.settings.retry();
        self.collection.retry();
        self.drafts.retry();
        self.course.retry();
    }

    /// Takes in another tab's change of this key.
    pub(crate) fn notice(&mut self, key: &str) {
        self.settings.notice(key);
        self.drafts.notice(key);
        self.course.notice(key);
        self.collection.notice(key);
    }
}
