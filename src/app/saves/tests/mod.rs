mod fixtures;
mod library;
mod tabs;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Unbounded};

use super::{DatabaseReply, DatabaseRequest, Store, StoreError};

/// A database in memory.
#[derive(Clone, Default)]
pub(crate) struct MemoryDatabase {
    pub(crate) values: RefCell<BTreeMap<String, String>>,
    pub(crate) journal: RefCell<Vec<String>>,
    pub(crate) is_full: Cell<bool>,
    boards: RefCell<Option<String>>,
}

impl MemoryDatabase {
    pub(crate) fn answer(&self, request: DatabaseRequest) -> Option<DatabaseReply> {
        let mut values = self.values.borrow_mut();
        let under = |prefix: &str, after: &str| -> Vec<(String, String)> {
            let later = values.range::<str, _>((Excluded(after), Unbounded));
            later.take_while(|it| it.0.starts_with(prefix)).map(|(key, value)| (key.clone(), value.clone())).collect()
        };
        Some(match request {
            DatabaseRequest::Open => DatabaseReply::Opened { journal: self.journal.borrow().clone() },
            DatabaseRequest::Read(prefixes) => {
                DatabaseReply::Read { values: prefixes.iter().flat_map(|it| under(it, it)).collect(), prefixes }
            }
            DatabaseRequest::ReadPage { prefix, after, count } => {
                DatabaseReply::Page(under(prefix, &after).into_iter().take(count as usize).collect())
            }
            DatabaseRequest::Write(_) if self.is_full.get() => DatabaseReply::WriteFailed,
            DatabaseRequest::Write(changes) => {
                for (key, value) in changes {
                    values.remove(&key);
                    values.extend(value.map(|value| (key, value)));
                }
                DatabaseReply::Written
            }
            DatabaseRequest::ReadBoards => DatabaseReply::Boards(self.boards.borrow().clone()?),
            DatabaseRequest::WriteBoards(boards) => return self.boards.replace(Some(boards)).and(None),
            DatabaseRequest::DropJournal => return self.journal.take().pop().and(None),
        })
    }
}

/// A store in memory, which can be made to refuse writes, and keeps a log of those that it took.
#[derive(Default)]
pub(crate) struct MemoryStore {
    pub(crate) values: RefCell<BTreeMap<String, String>>,
    pub(crate) refusal: Cell<Option<StoreError>>,
    /// How many bytes it can hold, if that is limited.
    pub(crate) room: Cell<Option<usize>>,
    pub(crate) log: RefCell<Vec<(String, Option<String>)>>,
}

impl MemoryStore {
    /// The store as the real page left it, in this version of the format.
    pub(crate) fn with_fixture(version: usize) -> Self {
        Self { values: RefCell::new(serde_json::from_str(fixtures::STORES[version - 1]).unwrap()), ..Self::default() }
    }

    pub(crate) fn copy(&self) -> std::rc::Rc<Self> {
        Self { values: self.values.clone(), ..Self::default() }.into()
    }

    /// The keys of its game records.
    pub(crate) fn game_keys(&self) -> Vec<String> {
        self.keys("").into_iter().filter(|key| super::GameId::of_record(key).is_some()).collect()
    }

    /// From now on it has room for no more than it holds.
    pub(crate) fn fill_up(&self) {
        self.room.set(Some(self.size_without("")));
    }

    fn size_without(&self, key: &str) -> usize {
        self.values.borrow().iter().filter(|it| it.0 != key).map(|(key, value)| key.len() + value.len()).sum()
    }

    /// Takes in a change from elsewhere, without logging it.
    pub(crate) fn receive(&self, key: &str, value: Option<&str>) {
        match value {
            Some(value) => self.values.borrow_mut().insert(key.to_owned(), value.to_owned()),
            None => self.values.borrow_mut().remove(key),
        };
    }
}

impl Store for MemoryStore {
    fn keys(&self, prefix: &str) -> Vec<String> {
        self.values.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.refusal.get().map_or(Ok(()), Err)?;
        if self.room.get().is_some_and(|room| self.size_without(key) + key.len() + value.len() > room) {
            return Err(StoreError::Full);
        }
        self.receive(key, Some(value));
        self.log.borrow_mut().push((key.to_owned(), Some(value.to_owned())));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.receive(key, None);
        self.log.borrow_mut().push((key.to_owned(), None));
    }
}
