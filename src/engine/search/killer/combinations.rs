//! Tries all the combinations of a sum at once, each in a lane of a vector.

use wide::u16x8;

use crate::engine::board::DigitSet;

const NONE: u16x8 = u16x8::ZERO;

/// No sum has more than twelve. A lane that is left over has no digits, and so fits no cell.
pub(super) struct Combinations(Vec<u16x8>);

impl Combinations {
    pub(super) fn new(combinations: impl Iterator<Item = DigitSet>) -> Self {
        let bits: Vec<u16> = combinations.map(DigitSet::bits).collect();
        let vector = |chunk: &[u16]| u16x8::new(std::array::from_fn(|lane| chunk.get(lane).copied().unwrap_or(0)));
        Self(bits.chunks(8).map(vector).collect())
    }

    /// Narrows each cell's digits to those that some combination leaves it, after one round of singles within that
    /// combination. Gives the digits that are in every combination that fits.
    pub(super) fn narrow(&self, cells: &mut [DigitSet]) -> DigitSet {
        let (mut kept, mut lacked) = ([NONE; 9], NONE);
        for &combinations in &self.0 {
            let (mut once, mut twice, mut fixed, mut clashing) = (NONE, NONE, NONE, NONE);
            for cell in cells.iter() {
                let digits = combinations & u16x8::splat(cell.bits());
                let single = digits & has_one_at_most(digits);
                twice |= once & digits;
                once |= digits;
                clashing |= fixed & single;
                fixed |= single;
            }
            let mut fits = once.cmp_eq(combinations) & clashing.cmp_eq(NONE);
            let mut narrowed = [NONE; 9];
            for (cell, narrowed) in cells.iter().zip(&mut narrowed) {
                let digits = combinations & u16x8::splat(cell.bits());
                let hidden = digits & !twice;
                let unfixed = has_one_at_most(digits).blend(digits, digits & !fixed);
                *narrowed = hidden.cmp_eq(NONE).blend(unfixed, hidden);
                fits &= has_one_at_most(hidden) & !narrowed.cmp_eq(NONE);
            }
            kept.iter_mut().zip(narrowed).take(cells.len()).for_each(|(kept, narrowed)| *kept |= narrowed & fits);
            lacked |= !combinations & fits;
        }
        cells.iter_mut().zip(kept).for_each(|(cell, kept)| *cell = in_any_lane(kept));
        !in_any_lane(lacked)
    }
}

/// All bits of each lane that has no more than one.
fn has_one_at_most(digits: u16x8) -> u16x8 {
    (digits & (digits - u16x8::splat(1))).cmp_eq(NONE)
}

fn in_any_lane(digits: u16x8) -> DigitSet {
    DigitSet::from_bits(digits.to_array().into_iter().fold(0, |any, lane| any | lane))
}
