use std::array;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// Plain words, in a shape that the compiler can turn into the vectors of its target.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(in crate::search) struct Lanes([u32; 4]);

impl Lanes {
    pub(in crate::search) const fn new(words: [u32; 4]) -> Self {
        Self(words)
    }

    #[inline(always)]
    pub(in crate::search) fn words(self) -> [u32; 4] {
        self.0
    }

    #[inline(always)]
    pub(in crate::search) fn any(self) -> bool {
        self.0 != [0; 4]
    }

    #[inline(always)]
    pub(in crate::search) fn pick<const A: usize, const B: usize, const C: usize>(self) -> Self {
        Self([self.0[A], self.0[B], self.0[C], self.0[3]])
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $word:path) => {
        impl $name for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
                Self([$word(a, e), $word(b, f), $word(c, g), $word(d, h)])
            }
        }
    };
}

operator!(BitAnd, bitand, u32::bitand);
operator!(BitOr, bitor, u32::bitor);
operator!(BitXor, bitxor, u32::bitxor);
operator!(Add, add, u32::wrapping_add);
operator!(Sub, sub, u32::wrapping_sub);

impl Not for Lanes {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self([u32::MAX; 4])
    }
}

impl Shl<u32> for Lanes {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Self(array::from_fn(|lane| self.0[lane] << bits))
    }
}

impl Shr<u32> for Lanes {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self(array::from_fn(|lane| self.0[lane] >> bits))
    }
}
