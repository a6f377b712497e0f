//! A cell as the digit model sees it.

/// Shades in which the ground is 0 and the ink about 1, whatever their colours.
pub(super) struct Patch(Vec<f32>);

impl Patch {
    pub(super) const SIDE: usize = 32;
    /// Ink that is fainter than this many greys stays faint, and so does the grain of an empty cell.
    const FAINTEST: f32 = 10.0;

    /// From greys of 0 to 255, row by row. `normalised` in scripts/digits/cells.py does the same.
    pub(super) fn from_shades(mut shades: Vec<f32>) -> Self {
        let rows = shades.chunks_exact(Self::SIDE).skip(6).take(20);
        let mut middle: Vec<f32> = rows.flat_map(|row| &row[6..26]).copied().collect();
        middle.sort_unstable_by(f32::total_cmp);
        let (low, ground, high) = (middle[4], middle[200], middle[395]);
        let reach = if high - ground > ground - low { high - ground } else { low - ground };
        let reach = reach.abs().max(Self::FAINTEST).copysign(reach);
        shades.iter_mut().for_each(|shade| *shade = ((*shade - ground) / reach).clamp(-1.5, 1.5));
        Self(shades)
    }

    pub(super) fn shades(&self) -> &[f32] {
        &self.0
    }
}
