//! Tells the puzzle's digits from the player's, by how they look.
//!
//! Each sign adds to a digit's odds, as a logarithm: above 0 it is likelier a given, and below 0 an entry.

use super::pixels::{Colour, luminance};
use super::tile::median;
use super::view::View;
use crate::board::{Cell, CellSet, Digit, DigitSet, Grid};
use crate::search::{Solutions, solve};

/// No puzzle with one solution has fewer.
const FEWEST_GIVENS: usize = 17;

/// A digit as it was written or drawn.
pub(super) struct Written {
    pub(super) cell: Cell,
    pub(super) digit: Digit,
    pub(super) odds: f32,
    ink: Colour,
    ground: Colour,
    weight: f32,
}

impl Written {
    pub(super) fn new(view: &View, cell: Cell, digit: Digit) -> Self {
        let tile = view.tile(cell);
        Self { cell, digit, odds: 0.0, ink: tile.ink(), ground: tile.ground, weight: view.glance(cell).weight }
    }

    /// A thin stroke never quite reaches its ink's colour, but falls short towards the ground.
    fn has_ink(&self, ink: Colour) -> bool {
        let (seen, full) = (self.ink - self.ground, ink - self.ground);
        let share = (seen.dot(&full) / full.norm_squared().max(1.0)).clamp(0.8, 1.2);
        (seen - full * share).norm() < 26.0
    }

    /// The ink's colour as it would be on white paper in white light.
    fn tint(&self) -> Colour {
        self.ink.component_div(&self.ground.add_scalar(8.0))
    }
}

/// In a photo, the givens are what is printed: all of one size and one ink, and in no hand's shapes.
pub(super) fn on_paper(view: &View, digits: &mut [Written]) {
    let handwriting = |it: &Written| view.glance(it.cell).handwriting;
    let height = |it: &Written| view.glance(it.cell).height;
    let hue = |it: &Written| (it.tint() - Colour::repeat(it.tint().mean())) / (1.0 - it.tint().mean()).abs().max(0.3);
    let mut plainest: Vec<_> = digits.iter().collect();
    plainest.sort_by(|a, b| handwriting(a).total_cmp(&handwriting(b)));
    plainest.truncate(FEWEST_GIVENS);
    let usual = |value: &dyn Fn(&Written) -> f32| median(plainest.iter().map(|it| value(it)));
    let (print_height, print_handwriting) = (usual(&height), usual(&handwriting));
    let print_hue = Colour::from_fn(|part, _| usual(&|it| hue(it)[part]));
    let print_darkness = usual(&|it| (1.0 - luminance(it.tint())).abs());
    // A puzzle that was copied out by hand has no print. All of it is then the puzzle.
    if print_handwriting > 1.0 {
        return digits.iter_mut().for_each(|it| it.odds = 4.0);
    }
    let past = |value: f32, limit: f32| (value - limit).max(0.0);
    for it in digits {
        let darkness = (1.0 - luminance(it.tint())).abs() / print_darkness.max(0.01);
        it.odds = (-handwriting(it)).clamp(-8.0, 8.0)
            - 25.0 * past((height(it) / print_height).ln().abs(), 0.14)
            - 20.0 * past((hue(it) - print_hue).norm(), 0.3)
            - 15.0 * past(0.55, darkness);
    }
}

/// An app sets its givens apart by their weight, their ink or their ground, and by any of them may also pick out a
/// selected or a clashing digit.
pub(super) fn on_screen(view: &View, digits: &mut [Written]) {
    let empty: Vec<_> = (!cells_of(digits.iter())).iter().map(|cell| view.tile(cell).ground).collect();
    weigh_weights(digits);
    weigh_grounds(digits, &empty);
    weigh_inks(digits, &empty);
}

fn cells_of<'a>(digits: impl Iterator<Item = &'a Written>) -> CellSet {
    digits.map(|it| it.cell).collect()
}

/// Whether these could be all the givens, but for the few that are picked out or misread.
fn could_be_givens(digits: &[&Written]) -> bool {
    digits.len() >= FEWEST_GIVENS - 3 && digits.iter().map(|it| it.digit).collect::<DigitSet>().len() >= 6
}

/// Where the digits fall into a bold group and a light one, the bold are the givens.
fn weigh_weights(digits: &mut [Written]) {
    let mut weights: Vec<_> = digits.iter().map(|it| it.weight).collect();
    weights.sort_by(f32::total_cmp);
    let scatter = |group: &[f32]| {
        let middle = group[group.len() / 2];
        group.iter().map(|weight| (weight - middle).abs()).sum::<f32>()
    };
    let splits = (1..=weights.len().saturating_sub(FEWEST_GIVENS)).map(|light| weights.split_at(light));
    let both = |(light, bold): &(&[f32], &[f32])| scatter(light) + scatter(bold);
    let Some(split @ (light, bold)) = splits.min_by(|a, b| both(a).total_cmp(&both(b))) else { return };
    let (light, bold) = (light[light.len() / 2], bold[bold.len() / 2]);
    if bold - light > (7.0 * both(&split) / weights.len() as f32).max(0.2) {
        digits
            .iter_mut()
            .for_each(|it| it.odds += (24.0 * (it.weight - (light + bold) / 2.0) / (bold - light)).clamp(-10.0, 10.0));
    }
}

fn is_same_ground(a: &Colour, b: &Colour) -> bool {
    (a - b).norm() < 7.0
}

/// The share of the empty cells that have this ground.
fn share_of(ground: &Colour, empty: &[Colour]) -> f32 {
    empty.iter().filter(|other| is_same_ground(ground, other)).count() as f32 / empty.len().max(1) as f32
}

/// A ground that many digits have, all over the board, and no empty cell has, is the givens'.
fn weigh_grounds(digits: &mut [Written], empty: &[Colour]) {
    let with = |ground: &Colour| digits.iter().filter(|it| is_same_ground(ground, &it.ground)).collect::<Vec<_>>();
    let is_of_givens = |ground: &Colour| {
        let cells = cells_of(with(ground).into_iter());
        let in_box = |block: usize| cells.iter().filter(|cell| cell.block() == block).count();
        let mixed_boxes = (0..9).filter(|&block| (1..7).contains(&in_box(block))).count();
        share_of(ground, empty) == 0.0 && mixed_boxes >= 6 && could_be_givens(&with(ground))
    };
    let Some(shaded) = digits.iter().map(|it| it.ground).filter(is_of_givens).max_by_key(|ground| with(ground).len())
    else {
        return;
    };
    // On a full board, the entries' ground is just as free of empty cells. Only the ink can tell then.
    if empty.len() < 3 {
        return;
    }
    for it in digits {
        it.odds += match share_of(&it.ground, empty) {
            _ if is_same_ground(&it.ground, &shaded) => 11.0,
            0.3.. => -10.0,
            _ => -3.0,
        };
    }
}

fn weigh_inks(digits: &mut [Written], empty: &[Colour]) {
    let groups = digits.iter().map(|it| digits.iter().filter(|other| other.has_ink(it.ink)).collect::<Vec<_>>());
    let mut groups: Vec<_> = groups.filter(|group| could_be_givens(group)).collect();
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    let mut taken = CellSet::EMPTY;
    groups.retain(|group| {
        let cells = cells_of(group.iter().copied());
        let is_new = (cells & taken).len() < cells.len() / 2;
        taken |= cells;
        is_new
    });
    let ink_of = |group: &[&Written]| Colour::from_fn(|part, _| median(group.iter().map(|it| it.ink[part])));
    let likeliest = groups.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let Some(ink) = likeliest.map(|group| ink_of(group)) else {
        // Each digit has a colour of its own, or they are few.
        return digits.iter_mut().for_each(|it| it.odds += 4.0);
    };
    let inked: DigitSet = digits.iter().filter(|it| it.has_ink(ink)).map(|it| it.digit).collect();
    let usual_contrast = median(digits.iter().filter(|it| it.has_ink(ink)).map(|it| (ink - it.ground).norm()));
    let odds = |it: &Written| {
        let alike: Vec<_> = digits.iter().filter(|other| other.has_ink(it.ink)).collect();
        // If every 7 is in another ink, then 7 is selected.
        let is_lit = !inked.contains(it.digit) && alike.len() > 1 && alike.iter().all(|other| other.digit == it.digit);
        let needs_other_ink = (ink - it.ground).norm() < 0.5 * usual_contrast;
        let clashes = digits.iter().any(|other| other.digit == it.digit && it.cell.peers().contains(other.cell));
        let is_picked_out = alike.len() <= 1 && share_of(&it.ground, empty) == 0.0;
        match it.has_ink(ink) {
            true => it.odds + 5.0,
            false if is_lit || needs_other_ink => it.odds + 0.5,
            false if clashes => it.odds - 3.0,
            false if is_picked_out => it.odds.min(0.0) - 1.0,
            false => it.odds - 8.0,
        }
    };
    let odds: Vec<_> = digits.iter().map(odds).collect();
    digits.iter_mut().zip(odds).for_each(|(it, odds)| it.odds = odds);
}

/// How much the digits of one ink look like the givens.
fn likeness(group: &[&Written]) -> f32 {
    let mut grid = Grid::EMPTY;
    group.iter().for_each(|it| grid.set(it.cell, Some(it.digit)));
    let mean = |value: &dyn Fn(&Written) -> f32| group.iter().map(|it| value(it)).sum::<f32>() / group.len() as f32;
    let is_puzzle = matches!(solve(&grid), Solutions::One(_));
    let colourfulness = mean(&|it| it.ink.max() - it.ink.min());
    let contrast = mean(&|it| (it.ink - it.ground).norm());
    mean(&|it| it.odds) + if is_puzzle { 1.0 } else { 0.0 } - colourfulness / 50.0 + contrast / 400.0
}
