//! Values of which there is one: the settings, the current game, the collection. The last write stands.

use super::record::Record;
use super::{Library, Store, StoreError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Settings,
    Current,
    Collection,
}

impl Slot {
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Settings => "nonet:settings",
            Self::Current => "nonet:current",
            Self::Collection => "nonet:collection",
        }
    }

    /// The slot's value in a store whose damage matters to no one, such as the tab's own.
    pub(crate) fn peek<T: Record>(self, store: &dyn Store) -> Option<T> {
        T::from_record(&store.get(self.key())?).ok()
    }

    pub(crate) fn overwrite(self, store: &dyn Store, value: &impl Record) -> Result<(), StoreError> {
        store.set(self.key(), &value.to_record())
    }
}

impl Library {
    pub(crate) fn get<T: Record>(&mut self, slot: Slot) -> Option<T> {
        self.find(slot).1
    }

    pub(crate) fn put<T: Record>(&mut self, slot: Slot, value: &T) -> Result<(), StoreError> {
        let (key, _) = self.find::<T>(slot);
        self.store.set(&key, &value.to_record())
    }

    /// The slot's key and value. A damaged value keeps its key, and the slot moves on to that key with a `+`.
    fn find<T: Record>(&mut self, slot: Slot) -> (String, Option<T>) {
        let mut found = None;
        for key in self.store.keys(slot.key()) {
            match self.store.get(&key).map(|raw| T::from_record(&raw)) {
                Some(Ok(value)) => found = Some((key, Some(value))),
                Some(Err(damage)) => self.report(&key, damage),
                None => {}
            }
        }
        found.unwrap_or_else(|| {
            let mut key = slot.key().to_owned();
            while self.store.get(&key).is_some() {
                key.push('+');
            }
            (key, None)
        })
    }
}
