/// A value that two tabs may set. Of two, the one with more changes behind it stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Latest<T> {
    pub(super) changes: u32,
    pub(super) value: T,
}

impl<T> Latest<T> {
    pub(super) fn new(changes: u32, value: T) -> Self {
        Self { changes, value }
    }

    pub(super) fn set(&mut self, value: T) {
        *self = Self::new(self.changes.saturating_add(1), value);
    }

    pub(super) fn absorb(&mut self, other: Self) {
        if other.changes > self.changes {
            *self = other;
        }
    }
}
