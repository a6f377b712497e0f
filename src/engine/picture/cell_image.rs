//! One cell, cut out of the picture and made square.

use nalgebra::Matrix3;

use super::geometry::Place;
use super::grid::Mesh;
use super::patch::Patch;
use super::pixels::{Picture, Rgb, luminance};

pub(super) struct CellImage {
    colours: Vec<Rgb>,
    /// The colour of most of its middle.
    pub(super) ground: Rgb,
    /// The colour to the left and right of the digit. In a small picture or a JPEG, ink bleeds into `ground`.
    pub(super) margin: Rgb,
}

#[derive(Clone, Copy)]
pub(super) enum CellSide {
    Top,
    Right,
    Bottom,
    Left,
}

impl CellImage {
    pub(super) const SIDE: usize = 2 * Patch::SIDE;
    /// What a digit may take up, clear of the lines and of a ring around a selected cell.
    const MIDDLE: std::ops::Range<usize> = 12..52;

    /// The cell whose top left corner is at this place on the grid.
    pub(super) fn cut(picture: &Picture, mesh: &Mesh, corner: Place) -> Self {
        let [a, b, c, d] = [Place::zeros(), Place::x(), Place::y(), Place::repeat(1.0)].map(|to| mesh.at(corner + to));
        // Enough samples to each pixel that no thin stroke falls between them.
        let samples = (mesh.pitch(corner) / (1.4 * Self::SIDE as f32)).ceil().clamp(1.0, 3.0) as usize;
        let share =
            |pixel: usize, sample: usize| (pixel as f32 + (sample as f32 + 0.5) / samples as f32) / Self::SIDE as f32;
        let colour = |index: usize| {
            let sampled = (0..samples * samples).map(|sample| {
                let (x, y) = (share(index % Self::SIDE, sample % samples), share(index / Self::SIDE, sample / samples));
                picture.at(a.lerp(&b, x).lerp(&c.lerp(&d, x), y))
            });
            sampled.sum::<Rgb>() / (samples * samples) as f32
        };
        let mut image = Self {
            colours: (0..Self::SIDE * Self::SIDE).map(colour).collect(),
            ground: Rgb::zeros(),
            margin: Rgb::zeros(),
        };
        image.ground = Rgb::from_fn(|part, _| median(image.middle().map(|colour| colour[part])));
        image.margin = image.measure_margin();
        image
    }

    /// Row by row.
    pub(super) fn colours(&self) -> &[Rgb] {
        &self.colours
    }

    pub(super) fn at(&self, x: usize, y: usize) -> Rgb {
        self.colours[y * Self::SIDE + x]
    }

    /// The pixel this deep in from a side, and this far along it.
    pub(super) fn inside(&self, side: CellSide, depth: usize, along: usize) -> Rgb {
        match side {
            CellSide::Top => self.at(along, depth),
            CellSide::Right => self.at(Self::SIDE - 1 - depth, along),
            CellSide::Bottom => self.at(along, Self::SIDE - 1 - depth),
            CellSide::Left => self.at(depth, along),
        }
    }

    fn measure_margin(&self) -> Rgb {
        let places = || (9..15).flat_map(|depth| (22..42).map(move |along| (depth, along)));
        let beside = |side| places().map(move |(depth, along)| self.inside(side, depth, along));
        Rgb::from_fn(|part, _| median(beside(CellSide::Left).chain(beside(CellSide::Right)).map(|colour| colour[part])))
    }

    fn middle(&self) -> impl Iterator<Item = Rgb> {
        Self::MIDDLE.flat_map(|y| self.colours[y * Self::SIDE..][Self::MIDDLE].iter().copied())
    }

    /// The colour of what stands out most from the ground.
    pub(super) fn ink(&self) -> Rgb {
        const STRONGEST: usize = 40;
        let mut colours: Vec<_> = self.middle().collect();
        let distance = |colour: &Rgb| (colour - self.ground).norm_squared();
        colours.select_nth_unstable_by(STRONGEST, |a, b| distance(b).total_cmp(&distance(a)));
        colours[..STRONGEST].iter().sum::<Rgb>() / STRONGEST as f32
    }

    /// How far the ink is from the ground.
    pub(super) fn contrast(&self) -> f32 {
        (self.ink() - self.ground).norm()
    }

    /// The width of the digit's strokes, in pixels: twice its area over the length of its outline.
    pub(super) fn stroke(&self) -> f32 {
        let full = self.ink() - self.ground;
        let cover = |x: usize, y: usize| {
            let share = (self.colours[y * Self::SIDE + x] - self.ground).dot(&full) / full.norm_squared().max(1.0);
            // The grain of a JPEG is no outline.
            ((share - 0.1) / 0.8).clamp(0.0, 1.0)
        };
        let pixels = Self::MIDDLE.flat_map(|y| Self::MIDDLE.map(move |x| (x, y)));
        let (area, outline) = pixels.fold((1.0, 1.0), |(area, outline), (x, y)| {
            let slope = (cover(x + 1, y) - cover(x - 1, y)).hypot(cover(x, y + 1) - cover(x, y - 1)) / 2.0;
            (area + cover(x, y), outline + slope)
        });
        2.0 * area / outline
    }

    /// How far the ground typically strays from its colour. Paper has a grain, and a screen has none.
    pub(super) fn grain(&self) -> f32 {
        median(self.middle().map(|colour| (colour - self.ground).norm()))
    }

    pub(super) fn patch(&self) -> Patch {
        let axis = self.axis();
        let shade = |index: usize| {
            let first = 2 * (index / Patch::SIDE * Self::SIDE + index % Patch::SIDE);
            [0, 1, Self::SIDE, Self::SIDE + 1].iter().map(|next| self.colours[first + next].dot(&axis)).sum::<f32>()
                / 4.0
        };
        Patch::from_shades((0..Patch::SIDE * Patch::SIDE).map(shade).collect())
    }

    /// The mix of red, green and blue that best tells this cell's ink from its ground. Brightness counts for more than
    /// hue, which cameras and JPEG blur.
    fn axis(&self) -> Rgb {
        let brightness = Rgb::from_fn(|part, _| luminance(Rgb::ith(part, 1.0)));
        let parts = Matrix3::from_columns(&[brightness, Rgb::new(0.2, -0.2, 0.0), Rgb::new(-0.07, -0.07, 0.14)]);
        let spread: Matrix3<f32> =
            self.middle().map(|colour| parts.tr_mul(&(colour - self.ground))).map(|it| it * it.transpose()).sum();
        let towards_widest = |axis: Rgb, _| (spread * axis).try_normalize(1e-3).unwrap_or(axis);
        parts * (0..6).fold(Rgb::new(0.98, 0.14, 0.14), towards_widest)
    }
}

/// Of no values, 0.
pub(super) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    let mut values: Vec<_> = values.into_iter().collect();
    let middle = values.len() / 2;
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(middle, f32::total_cmp).1 }
}
