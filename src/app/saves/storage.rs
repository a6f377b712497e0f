//! `localStorage` and the database, as one store that never refuses a value.
//!
//! `localStorage` answers at once, but it is small, and Chromium writes it to disk up to a minute late. The database is
//! large and durable, but answers later. So a change goes to `localStorage` now and to the database in the next batch,
//! and the database's values can be read once their prefix has been loaded.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::{DatabaseReply, DatabaseRequest, KeyChange, Store, StoreError, keys, legacy};

/// Says that the database has worked in this browser, and so may hold what `localStorage` does not.
const DATABASE_MARK: &str = "nonet:3:database";

/// Room for about a hundred games with notes. With less than this left, the player is warned.
const SPARE_ROOM: usize = 512 << 10;
const PROBE_KEY: &str = "nonet:3:probe";

pub(crate) struct Storage {
    local: Rc<dyn Store>,
    state: RefCell<StorageState>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Connection {
    Opening,
    Open,
    /// The last write failed. It is tried again at every tick.
    Failing,
    #[default]
    Absent,
}

#[derive(Default)]
struct StorageState {
    connection: Connection,
    has_mark: bool,
    requests: Vec<DatabaseRequest>,

    /// The prefixes that are being read from the database, those that have been, and the values under them.
    loading: BTreeSet<String>,
    loaded: BTreeSet<String>,
    cache: BTreeMap<String, String>,

    /// The next batch, and the one that the database is writing.
    unsent: BTreeMap<String, Option<String>>,
    sent: Option<BTreeMap<String, Option<String>>>,
    /// Keys that leave `localStorage` once the database has them.
    leaving: BTreeSet<String>,

    /// Values that are stored nowhere yet, and why `localStorage` last refused one.
    held: BTreeMap<String, String>,
    refusal: Option<StoreError>,
    /// Removed keys that stay in `localStorage` until the held values, which replace them, are stored.
    replaced: BTreeSet<String>,
}

impl Storage {
    pub(crate) fn open(local: Rc<dyn Store>) -> Rc<Self> {
        let state = StorageState {
            connection: Connection::Opening,
            has_mark: local.get(DATABASE_MARK).is_some(),
            requests: vec![DatabaseRequest::Open],
            ..StorageState::default()
        };
        let storage = Self { local, state: state.into() };
        storage.load([keys::PROFILE.to_owned()]);
        storage.into()
    }

    pub(crate) fn without_database(local: Rc<dyn Store>) -> Rc<Self> {
        Self { local, state: RefCell::default() }.into()
    }

    pub(crate) fn get(&self, key: &str) -> Option<String> {
        let state = self.state.borrow();
        let local = || if state.replaced.contains(key) { None } else { self.local.get(key) };
        state.held.get(key).cloned().or_else(local).or_else(|| state.cache.get(key).cloned())
    }

    /// Sorted.
    pub(super) fn keys(&self, prefix: &str) -> BTreeSet<String> {
        let (mut keys, state) = (self.local_keys(prefix), self.state.borrow());
        keys.extend(state.held.keys().chain(state.cache.keys()).filter(|key| key.starts_with(prefix)).cloned());
        keys
    }

    /// Those that `localStorage` has, and is to keep.
    pub(super) fn local_keys(&self, prefix: &str) -> BTreeSet<String> {
        let (mut keys, state) = (BTreeSet::new(), self.state.borrow());
        let stays = |key: &String| !state.replaced.contains(key) && !state.leaving.contains(key);
        keys.extend(self.local.keys(prefix).into_iter().filter(stays));
        keys
    }

    pub(super) fn set(&self, key: &str, value: &str) {
        let mut state = self.state.borrow_mut();
        state.replaced.remove(key);
        state.leaving.remove(key);
        if let Err(refusal) = self.local.set(key, value) {
            state.held.insert(key.to_owned(), value.to_owned());
            state.refusal = Some(refusal);
        }
        state.queue(key, Some(value));
    }

    /// For a value that the player still has in a file: it goes to the database alone if that works, and is refused
    /// rather than held if nothing has room for it.
    pub(super) fn import(&self, key: &str, value: &str) -> Result<(), StoreError> {
        let mut state = self.state.borrow_mut();
        match state.connection {
            Connection::Open => _ = state.held.insert(key.to_owned(), value.to_owned()),
            _ => self.local.set(key, value)?,
        }
        state.replaced.remove(key);
        state.queue(key, Some(value));
        Ok(())
    }

    /// For a value that only repeats what others hold.
    pub(super) fn change_in_database(&self, key: &str, value: Option<&str>) {
        self.state.borrow_mut().queue(key, value);
    }

    /// Moves a value to the database. It leaves `localStorage` only once it is on the disk there.
    pub(super) fn archive(&self, key: &str) {
        if let Some(value) = self.get(key) {
            let mut state = self.state.borrow_mut();
            state.leaving.insert(key.to_owned());
            state.queue(key, Some(&value));
        }
    }

    pub(super) fn remove(&self, key: &str) {
        let mut state = self.state.borrow_mut();
        state.held.remove(key);
        state.cache.remove(key);
        state.leaving.remove(key);
        state.queue(key, None);
        if state.held.is_empty() {
            self.local.remove(key);
        } else if self.local.get(key).is_some() {
            state.replaced.insert(key.to_owned());
        }
    }

    /// Frees the room of these removed keys now, for nothing is going to replace them.
    pub(super) fn free(&self, is_wanted: impl Fn(&str) -> bool) {
        self.state.borrow_mut().replaced.retain(|key| {
            if is_wanted(key) {
                self.local.remove(key);
            }
            !is_wanted(key)
        });
    }

    /// Says whether the values under these prefixes can be read, and asks the database for those that cannot.
    pub(super) fn load(&self, prefixes: impl IntoIterator<Item = String>) -> bool {
        let mut state = self.state.borrow_mut();
        let mut missing: Vec<String> = prefixes.into_iter().filter(|it| !state.loaded.contains(it)).collect();
        if missing.is_empty() || state.connection == Connection::Absent {
            return true;
        }
        missing.retain(|prefix| state.loading.insert(prefix.clone()));
        if !missing.is_empty() {
            state.requests.push(DatabaseRequest::Read(missing));
        }
        false
    }

    pub(super) fn is_loaded(&self, prefix: &str) -> bool {
        self.state.borrow().loaded.contains(prefix)
    }

    /// Gives back the memory of all loaded prefixes but the profile and these.
    pub(super) fn unload_except(&self, kept: &[String]) {
        let mut state = self.state.borrow_mut();
        let is_kept = |key: &str| key.starts_with(keys::PROFILE) || kept.iter().any(|prefix| key.starts_with(prefix));
        state.loaded.retain(|prefix| is_kept(prefix));
        state.cache.retain(|key, _| is_kept(key));
    }

    pub(crate) fn request(&self, request: DatabaseRequest) {
        self.state.borrow_mut().requests.push(request);
    }

    /// What is to be asked of the database. Changes that `localStorage` holds can wait to go together, until `flush`.
    pub(crate) fn take_requests(&self, flush: bool) -> Vec<DatabaseRequest> {
        let mut state = self.state.borrow_mut();
        let is_due = match state.connection {
            Connection::Open => flush || !state.held.is_empty() || !state.leaving.is_empty(),
            Connection::Failing => flush,
            Connection::Opening | Connection::Absent => false,
        };
        if is_due && state.sent.is_none() && !state.unsent.is_empty() {
            let batch = std::mem::take(&mut state.unsent);
            state.requests.push(DatabaseRequest::Write(batch.clone().into_iter().collect()));
            state.sent = Some(batch);
        }
        std::mem::take(&mut state.requests)
    }

    /// Takes in the database's answer, and gives what is news to this tab.
    pub(crate) fn receive(&self, reply: DatabaseReply) -> Vec<KeyChange> {
        let present = |values: Vec<(String, String)>| values.into_iter().map(|(key, it)| (key, Some(it))).collect();
        let mut state = self.state.borrow_mut();
        let news = match reply {
            DatabaseReply::Opened { journal } => {
                state.set_connection(Connection::Open);
                state.has_mark = true;
                let lost = legacy::replay_journal(&*self.local, &journal);
                state.requests.extend((lost.is_empty() && !journal.is_empty()).then_some(DatabaseRequest::DropJournal));
                self.set_mark();
                return lost;
            }
            DatabaseReply::Unreachable => {
                state.connection = Connection::Absent;
                state.loading.clear();
                state.leaving.clear();
                state.unsent.clear();
                Vec::new()
            }
            DatabaseReply::Read { prefixes, values } => {
                state.loading.retain(|prefix| !prefixes.contains(prefix));
                state.loaded.extend(prefixes);
                present(values)
            }
            DatabaseReply::Page(values) => present(values),
            DatabaseReply::WrittenElsewhere(changes) => changes,
            DatabaseReply::Written => {
                self.finish_batch(&mut state);
                Vec::new()
            }
            DatabaseReply::WriteFailed => {
                let later = std::mem::take(&mut state.unsent);
                state.unsent = state.sent.take().unwrap_or_default();
                state.unsent.extend(later);
                state.set_connection(Connection::Failing);
                Vec::new()
            }
            DatabaseReply::Boards(_) | DatabaseReply::BoardsRefused => Vec::new(),
        };
        let news: Vec<KeyChange> = news.into_iter().filter(|(key, _)| !state.is_pending(key)).collect();
        news.iter().for_each(|(key, value)| state.update_cache(key, value.as_deref()));
        news
    }

    fn finish_batch(&self, state: &mut StorageState) {
        state.set_connection(Connection::Open);
        for (key, value) in state.sent.take().unwrap_or_default() {
            if !state.is_pending(&key) {
                state.update_cache(&key, value.as_deref());
                state.held.remove(&key);
                if state.leaving.remove(&key) {
                    self.local.remove(&key);
                }
            }
        }
        self.drop_replaced(state);
        self.set_mark();
    }

    /// Offers the held values to `localStorage` again, unless the database is about to take them.
    pub(crate) fn retry(&self) {
        let mut state = self.state.borrow_mut();
        if state.connection == Connection::Open {
            return;
        }
        // Keys sort chunks before their game, and so no record is stored without them.
        while let Some((key, value)) = state.held.pop_first() {
            if let Err(refusal) = self.local.set(&key, &value) {
                state.held.insert(key, value);
                state.refusal = Some(refusal);
                break;
            }
        }
        self.drop_replaced(&mut state);
    }

    fn drop_replaced(&self, state: &mut StorageState) {
        if state.held.is_empty() {
            std::mem::take(&mut state.replaced).iter().for_each(|key| self.local.remove(key));
        }
    }

    fn set_mark(&self) {
        if self.local.get(DATABASE_MARK).is_none() {
            // In a full store it is set later, when archiving has made room.
            let _ = self.local.set(DATABASE_MARK, "1");
        }
    }

    /// Whether some value is stored nowhere yet, though it may be on its way.
    pub(crate) fn has_unstored(&self) -> bool {
        !self.state.borrow().held.is_empty()
    }

    /// Why values cannot be stored, if some cannot.
    pub(crate) fn trouble(&self) -> Option<StoreError> {
        let is_stuck = self.has_unstored() && self.lacks_database();
        is_stuck.then(|| self.state.borrow().refusal.unwrap_or(StoreError::Full))
    }

    /// Whether the database is absent, or takes nothing more.
    pub(super) fn lacks_database(&self) -> bool {
        matches!(self.state.borrow().connection, Connection::Absent | Connection::Failing)
    }

    /// Whether the database may hold values that `localStorage` does not. A first visit need not wait for it.
    pub(super) fn has_archive(&self) -> bool {
        let state = self.state.borrow();
        state.has_mark && state.connection != Connection::Absent
    }

    /// Whether the database has worked before, and cannot be read now.
    pub(crate) fn is_archive_unreachable(&self) -> bool {
        let state = self.state.borrow();
        state.has_mark && state.connection == Connection::Absent
    }

    /// Whether an answer from the database is awaited.
    pub(crate) fn is_busy(&self) -> bool {
        let state = self.state.borrow();
        state.connection == Connection::Opening || state.sent.is_some() || !state.loading.is_empty()
    }

    /// Browsers differ in their limit and in how they count, so this tries.
    pub(super) fn is_nearly_full(&self) -> bool {
        let refusal = self.local.set(PROBE_KEY, &" ".repeat(SPARE_ROOM)).err();
        self.local.remove(PROBE_KEY);
        refusal == Some(StoreError::Full)
    }
}

impl StorageState {
    fn queue(&mut self, key: &str, value: Option<&str>) {
        if self.connection != Connection::Absent {
            self.unsent.insert(key.to_owned(), value.map(str::to_owned));
        }
    }

    /// A database that could not be read stays absent for the visit.
    fn set_connection(&mut self, connection: Connection) {
        if self.connection != Connection::Absent {
            self.connection = connection;
        }
    }

    /// Whether this tab has changed the key, and the database has yet to hear of it.
    fn is_pending(&self, key: &str) -> bool {
        self.unsent.contains_key(key) || self.sent.as_ref().is_some_and(|sent| sent.contains_key(key))
    }

    fn update_cache(&mut self, key: &str, value: Option<&str>) {
        let mut prefixes = key.match_indices(':').map(|(colon, _)| &key[..=colon]);
        match value.filter(|_| prefixes.any(|prefix| self.loaded.contains(prefix))) {
            Some(value) => self.cache.insert(key.to_owned(), value.to_owned()),
            None => self.cache.remove(key),
        };
    }
}
