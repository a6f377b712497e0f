//! Values of which there is one, such as the settings. The last write stands.

use std::rc::Rc;

use super::record::{Damaged, Record};
use super::{Store, StoreError};

/// A damaged value keeps its key, and the slot moves on to that key with a `+`, this many times at most.
const MOST_KEYS: usize = 12;

/// One value, which is stored whenever it is set.
pub(crate) struct Slot<T> {
    store: Rc<dyn Store>,
    /// Its key, and then any that an older version had for it.
    keys: &'static [&'static str],
    value: Option<T>,
    damaged: Vec<Damaged>,
    /// Why the value is not stored, if it is not.
    trouble: Option<StoreError>,
}

impl<T: Record> Slot<T> {
    pub(crate) fn open(store: &Rc<dyn Store>, keys: &'static [&'static str]) -> Self {
        let mut slot = Self { store: store.clone(), keys, value: None, damaged: Vec::new(), trouble: None };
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

    pub(crate) fn has_key(&self, key: &str) -> bool {
        self.keys.iter().any(|own| key.starts_with(own))
    }

    /// Takes in another tab's change of this key, if it is the slot's.
    pub(crate) fn notice(&mut self, key: &str) {
        if self.has_key(key) {
            self.reload();
        }
    }

    pub(crate) fn reload(&mut self) {
        if let Some(value) = self.find().into_iter().flatten().find_map(|(_, value)| value) {
            (self.value, self.trouble) = (Some(value), None);
        }
    }

    fn write(&mut self) {
        let Some(raw) = self.value.as_ref().map(T::to_record) else { return };
        let mut found = self.find().into_iter();
        self.trouble =
            found.next().flatten().map_or(Err(StoreError::Full), |(key, _)| self.store.set(&key, &raw)).err();
        if self.trouble.is_none() {
            found.flatten().filter(|(_, older)| older.is_some()).for_each(|(key, _)| self.store.remove(&key));
        }
    }

    /// For each of its keys, the first form with a sound value, or else the first that is free.
    fn find(&mut self) -> Vec<Option<(String, Option<T>)>> {
        self.damaged.clear();
        let of_key = |key: &&str| {
            let (mut sound, mut free) = (None, None);
            for key in (0..MOST_KEYS).map(|count| (*key).to_owned() + &"+".repeat(count)) {
                match self.store.get(&key).map(|raw| T::from_record(&raw)) {
                    Some(Ok(value)) => sound = sound.or(Some((key, Some(value)))),
                    Some(Err(damage)) => self.damaged.push(Damaged { key, damage }),
                    None => free = free.or(Some((key, None))),
                }
            }
            sound.or(free)
        };
        self.keys.iter().map(of_key).collect()
    }
}
