//! The techniques that are recognised by their shape, a file to a family.

pub(super) mod colouring;
pub(super) mod fish;
pub(super) mod intersections;
pub(super) mod leftovers;
pub(super) mod singles;
pub(super) mod subsets;
pub(super) mod sue_de_coq;
pub(super) mod turbots;
pub(super) mod wings;

use std::ops::BitOr;

use crate::engine::board::{CellSet, DigitSet};

/// A bit set, as far as [`choose`] cares.
pub(super) trait Members: Copy + Default + BitOr<Output = Self> {
    fn count(self) -> usize;
}

impl Members for DigitSet {
    fn count(self) -> usize {
        self.bits().count()
    }
}

impl Members for CellSet {
    fn count(self) -> usize {
        self.len()
    }
}

/// Nine bits at most.
impl Members for u16 {
    fn count(self) -> usize {
        // A table, as a plain x86-64 build has no instruction that counts bits.
        static COUNTS: [u8; 512] = {
            let (mut counts, mut bits) = ([0; 512], 0_usize);
            while bits < 512 {
                counts[bits] = bits.count_ones() as u8;
                bits += 1;
            }
            counts
        };
        COUNTS[usize::from(self) % 512].into()
    }
}

/// Visits each choice of `size` items, one or more, whose sets have at most `most` members between them.
/// An item is a key and a set, and `visit` gets the union of the chosen keys and that of their sets.
pub(super) fn choose<K: Members, S: Members>(items: &[(K, S)], size: usize, most: usize, visit: &mut impl FnMut(K, S)) {
    fn extend<K: Members, S: Members>(
        items: &[(K, S)],
        (keys, union): (K, S),
        (size, most): (usize, usize),
        visit: &mut impl FnMut(K, S),
    ) {
        for (index, &(key, set)) in items.iter().enumerate().take((items.len() + 1).saturating_sub(size)) {
            match size {
                _ if (union | set).count() > most => {}
                1 => visit(keys | key, union | set),
                _ => extend(&items[index + 1..], (keys | key, union | set), (size - 1, most), visit),
            }
        }
    }
    extend(items, Default::default(), (size, most), visit);
}
