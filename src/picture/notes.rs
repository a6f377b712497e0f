//! Reads the notes in a screenshot: each small glyph by itself, and by its place where the app keeps them in a 3x3.

use std::ops::Range;

use super::geometry::Place;
use super::network::Network;
use super::patch::Patch;
use super::pixels::blend;
use super::tile::{Tile, median};
use super::view::View;
use crate::board::{Candidates, Cell, CellSet, Digit};

const SIDE: usize = Tile::SIDE;
/// In a tile's pixels.
const HEIGHTS: Range<usize> = 6..25;
/// What stands out from the ground by less is no note.
const FAINTEST: f32 = 24.0;
/// How much likelier a note is to be the digit of its place. A clearly different one, such as a centre note, still wins.
const PLACE_BONUS: f32 = 4.5;
/// The same, away from the middle row, on a board where nearly all notes are in their places.
const STRICT_BONUS: f32 = 9.0;

#[derive(Clone, Copy)]
struct Layout {
    order: Order,
    is_strict: bool,
}

#[derive(Clone, Copy)]
enum Order {
    /// 1 at the top left.
    Phone,
    /// 7 at the top left.
    Calculator,
}

impl Order {
    fn digit_at(self, [column, row]: [usize; 2]) -> usize {
        match self {
            Self::Phone => 3 * row + column + 1,
            Self::Calculator => 3 * (2 - row) + column + 1,
        }
    }
}

struct Note {
    cell: Cell,
    /// Which third of the cell it is in, across and down.
    slot: [usize; 2],
    costs: [f32; 10],
}

impl Note {
    /// Its digit, or 0 for a mark that is none, and by how much that beats the next.
    fn read(&self, layout: Option<Layout>) -> (usize, f32) {
        let bonus = |digit: usize| match layout.filter(|layout| layout.order.digit_at(self.slot) == digit) {
            Some(layout) if layout.is_strict && self.slot[1] != 1 => STRICT_BONUS,
            Some(_) => PLACE_BONUS,
            None => 0.0,
        };
        let cost = |digit: usize| self.costs[digit] - bonus(digit);
        let mut digits: [usize; 10] = std::array::from_fn(|digit| digit);
        digits.sort_by(|&a, &b| cost(a).total_cmp(&cost(b)));
        (digits[0], cost(digits[1]) - cost(digits[0]))
    }
}

/// The notes in these cells, and the cells in which one is hard to read.
pub(super) fn read(view: &View, cells: CellSet, network: &Network) -> (Candidates, CellSet) {
    let inks: Vec<_> = cells.iter().map(|cell| (cell, Ink::of(view.tile(cell)))).collect();
    let usual = median(inks.iter().map(|(_, ink)| ink.strongest()).filter(|&peak| peak > 2.0 * FAINTEST));
    let glyphs_in = |ink: &Ink, share: f32| ink.glyphs((share * usual.min(ink.strongest())).max(FAINTEST));
    let height = |glyph: &Glyph| glyph.down.len() as f32;
    let usual_height = median(inks.iter().flat_map(|(_, ink)| glyphs_in(ink, 0.38)).map(|glyph| height(&glyph)));
    let is_too_tall = |glyph: &Glyph| height(glyph) > 1.4 * usual_height && !glyph.is_badge;
    let mut glyphs = Vec::new();
    for (cell, ink) in &inks {
        // A tint or a frame behind a note runs together with it, until only the stronger ink is taken.
        let share = if glyphs_in(ink, 0.38).iter().any(is_too_tall) { 0.55 } else { 0.38 };
        let is_note = |glyph: &Glyph| {
            height(glyph) > 0.72 * usual_height && !(is_too_tall(glyph) && 3 * glyph.across.len() < glyph.down.len())
        };
        glyphs.extend(glyphs_in(ink, share).into_iter().filter(is_note).map(|glyph| (*cell, ink, glyph)));
    }
    let note = |(cell, ink, glyph): &(Cell, &Ink, Glyph)| {
        let slot = glyph.centre().map(|at| (3 * at as usize / SIDE).min(2)).into();
        Note { cell: *cell, slot, costs: network.glance(&ink.patch(glyph)).costs }
    };
    let notes: Vec<_> = glyphs.iter().map(note).collect();
    let layout = layout_of(&notes);

    let (mut digits, mut doubtful) = (Candidates::NONE, CellSet::EMPTY);
    for note in &notes {
        let (digit, margin) = note.read(layout);
        if let Some(digit) = Digit::new(digit as u8) {
            digits[note.cell].insert(digit);
        }
        if margin < 1.5 {
            doubtful.insert(note.cell);
        }
    }
    (digits, doubtful)
}

fn layout_of(notes: &[Note]) -> Option<Layout> {
    let fitting = |order: Order| notes.iter().filter(|note| note.read(None).0 == order.digit_at(note.slot)).count();
    let order = [Order::Calculator, Order::Phone].into_iter().max_by_key(|&order| fitting(order))?;
    (2 * fitting(order) > notes.len()).then(|| Layout { order, is_strict: 10 * fitting(order) > 9 * notes.len() })
}

/// The pixels that a blot of ink spans.
#[derive(Clone, Debug)]
struct Glyph {
    across: Range<usize>,
    down: Range<usize>,
    /// A disc or a square with the digit cut out of it, as apps pick out a note.
    is_badge: bool,
}

impl Glyph {
    fn centre(&self) -> Place {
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

/// How far each of a tile's pixels stands out from its ground.
struct Ink(Vec<f32>);

impl Ink {
    fn of(tile: &Tile) -> Self {
        Self(tile.colours().iter().map(|colour| (colour - tile.ground).norm()).collect())
    }

    /// Away from the lines.
    fn strongest(&self) -> f32 {
        let inner = 8..SIDE - 8;
        inner.clone().flat_map(|y| &self.0[y * SIDE..][inner.clone()]).copied().fold(0.0, f32::max)
    }

    fn glyphs(&self, threshold: f32) -> Vec<Glyph> {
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
    fn patch(&self, glyph: &Glyph) -> Patch {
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
