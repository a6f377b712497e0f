use std::arch::wasm32::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// One wasm vector.
#[derive(Clone, Copy)]
pub(in crate::search) struct Lanes(v128);

impl Lanes {
    pub(in crate::search) const fn new([a, b, c, d]: [u32; 4]) -> Self {
        Self(u32x4(a, b, c, d))
    }

    pub(in crate::search) fn words(self) -> [u32; 4] {
        [
            u32x4_extract_lane::<0>(self.0),
            u32x4_extract_lane::<1>(self.0),
            u32x4_extract_lane::<2>(self.0),
            u32x4_extract_lane::<3>(self.0),
        ]
    }

    pub(in crate::search) fn any(self) -> bool {
        v128_any_true(self.0)
    }

    pub(in crate::search) fn pick<const A: usize, const B: usize, const C: usize>(self) -> Self {
        Self(u32x4_shuffle::<A, B, C, 3>(self.0, self.0))
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $instruction:ident) => {
        impl $name for Lanes {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self($instruction(self.0, other.0))
            }
        }
    };
}

operator!(BitAnd, bitand, v128_and);
operator!(BitOr, bitor, v128_or);
operator!(BitXor, bitxor, v128_xor);
operator!(Add, add, u32x4_add);
operator!(Sub, sub, u32x4_sub);

impl Not for Lanes {
    type Output = Self;

    fn not(self) -> Self {
        Self(v128_not(self.0))
    }
}

impl Shl<u32> for Lanes {
    type Output = Self;

    fn shl(self, bits: u32) -> Self {
        Self(u32x4_shl(self.0, bits))
    }
}

impl Shr<u32> for Lanes {
    type Output = Self;

    fn shr(self, bits: u32) -> Self {
        Self(u32x4_shr(self.0, bits))
    }
}
