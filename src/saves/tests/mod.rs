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
    pub(crate) log: RefCell<Vec<(String, Option<String>)>>,
}

impl MemoryStore {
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
        self.receive(key, Some(value));
        self.log.borrow_mut().push((key.to_owned(), Some(value.to_owned())));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.receive(key, None);
        self.log.borrow_mut().push((key.to_owned(), None));
    }
}
