//! Random choices, the same from one seed on every platform.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

pub(super) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(super) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number below the bound. It is worked out in 64 bits, so the width of `usize` plays no part.
    fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub(super) fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }

    /// It draws a number even when there is nothing to choose from. Every seed's puzzle rests on that.
    pub(super) fn one_of<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let nth = self.below(items.clone().count());
        items.nth(nth)
    }
}
