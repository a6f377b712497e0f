//! Cuts the small glyphs out of a cell.

use std::ops::Range;

use super::cell_image::CellImage;
use super::geometry::Place;
use super::patch::Patch;
use super::pixels::{Rgb, blend};

const SIDE: usize = CellImage::SIDE;
/// In a cell image's pixels.
const HEIGHTS: Range<usize> = 6..25;

/// The pixels that a blot of ink spans.
#[derive(Clone, Debug)]
pub(super) struct Glyph {
    pub(super) across: Range<usize>,
    pub(super) down: Range<usize>,
    /// A disc or a square with the digit cut out of it, as apps pick out a note.
    pub(super) is_badge: bool,
}

impl Glyph {
    pub(super) fn centre(&self) -> Place {
        Place::from([&self.across, &self.down].map(|span| (span.start + span.end) as f32 / 2.0))
    }

    /// Notes in a line may run together.
    fn split(self) -> impl Iterator<Item = Self> {
        let (width, height) = (self.across.len(), self.down.len());
        let count = if 10 * width > 12 * height { (width as f32 / (0.8 * height as f32)).round() as usize } else { 1 };
        let cut = move |part: usize| self.across.start + width * part / count;
        (0..count).map(move |part| Self {
            across: cut(part)..cut(part + 1),
            down: self.down.clone(),
            is_badge: self.is_badge,
        })
    }
}

/// How far each of a cell image's pixels stands out from its ground.
pub(super) struct InkMap(Vec<f32>);

impl InkMap {
    pub(super) fn of(image: &CellImage) -> Self {
        let corners = [7, SIDE - 8].map(|y| [7, SIDE - 8].map(|x| image.colours()[y * SIDE + x] - image.ground));
        let [[beyond, _], _] = corners;
        // Where a pale disc marks the cell, what lies around it is ground too.
        let has_disc = beyond.norm() < 160.0 && corners.as_flattened().iter().all(|it| (it - beyond).norm() < 12.0);
        let beyond = if has_disc { beyond } else { Rgb::zeros() };
        let ink =
            |seen: Rgb| (seen - beyond * (seen.dot(&beyond) / beyond.norm_squared().max(1.0)).clamp(0.0, 1.0)).norm();
        Self(image.colours().iter().map(|colour| ink(colour - image.ground)).collect())
    }

    /// Away from the lines.
    pub(super) fn strongest(&self) -> f32 {
        let inner = 8..SIDE - 8;
        inner.clone().flat_map(|y| &self.0[y * SIDE..][inner.clone()]).copied().fold(0.0, f32::max)
    }

    /// In the middle of one of the nine places for a note, given by its column and row.
    pub(super) fn amount_in(&self, slot: [usize; 2]) -> f32 {
        let [across, down] = slot.map(|third| 9 + 18 * third..19 + 18 * third);
        down.flat_map(|y| &self.0[y * SIDE..][across.clone()]).sum()
    }

    pub(super) fn glyphs(&self, threshold: f32) -> Vec<Glyph> {
        let mut is_ink: Vec<bool> = self.0.iter().map(|&ink| ink > threshold).collect();
        let lines = lines(&is_ink);
        let flags = flags(&is_ink, &lines);
        lines.into_iter().chain(flags).for_each(|index| is_ink[index] = false);
        let blots = (0..SIDE * SIDE).filter_map(|start| take_blot(&mut is_ink, start));
        let is_note = |glyph: &Glyph| {
            let is_inside = glyph.centre().iter().all(|at| (6.0..SIDE as f32 - 6.0).contains(at));
            let is_whole = [&glyph.across, &glyph.down].iter().all(|span| span.start > 0 && span.end < SIDE);
            is_inside && is_whole && HEIGHTS.contains(&glyph.down.len())
        };
        blots.filter(is_note).flat_map(Glyph::split).collect()
    }

    /// The glyph alone, as large as a cell's digit.
    pub(super) fn patch(&self, glyph: &Glyph) -> Patch {
        let height = if glyph.is_badge { 0.9 } else { 0.55 };
        let step = glyph.down.len() as f32 / (height * Patch::SIDE as f32);
        let is_near = |span: &Range<usize>, at: usize| at + 1 >= span.start && at <= span.end;
        let ink = |index: usize| {
            let is_own = is_near(&glyph.across, index % SIDE) && is_near(&glyph.down, index / SIDE);
            if is_own { self.0[index] / 3.0_f32.sqrt() } else { 0.0 }
        };
        let shade = |index: usize| {
            let in_patch = Place::new((index % Patch::SIDE) as f32, (index / Patch::SIDE) as f32);
            blend(glyph.centre() + in_patch.add_scalar(0.5 - Patch::SIDE as f32 / 2.0) * step, SIDE, SIDE, ink)
        };
        Patch::from_shades((0..Patch::SIDE * Patch::SIDE).map(shade).collect())
    }
}

/// The pixels of the corners that are filled in, as a flag or by a rounded ring.
fn flags(is_ink: &[bool], lines: &[usize]) -> Vec<usize> {
    let mut pixels = Vec::new();
    for (from_right, from_below) in [(false, false), (true, false), (false, true), (true, true)] {
        let mirrored = |at: usize, is_mirrored: bool| if is_mirrored { SIDE - 1 - at } else { at };
        let diagonal =
            |depth: usize| (0..=depth).map(move |x| mirrored(depth - x, from_below) * SIDE + mirrored(x, from_right));
        let is_filled = |&depth: &usize| {
            let between_lines = || diagonal(depth).filter(|index| !lines.contains(index));
            10 * between_lines().filter(|&index| is_ink[index]).count() >= 6 * between_lines().count()
        };
        if let Some(deepest) = (8..SIDE / 3).take_while(is_filled).last() {
            pixels.extend((0..=deepest + 1).flat_map(diagonal));
        }
    }
    pixels
}

/// The pixels of the grid's lines and of a selection's ring, which a note in a corner may touch.
fn lines(is_ink: &[bool]) -> Vec<usize> {
    let outer = (0..SIDE).filter(|line| !(8..SIDE - 8).contains(line));
    let lines = outer.flat_map(|line| [(line * SIDE, 1), (line, SIDE)]);
    let pixels = |(first, step): (usize, usize)| (0..SIDE).map(move |at| first + at * step);
    lines.filter(|&line| 4 * pixels(line).filter(|&index| is_ink[index]).count() > 3 * SIDE).flat_map(pixels).collect()
}

/// Wipes out the ink that touches this pixel, if it has any.
fn take_blot(is_ink: &mut [bool], start: usize) -> Option<Glyph> {
    let mut blot: Vec<usize> = std::mem::take(&mut is_ink[start]).then_some(start).into_iter().collect();
    let mut next = 0;
    while let Some(&index) = blot.get(next) {
        let around = |at: usize| at.saturating_sub(1)..(at + 2).min(SIDE);
        let neighbours = around(index / SIDE).flat_map(|y| around(index % SIDE).map(move |x| y * SIDE + x));
        blot.extend(neighbours.filter(|&neighbour| std::mem::take(&mut is_ink[neighbour])));
        next += 1;
    }
    let span = |part: fn(&usize) -> usize| Some(blot.iter().map(part).min()?..blot.iter().map(part).max()? + 1);
    let (across, down) = (span(|index| index % SIDE)?, span(|index| index / SIDE)?);
    let is_badge = down.len() > 15 && across.len() > 15 && 5 * blot.len() > 3 * across.len() * down.len();
    Some(Glyph { across, down, is_badge })
}
