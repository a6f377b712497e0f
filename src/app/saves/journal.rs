//! A browser writes `localStorage` to disk up to a minute late, and a kill loses the rest. So each batch of changes also
//! goes to a database that writes at once, under a rising stamp. The store holds the last stamp beside the changes, and
//! so whatever the database has beyond the stored stamp is what the store has lost.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::record::plain_record;
use super::{Slot, Store, StoreError};

/// Stamps count in steps of this. The rest is the tab's own, so that two tabs at one moment write two batches.
const STEP: u64 = 1024;

/// Far more than the store can be behind by.
const BATCHES_KEPT: u64 = 500;

/// A key, and its value unless it was removed.
type StoreChange = (String, Option<String>);

/// Changes that were made together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Batch {
    pub(crate) stamp: u64,
    writes: Vec<StoreChange>,
}

#[derive(Serialize, Deserialize)]
struct LastStamp {
    stamp: u64,
}

plain_record!(Batch, 2);
plain_record!(LastStamp, 2);

#[derive(Clone, Copy, PartialEq)]
enum JournalState {
    /// The stamp stands still until what was lost has been brought back.
    Opening,
    Open,
    Absent,
}

/// A store that notes its changes for the database.
pub(crate) struct Journal {
    store: Rc<dyn Store>,
    last: RefCell<Slot<LastStamp>>,
    /// The highest stamp that the database has given.
    recovered: Cell<u64>,
    unsent: RefCell<Vec<StoreChange>>,
    state: Cell<JournalState>,
    tab: u64,
}

impl Batch {
    /// The batches up to this stamp are no longer needed.
    pub(crate) fn outdates(&self) -> u64 {
        self.stamp.saturating_sub(BATCHES_KEPT * STEP)
    }
}

impl Journal {
    pub(crate) fn new(store: Rc<dyn Store>, seed: u64) -> Self {
        Self {
            last: RefCell::new(Slot::open(&store, &["nonet:journal"])),
            store,
            recovered: Cell::new(0),
            unsent: RefCell::default(),
            state: Cell::new(JournalState::Opening),
            tab: seed % STEP,
        }
    }

    /// The stamp of the last batch that the store has.
    pub(crate) fn stored_stamp(&self) -> u64 {
        let mut last = self.last.borrow_mut();
        last.reload();
        last.get().map_or(0, |last| last.stamp)
    }

    /// Makes the lost changes again, and gives their keys. `None` says that there is no database.
    pub(crate) fn recover(&self, batches: Option<Vec<Batch>>) -> Vec<String> {
        let Some(batches) = batches else { return self.give_up() };
        self.state.set(JournalState::Open);
        self.recovered.set(batches.last().map_or(0, |batch| batch.stamp));
        // Read again, for another tab may have brought them back by now. A damaged stamp tells nothing of what is lost.
        let stored = self.stored_stamp();
        let unknown = stored == 0 && !self.last.borrow().damaged().is_empty();
        let mut lost: Vec<StoreChange> = Vec::new();
        for write in batches.into_iter().filter(|batch| batch.stamp > stored && !unknown).flat_map(|batch| batch.writes)
        {
            put(&mut lost, write);
        }
        let set_all =
            || lost.iter().all(|(key, value)| value.as_ref().is_none_or(|value| self.set(key, value).is_ok()));
        // The values may fit only in the room that the removals made. Whatever those take is in the database too.
        let all_set = set_all();
        lost.iter().filter(|(_, value)| value.is_none()).for_each(|(key, _)| self.remove(key));
        if !all_set && !set_all() {
            self.give_up();
        }
        lost.into_iter().map(|(key, _)| key).collect()
    }

    /// The changes since the last batch, for the database.
    pub(crate) fn next_batch(&self) -> Option<Batch> {
        if self.state.get() != JournalState::Open || self.unsent.borrow().is_empty() {
            return None;
        }
        let stamp = (self.stored_stamp().max(self.recovered.get()) / STEP + 1).saturating_mul(STEP) | self.tab;
        let mut last = self.last.borrow_mut();
        last.set(LastStamp { stamp });
        // A batch beyond the stored stamp would be taken for lost, and made again over later changes.
        let writes = self.unsent.take();
        last.trouble().is_none().then_some(Batch { stamp, writes })
    }

    /// The stamp stays as it is, so the next visit can try again.
    fn give_up(&self) -> Vec<String> {
        self.state.set(JournalState::Absent);
        self.unsent.take();
        Vec::new()
    }

    fn note(&self, key: &str, value: Option<&str>) {
        if self.state.get() != JournalState::Absent {
            put(&mut self.unsent.borrow_mut(), (key.to_owned(), value.map(str::to_owned)));
        }
    }
}

/// Only a key's last change counts.
fn put(writes: &mut Vec<StoreChange>, write: StoreChange) {
    writes.retain(|earlier| earlier.0 != write.0);
    writes.push(write);
}

impl Store for Journal {
    fn keys(&self, prefix: &str) -> Vec<String> {
        self.store.keys(prefix)
    }

    fn get(&self, key: &str) -> Option<String> {
        self.store.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.store.set(key, value)?;
        self.note(key, Some(value));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.store.remove(key);
        self.note(key, None);
    }
}
