//! What the player keeps beside the games: settings, the last collection, drafts and the course.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::course::{CourseProgress, DrillResult, Mastery};
use super::drafts::Drafts;
use super::record::plain_record;
use super::{Backup, Collection, Damaged, Draft, DraftId, DraftKind, Record, Settings, Slot, Storage};

/// Past this many, the oldest mending or picture gives way.
const MOST_DRAFTS: usize = 50;

pub(crate) struct Profile {
    settings: Slot<Settings>,
    collection: Slot<Collection>,
    drafts: Slot<Drafts>,
    course: Slot<CourseProgress>,
    restoring: Slot<RestoreMark>,
    install: Slot<InstallMark>,
}

/// Set while a backup is being restored, so that the next visit can tell that it was cut short.
#[derive(Serialize, Deserialize)]
struct RestoreMark {
    unfinished: bool,
}

plain_record!(RestoreMark);

/// No setting, since it belongs to this browser and must not travel in a backup.
#[derive(Serialize, Deserialize)]
struct InstallMark {
    offered: bool,
}

plain_record!(InstallMark);

impl Profile {
    pub(crate) fn open(storage: &Rc<Storage>) -> Self {
        let mut settings = Slot::open(storage, "settings");
        // Version 1 showed possible values unless told otherwise, and its players keep them.
        if settings.get().is_none() && storage.get("nonet:current").is_some() {
            settings.set(Settings { possible_values: true, ..Settings::default() });
        }
        Self {
            settings,
            collection: Slot::open(storage, "collection"),
            drafts: Slot::open(storage, "drafts"),
            course: Slot::open(storage, "course"),
            restoring: Slot::open(storage, "restoring"),
            install: Slot::open(storage, "install"),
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

    pub(crate) fn remember(&mut self, boards: Collection) {
        self.collection.set(boards);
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

    pub(crate) fn draft(&self, id: DraftId) -> Option<&Draft> {
        self.drafts().iter().find(|draft| draft.id() == id)
    }

    pub(crate) fn open_draft(&self) -> Option<&Draft> {
        self.drafts().iter().find(|draft| draft.open)
    }

    /// The boards that were read from pictures and left unplayed, the latest first.
    pub(crate) fn picture_drafts(&self) -> impl Iterator<Item = &Draft> {
        self.drafts().iter().rev().filter(|draft| draft.kind == DraftKind::Picture && !draft.open)
    }

    /// Keeps the draft in place of the last with its id. One that is closed with nothing typed is dropped, and so is a
    /// picture's board that was never corrected, once another is read.
    pub(crate) fn keep_draft(&mut self, draft: Draft) {
        let is_replaced = |other: &Draft| {
            other.id() == draft.id() || ([draft.kind, other.kind] == [DraftKind::Picture; 2] && !other.corrected)
        };
        let closed = self.drafts().iter().filter(|it| !is_replaced(it)).map(|it| Draft { open: false, ..it.clone() });
        let mut drafts: Vec<Draft> = closed.chain([draft.clone()]).filter(|it| it.open || it.holds_work()).collect();
        if let Some(oldest) =
            drafts.iter().position(|it| it.kind != DraftKind::Typed).filter(|_| drafts.len() > MOST_DRAFTS)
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

    pub(crate) fn mark_read(&mut self, id: &str) {
        self.change_course(|course| course.mark_read(id));
    }

    pub(crate) fn record_drill(&mut self, id: &str, result: DrillResult, now: u64) {
        self.change_course(|course| course.record_drill(id, result, now));
    }

    fn change_course(&mut self, change: impl FnOnce(&mut CourseProgress)) {
        let mut course = self.course.get().cloned().unwrap_or_default();
        change(&mut course);
        self.course.set(course);
    }

    /// The records of the settings and the course.
    pub(super) fn for_backup(&self) -> [Option<String>; 2] {
        [self.settings.get().map(Record::to_record), self.course.get().map(Record::to_record)]
    }

    pub(crate) fn is_restore_unfinished(&self) -> bool {
        self.restoring.get().is_some_and(|mark| mark.unfinished)
    }

    pub(crate) fn set_restore_unfinished(&mut self, unfinished: bool) {
        self.restoring.set(RestoreMark { unfinished });
    }

    /// True only the first time.
    pub(crate) fn take_install_offer(&mut self) -> bool {
        let is_first = self.install.get().is_none();
        if is_first {
            self.install.set(InstallMark { offered: true });
        }
        is_first
    }

    /// Takes in a backup's course, and its settings unless the player has chosen others here. Then it gives those.
    pub(crate) fn restore(&mut self, backup: &Backup) -> Option<Settings> {
        if let Some(theirs) = backup.course.as_deref().and_then(|raw| CourseProgress::from_record(raw).ok()) {
            self.change_course(|course| course.absorb(theirs));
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

    /// Takes in a change of this key from elsewhere, and says whether that changed the drafts.
    pub(crate) fn notice(&mut self, key: &str) -> bool {
        self.settings.notice(key);
        self.course.notice(key);
        self.collection.notice(key);
        self.restoring.notice(key);
        self.install.notice(key);
        self.drafts.notice(key)
    }
}
