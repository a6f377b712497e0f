//! Draws boards as apps and newspapers do, in a font that the model was not trained on, and photographs them.

use ab_glyph::{Font, FontRef};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::engine::board::{Cell, Grid, Position};
use crate::engine::picture::Picture;
use crate::engine::picture::geometry::Place;
use crate::engine::picture::pixels::{Rgb, blend};

pub(super) const WHITE: Rgb = Rgb::new(255.0, 255.0, 255.0);
pub(super) const BLACK: Rgb = Rgb::new(15.0, 15.0, 20.0);
pub(super) const BLUE: Rgb = Rgb::new(40.0, 100.0, 220.0);
pub(super) const GREY: Rgb = Rgb::new(200.0, 200.0, 205.0);

#[derive(Clone, Copy)]
pub(super) struct Typeface {
    pub(super) ink: Rgb,
    pub(super) is_bold: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Look {
    pub(super) ground: Rgb,
    pub(super) given_ground: Rgb,
    pub(super) thin_line: Rgb,
    pub(super) box_line: Rgb,
    pub(super) has_border: bool,
    pub(super) given: Typeface,
    pub(super) entry: Typeface,
    pub(super) notes_begin_below: bool,
}

impl Look {
    pub(super) const LIGHT: Self = Self {
        ground: WHITE,
        given_ground: WHITE,
        thin_line: GREY,
        box_line: BLACK,
        has_border: true,
        given: Typeface { ink: BLACK, is_bold: false },
        entry: Typeface { ink: BLUE, is_bold: false },
        notes_begin_below: false,
    };
}

pub(super) struct TestImage {
    side: usize,
    colours: Vec<Rgb>,
}

impl TestImage {
    pub(super) fn new(side: usize, ground: Rgb) -> Self {
        Self { side, colours: vec![ground; side * side] }
    }

    fn paint(&mut self, x: f32, y: f32, ink: Rgb, cover: f32) {
        if x >= 0.0 && y >= 0.0 && x.max(y) < self.side as f32 {
            let colour = &mut self.colours[y as usize * self.side + x as usize];
            *colour = colour.lerp(&ink, cover.clamp(0.0, 1.0));
        }
    }

    pub(super) fn fill(&mut self, from: Place, size: Place, ink: Rgb) {
        for (x, y) in (0..size.x as usize).flat_map(|x| (0..size.y as usize).map(move |y| (x, y))) {
            self.paint(from.x + x as f32, from.y + y as f32, ink, 1.0);
        }
    }

    pub(super) fn disc(&mut self, centre: Place, radius: f32, ink: Rgb) {
        let reach = radius as i32 + 1;
        for (x, y) in (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| (x as f32, y as f32))) {
            self.paint(centre.x + x, centre.y + y, ink, radius - x.hypot(y));
        }
    }

    pub(super) fn write(&mut self, symbol: char, centre: Place, size: f32, face: Typeface) {
        let font =
            FontRef::try_from_slice(if face.is_bold { notosans::BOLD_TTF } else { notosans::REGULAR_TTF }).unwrap();
        let glyph = font.outline_glyph(font.glyph_id(symbol).with_scale(size)).unwrap();
        let corner = centre - Place::new(glyph.px_bounds().width(), glyph.px_bounds().height()) / 2.0;
        glyph.draw(|x, y, cover| self.paint(corner.x + x as f32, corner.y + y as f32, face.ink, cover));
    }

    /// A pencil line through these points.
    pub(super) fn scribble(&mut self, points: &[Place]) {
        for pair in points.windows(2) {
            for step in 0..20 {
                let at = pair[0].lerp(&pair[1], step as f32 / 20.0);
                self.fill(at, Place::repeat(2.0), Rgb::new(110.0, 110.0, 120.0));
            }
        }
    }

    /// The lines of a square grid, with a heavy one after so many columns and so many rows.
    pub(super) fn rule(&mut self, corner: Place, cell: f32, cells: usize, boxes: [usize; 2], look: &Look) {
        let lines = if look.has_border { 0..cells + 1 } else { 1..cells };
        for (is_heavy, width, ink) in [(false, 1.0, look.thin_line), (true, 3.0, look.box_line)] {
            for (line, way) in lines.clone().flat_map(|line| [(line, 0), (line, 1)]) {
                if (line % boxes[way] == 0) == is_heavy {
                    let (aside, along) = (Place::ith(way, 1.0), Place::ith(1 - way, 1.0));
                    let from = corner + aside * (line as f32 * cell - (width - 1.0) / 2.0);
                    self.fill(from, aside * width + along * cells as f32 * cell, ink);
                }
            }
        }
    }

    pub(super) fn board(&mut self, corner: Place, size: f32, position: &Position, look: &Look) {
        let middle = |cell: Cell| corner + Place::new(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5) * size;
        for (cell, digit) in position.givens.digits() {
            self.fill(middle(cell).add_scalar(-size / 2.0), Place::repeat(size), look.given_ground);
            self.write(digit.to_char(), middle(cell), size, look.given);
        }
        position.entries.digits().for_each(|(cell, digit)| self.write(digit.to_char(), middle(cell), size, look.entry));
        for note in position.notes.iter() {
            let (column, row) = (note.digit.index() % 3, note.digit.index() / 3);
            let row = if look.notes_begin_below { 2 - row } else { row };
            let at = middle(note.cell) + Place::new(column as f32 - 1.0, row as f32 - 1.0) * 0.3 * size;
            self.write(note.digit.to_char(), at, 0.38 * size, Typeface { is_bold: false, ..look.entry });
        }
        self.rule(corner, size, 9, [3, 3], look);
    }

    pub(super) fn puzzle(&mut self, corner: Place, size: f32, givens: Grid) {
        self.board(corner, size, &givens.into(), &Look { thin_line: GREY * 0.6, ..Look::LIGHT });
    }

    pub(super) fn screenshot(&self) -> Picture {
        Picture::from_colours(self.side, self.side, self.colours.iter().copied())
    }

    /// In uneven light, a little out of focus, and with grain.
    pub(super) fn photo(&self, camera: Camera) -> Picture {
        let (side, mut random) = (self.side as f32, SplitMix64::seed_from_u64(1));
        let (sine, cosine) = camera.degrees.to_radians().sin_cos();
        let seen = |place: Place| {
            let it = (place / side).add_scalar(-0.5) / (1.0 - camera.tilt * (place.y / side - 0.5));
            let it = Place::new(it.x * cosine + it.y * sine, it.y * cosine - it.x * sine) * 1.25;
            let on_page = Place::new(it.x, it.y + camera.curve * it.x * it.x).add_scalar(0.5) * side;
            blend(on_page, self.side, self.side, |index| self.colours[index])
        };
        let colour = |index: usize| {
            let place = Place::new((index % self.side) as f32, (index / self.side) as f32);
            let blurred = [(0.0, 0.0), (1.0, 0.3), (0.3, 1.0), (1.2, 1.2)].map(|(x, y)| seen(place + Place::new(x, y)));
            let light = Rgb::new(0.8, 0.78, 0.68) * (1.0 - 0.4 * place.x / side);
            (blurred.iter().sum::<Rgb>() / 4.0).component_mul(&light).add_scalar((random.next_u32() % 9) as f32)
        };
        Picture::from_colours(self.side, self.side, (0..self.side * self.side).map(colour))
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Camera {
    pub(super) degrees: f32,
    /// How much nearer the foot of the picture is than its head.
    pub(super) tilt: f32,
    pub(super) curve: f32,
}
