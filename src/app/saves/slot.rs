//! Values of which there is one, such as the settings.
//!
//! Each write takes a key with the next number, and the highest number stands. That tells the later of a value in
//! `localStorage` and one in the database, and leaves a damaged value untouched.

use std::rc::Rc;

use super::record::{Damaged, Record};
use super::{Storage, keys, legacy};

/// One value, which is stored whenever it is set.
pub(crate) struct Slot<T> {
    storage: Rc<Storage>,
    name: &'static str,
    value: Option<T>,
    /// The highest number in use.
    number: u64,
    /// The keys that the next write replaces.
    sound_keys: Vec<String>,
    damaged: Vec<Damaged>,
}

impl<T: Record> Slot<T> {
    pub(crate) fn open(storage: &Rc<Storage>, name: &'static str) -> Self {
        let storage = storage.clone();
        let mut slot = Self { storage, name, value: None, number: 0, sound_keys: Vec::new(), damaged: Vec::new() };
        slot.reload();
        slot
    }

    pub(crate) fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    pub(crate) fn set(&mut self, value: T) {
        self.number = self.number.saturating_add(1);
        let key = format!("{}{}", self.prefix(), self.number);
        self.storage.set(&key, &value.to_record());
        for old in std::mem::replace(&mut self.sound_keys, vec![key.clone()]).iter().filter(|&old| *old != key) {
            self.storage.remove(old);
        }
        self.value = Some(value);
    }

    pub(crate) fn damaged(&self) -> &[Damaged] {
        &self.damaged
    }

    /// Takes in a change of this key from elsewhere, and says whether that changed the value.
    pub(crate) fn notice(&mut self, key: &str) -> bool {
        if !key.starts_with(&self.prefix()) && !legacy::is_slot_key(self.name, key) {
            return false;
        }
        let before = self.value.as_ref().map(T::to_record);
        self.reload();
        self.value.as_ref().map(T::to_record) != before
    }

    fn prefix(&self) -> String {
        format!("{}{}:", keys::PROFILE, self.name)
    }

    fn reload(&mut self) {
        self.damaged.clear();
        self.sound_keys.clear();
        let (prefix, mut highest, mut migrated) = (self.prefix(), 0, None);
        for key in self.storage.keys(keys::ALL) {
            let number = key.strip_prefix(&prefix).and_then(|number| number.parse::<u64>().ok());
            if number.is_none() && !legacy::is_slot_key(self.name, &key) {
                continue;
            }
            self.number = self.number.max(number.unwrap_or(0));
            match (self.storage.get(&key).map(|raw| T::from_record(&raw)), number) {
                (None, _) => continue,
                (Some(Err(damage)), _) => {
                    self.damaged.push(Damaged { key, damage });
                    continue;
                }
                (Some(Ok(value)), Some(number)) if number >= highest => (self.value, highest) = (Some(value), number),
                (Some(Ok(_)), Some(_)) => {}
                // Keys sort so that the latest older version comes first.
                (Some(Ok(value)), None) => migrated = migrated.or(Some(value)),
            }
            self.sound_keys.push(key);
        }
        // An older version's key goes as soon as it is read. So one that is here is the latest, from a tab left open.
        if let Some(value) = migrated {
            self.set(value);
        }
    }
}
