//! Sets of digits and of cells, one bit to a member.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::{Cell, Digit};

macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident, $members:ident, $member:ty, $bits:ty, $bits_name:literal, $size:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(from = $bits_name)]
        pub(crate) struct $set($bits);

        impl $set {
            pub(crate) const EMPTY: Self = Self(0);
            pub(crate) const ALL: Self = Self((1 << $size) - 1);

            /// Bit `i` stands for the member with index `i`; higher bits are dropped.
            pub(crate) const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            pub(crate) const fn bits(self) -> $bits {
                self.0
            }

            pub(crate) const fn of(member: $member) -> Self {
                Self(1 << member.index())
            }

            pub(crate) const fn contains(self, member: $member) -> bool {
                self.0 & Self::of(member).0 != 0
            }

            pub(crate) const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            pub(crate) const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub(crate) const fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub(crate) fn insert(&mut self, member: $member) {
                *self |= Self::of(member);
            }

            pub(crate) fn remove(&mut self, member: $member) {
                *self -= Self::of(member);
            }

            pub(crate) fn first(self) -> Option<$member> {
                self.iter().next()
            }

            /// The member, if there is exactly one.
            pub(crate) fn only(self) -> Option<$member> {
                self.first().filter(|_| self.0 & self.0.wrapping_sub(1) == 0)
            }

            pub(crate) fn iter(self) -> $members {
                $members(self.0)
            }
        }

        /// A set's members, lowest first.
        #[derive(Clone)]
        pub(crate) struct $members($bits);

        impl Iterator for $members {
            type Item = $member;

            fn next(&mut self) -> Option<$member> {
                (self.0 != 0).then(|| {
                    let index = self.0.trailing_zeros() as usize;
                    self.0 &= self.0 - 1;
                    <$member>::at(index)
                })
            }
        }

        impl IntoIterator for $set {
            type Item = $member;
            type IntoIter = $members;

            fn into_iter(self) -> $members {
                self.iter()
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, |set, member| set | Self::of(member))
            }
        }

        impl From<$bits> for $set {
            fn from(bits: $bits) -> Self {
                Self::from_bits(bits)
            }
        }

        impl Not for $set {
            type Output = Self;

            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        operator!($set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        operator!($set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        operator!($set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
    };
}

macro_rules! operator {
    ($set:ident, $trait:ident::$name:ident, $assign_trait:ident::$assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $trait for $set {
            type Output = Self;

            fn $name(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign_trait for $set {
            fn $assign(&mut self, other: Self) {
                *self = self.$name(other);
            }
        }
    };
}

bit_set!(
    /// Some of the nine digits.
    DigitSet, Digits, Digit, u16, "u16", 9
);
bit_set!(
    /// Some of the 81 cells.
    CellSet, Cells, Cell, u128, "u128", 81
);

impl CellSet {
    /// Where a cell at the end of a row lands when the bits are shifted by one.
    const FIRST_COLUMN: u128 = 0o001_001_001_001_001_001_001_001_001;

    /// The cells that share a side with any of these.
    pub(crate) fn beside(self) -> Self {
        let (bits, edge) = (self.0, Self::FIRST_COLUMN);
        Self::from_bits((bits << 9) | (bits >> 9) | ((bits << 1) & !edge) | ((bits & !edge) >> 1))
    }

    /// Those of them that can be reached from this one, from side to side.
    pub(crate) fn joined_to(self, cell: Cell) -> Self {
        (1..self.len()).fold(Self::of(cell), |reached, _| reached | (reached.beside() & self))
    }
}
