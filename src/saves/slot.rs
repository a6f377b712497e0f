//! Values of which there is one, such as the settings. The last write stands.

use std::rc::Rc;

use super::record::{Damaged, Record};
use super::{Store, StoreError};

/// A damaged value keeps its key, and the slot moves on to that key with a `+`, this many times at most.
const MOST_KEYS: usize = 12;

/// One value, which is stored whenever it is set.
pub(crate) struct Slot<T> {
    store: Rc<dyn Store>,
    key: &'static str,
    value: Option<T>,
    damaged: Vec<Damaged>,
    /// Why the value is not stored, if it is not.
    trouble: Option<StoreError>,
}

impl<T: Record> Slot<T> {
    pub(crate) fn open(store: &Rc<dyn Store>, key: &'static str) -> Self {
        let mut slot = Self { store: store.clone(), key, value: None, damaged: Vec::new(), trouble: None };
        slot.reload();
        slot
    }

    pub(crate) fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    pub(crate) fn set(&mut self, value: T) {
        self.value = Some(value);
        self.write();
    }

    pub(crate) fn trouble(&self) -> Option<StoreError> {
        self.trouble
    }

    pub(crate) fn damaged(&self) -> &[Damaged] {
        &self.damaged
    }

    /// Tries again, if the store has refused the value.
    pub(crate) fn retry(&mut self) {
        if self.trouble.is_some() {
            self.write();
        }
    }

    /// Takes in another tab's change of this key, if it is the slot's.
    pub(crate) fn notice(&mut self, key: &str) {
        if key.starts_with(self.key) {
            self.reload();
        }
    }

    pub(crate) fn reload(&mut self) {
        if let Some((_, Some(value))) = self.find() {
            (self.value, self.trouble) = (Some(value), None);
        }
    }

    fn write(&mut self) {
        let Some(raw) = self.value.as_ref().map(T::to_record) else { return };
        self.trouble = self.find().map_or(Err(StoreError::Full), |(key, _)| self.store.set(&key, &raw)).err();
    }

    /// The first key with a sound value, or else the first that is free.
    fn find(&mut self) -> Option<(String, Option<T>)> {
        self.damaged.clear();
        let (mut sound, mut free) = (None, None);
        for key in (0..MOST_KEYS).map(|count| self.key.to_owned() + &"+".repeat(count)) {
            match self.store.get(&key).map(|raw| T::from_record(&raw)) {
                Some(Ok(value)) => sound = sound.or(Some((key, Some(value)))),
                Some(Err(damage)) => self.damaged.push(Damaged { key, damage }),
                None => free = free.or(Some((key, None))),
            }
        }
        sound.or(free)
    }
}
