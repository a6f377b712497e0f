//! Nine sets of digits in one vector, one set for each box, and arithmetic that treats them all at once.
//!
//! A lane is a band (three boxes side by side), and holds a ten-bit field for each of its boxes:
//!
//! ```text
//!   bit    31  29 28       20 19 18       10  9 8         0
//!         ┌───┬──┬───────────┬──┬───────────┬──┬───────────┐
//! lane 0  │   │ g│   box 3   │ g│   box 2   │ g│   box 1   │    a field:  g 987654321
//! lane 1  │   │ g│   box 6   │ g│   box 5   │ g│   box 4   │              0 010010100  is {3, 5, 8}
//! lane 2  │   │ g│   box 9   │ g│   box 8   │ g│   box 7   │
//! lane 3  │                    always 0                    │
//!         └────────────────────────────────────────────────┘
//! ```
//!
//! The guard bit `g` is 0 in a set of digits. It takes the carry of a sum or lends to a difference, so that
//! arithmetic on one field never reaches the next.

use wide::u32x4;

use crate::engine::board::DigitSet;

/// A field for each box: a vector in wasm SIMD, SSE2 or NEON, and four plain words on any other target.
pub(super) type Fields = u32x4;

/// The bits in a field.
pub(super) const WIDTH: usize = 10;
const GUARD: u32 = 1 << 9;

const fn in_every_box(field: u32) -> Fields {
    let lane = field | field << WIDTH | field << (2 * WIDTH);
    Fields::new([lane, lane, lane, 0])
}

pub(super) const NONE: Fields = in_every_box(0);
pub(super) const ALL: Fields = in_every_box(GUARD - 1);
pub(super) const GUARDS: Fields = in_every_box(GUARD);

/// These digits in one box, and none in the others.
#[inline]
pub(super) fn in_box(band: usize, stack: usize, digits: DigitSet) -> Fields {
    const LANES: [Fields; 3] = [Fields::new([!0, 0, 0, 0]), Fields::new([0, !0, 0, 0]), Fields::new([0, 0, !0, 0])];
    Fields::splat(u32::from(digits.bits()) << (stack * WIDTH)) & LANES[band]
}

/// The band, the stack and the place in its field of the first bit that is set. There must be one.
#[inline]
pub(super) fn first_bit(fields: Fields) -> (usize, usize, usize) {
    let [top, middle, bottom, _] = fields.to_array().map(u128::from);
    let bit = (top | middle << 32 | bottom << 64).trailing_zeros() as usize;
    (bit / 32, bit % 32 / WIDTH, bit % 32 % WIDTH)
}

/// Each field less one, with its guard set if the field holds a digit.
#[inline]
pub(super) fn less_one(fields: Fields) -> Fields {
    fields + ALL
}

/// Each field's negative, with its guard set if the field is empty.
#[inline]
pub(super) fn negated(fields: Fields) -> Fields {
    GUARDS - fields
}

/// Each field's lowest digit.
#[inline]
pub(super) fn lowest(fields: Fields) -> Fields {
    fields & negated(fields)
}

/// Each field without its lowest digit.
#[inline]
pub(super) fn without_lowest(fields: Fields) -> Fields {
    fields & less_one(fields)
}

/// All nine digits in each field that is empty, and none in the others.
#[inline]
pub(super) fn all_if_empty(fields: Fields) -> Fields {
    let guards = negated(fields) & GUARDS;
    guards - (guards >> 9)
}

#[inline]
pub(super) fn union([a, b, c]: [Fields; 3]) -> Fields {
    a | b | c
}

/// The digits that are in at least two of the three.
#[inline]
pub(super) fn in_two_of([a, b, c]: [Fields; 3]) -> Fields {
    a & b | (a | b) & c
}

/// For each box, the fields of the two others in its band. The top two bits of a lane are left for the caller to mask.
#[inline]
pub(super) fn others_in_band(fields: Fields) -> [Fields; 2] {
    let (one, two) = (WIDTH as u32, 2 * WIDTH as u32);
    [fields >> one | fields << two, fields << one | fields >> two]
}

/// For each box, the fields of the two others in its stack.
#[inline]
pub(super) fn others_in_stack(fields: Fields) -> [Fields; 2] {
    let [top, middle, bottom, unused] = fields.to_array();
    [Fields::new([middle, bottom, top, unused]), Fields::new([bottom, top, middle, unused])]
}
