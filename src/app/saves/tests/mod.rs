mod fixtures;
mod library;
mod tabs;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::{Store, StoreError};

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
