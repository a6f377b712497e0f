//! The picture in greys, at full size and halved again and again.

use crate::engine::picture::geometry::{Place, is_within};
use crate::engine::picture::pixels::{Picture, blend, luminance};

pub(super) struct Shades {
    pub(super) width: usize,
    pub(super) height: usize,
    /// How many of the picture's pixels one of these spans.
    pub(super) scale: f32,
    pub(super) greys: Vec<f32>,
}

impl Shades {
    /// At a place in the picture's own pixels.
    pub(super) fn at(&self, place: Place) -> f32 {
        blend(place / self.scale, self.width, self.height, |index| self.greys[index])
    }

    fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut greys = Vec::with_capacity(width * height);
        for rows in self.greys.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            greys.extend(
                upper.chunks_exact(2).zip(lower.chunks_exact(2)).map(|(a, b)| (a[0] + a[1] + b[0] + b[1]) / 4.0),
            );
        }
        Self { width, height, scale: self.scale * 2.0, greys }
    }

    /// The mean of the square that reaches this far around each pixel.
    pub(super) fn blurred(&self, reach: usize) -> Vec<f32> {
        let once = blurred_and_flipped(&self.greys, self.width, reach);
        blurred_and_flipped(&once, self.height, reach)
    }
}

/// Blurs along the rows, and makes them columns.
fn blurred_and_flipped(greys: &[f32], width: usize, reach: usize) -> Vec<f32> {
    let height = greys.len() / width;
    let mut flipped = vec![0.0; greys.len()];
    for (y, row) in greys.chunks_exact(width).enumerate() {
        let mut sum = row[0] * reach as f32 + (0..=reach).map(|x| row[x.min(width - 1)]).sum::<f32>();
        for x in 0..width {
            flipped[x * height + y] = sum / (2 * reach + 1) as f32;
            sum += row[(x + reach + 1).min(width - 1)] - row[x.saturating_sub(reach)];
        }
    }
    flipped
}

pub(in crate::engine::picture) struct Pyramid {
    full: Shades,
    smaller: Vec<Shades>,
}

impl Pyramid {
    pub(in crate::engine::picture) fn of(picture: &Picture) -> Self {
        let greys = (0..picture.width * picture.height).map(|index| luminance(picture.pixel(index))).collect();
        let full = Shades { width: picture.width, height: picture.height, scale: 1.0, greys };
        let half = |shades: &Shades| (shades.width.min(shades.height) >= 64).then(|| shades.halved());
        Self { smaller: std::iter::successors(half(&full), half).collect(), full }
    }

    /// The largest first.
    pub(super) fn levels(&self) -> impl Iterator<Item = &Shades> {
        std::iter::once(&self.full).chain(&self.smaller)
    }

    /// The level in which samples this far apart miss no thin line.
    pub(super) fn for_steps_of(&self, pixels: f32) -> &Shades {
        self.levels().take_while(|level| level.scale <= pixels * 1.3).last().unwrap_or(&self.full)
    }

    pub(super) fn shows(&self, place: Place) -> bool {
        is_within(place, self.size())
    }

    pub(super) fn size(&self) -> Place {
        Place::new(self.full.width as f32, self.full.height as f32)
    }
}
