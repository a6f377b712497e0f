//! Most apps have one ink for the givens, and others for the player's digits.

use super::{SeenDigit, cells_of, could_be_givens, is_puzzle, opposite};
use crate::engine::board::{CellSet, Rules};
use crate::engine::picture::board_image::BoardImage;
use crate::engine::picture::cell_image::median;
use crate::engine::picture::pixels::Rgb;

const SAME_INK: f32 = 26.0;

impl SeenDigit {
    pub(super) fn has_ink(&self, ink: Rgb) -> bool {
        self.distance_from(ink) < SAME_INK
    }

    /// A thin stroke never quite reaches its ink's colour, but falls short towards the ground.
    fn distance_from(&self, ink: Rgb) -> f32 {
        let (seen, full) = (self.ink - self.ground, ink - self.ground);
        let share = (seen.dot(&full) / full.norm_squared().max(1.0)).clamp(0.8, 1.2);
        (seen - full * share).norm()
    }
}

pub(super) fn weigh(board: &BoardImage, digits: &mut [SeenDigit]) {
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
    let ink_of = |group: &[&SeenDigit]| Rgb::from_fn(|part, _| median(group.iter().map(|it| it.ink[part])));
    // A highlight's ink is in no group, and its digits may be the ones that complete the puzzle.
    let strays: Vec<_> = digits.iter().filter(|it| !taken.contains(it.cell)).collect();
    let likeliest = groups.iter().max_by(|a, b| likeness(a, &strays).total_cmp(&likeness(b, &strays)));
    let Some(ink) = likeliest.map(|group| ink_of(group)) else {
        // Each digit has a colour of its own, or they are few.
        return digits.iter_mut().for_each(|it| it.odds += 4.0);
    };
    let usual_contrast = median(digits.iter().filter(|it| it.has_ink(ink)).map(|it| (ink - it.ground).norm()));
    let polarity = median(digits.iter().map(SeenDigit::polarity));
    let empty = !cells_of(digits.iter());
    // A digit that is selected is most often the one that the player has just entered, if there are any such.
    let lean = if digits.iter().filter(|it| it.odds < -5.0 || !it.has_ink(ink)).count() > 3 { -0.5 } else { 0.5 };
    // JPEG or a bolder stroke takes the odd given a little way from its ink. Entries lie further off, or are many.
    let is_near = |it: &SeenDigit| (SAME_INK..2.0 * SAME_INK).contains(&it.distance_from(ink));
    let near_count = digits.iter().filter(|it| is_near(it)).count();
    let has_other_ink = digits.iter().filter(|it| !it.has_ink(ink)).count() > near_count;
    let odds = |it: &SeenDigit| {
        let alike: Vec<_> = digits.iter().filter(|other| other.has_ink(it.ink)).collect();
        // If the 7s have an ink to themselves, then 7 is selected. The selected cell may keep the usual one.
        let inked = digits.iter().filter(|other| other.digit == it.digit && other.has_ink(ink)).count();
        let is_of_one_value = alike.iter().all(|other| other.digit == it.digit);
        let is_lit = inked <= 1 && alike.len() > 1 && is_of_one_value;
        let needs_other_ink = (ink - it.ground).norm() < 0.5 * usual_contrast || it.polarity() * polarity < 0.0;
        let clashes = digits.iter().any(|other| other.digit == it.digit && Rules::classic().sees(it.cell, other.cell));
        let is_on_bare_ground = empty.iter().any(|cell| (board.cell(cell).ground - it.ground).norm() < 7.0);
        let is_picked_out = is_of_one_value && !is_on_bare_ground;
        match it.has_ink(ink) {
            true => it.odds + 5.0,
            false if is_near(it) && near_count <= 4 && !has_other_ink => it.odds + 1.0,
            false if is_lit => it.odds + 0.5,
            false if needs_other_ink => it.odds + if alike.len() > 1 { 0.5 } else { lean },
            false if clashes => it.odds - 3.0,
            false if is_picked_out => it.odds.min(0.0) - 1.0,
            false => it.odds.min(6.0) - 8.0,
        }
    };
    let odds: Vec<_> = digits.iter().map(odds).collect();
    digits.iter_mut().zip(odds).for_each(|(it, odds)| it.odds = odds);
}

/// How much the digits of one ink look like the givens.
fn likeness(group: &[&SeenDigit], strays: &[&SeenDigit]) -> f32 {
    let mean = |value: &dyn Fn(&SeenDigit) -> f32| group.iter().map(|it| value(it)).sum::<f32>() / group.len() as f32;
    let is_puzzle = is_puzzle(group) || is_puzzle(&[group, strays].concat());
    let colourfulness = mean(&|it| it.ink.max() - it.ink.min());
    let contrast = mean(&|it| (it.ink - it.ground).norm());
    // Late in a game the entries make a puzzle too, but a fuller one than is usual, and with no symmetry.
    let cells = cells_of(group.iter().copied());
    let is_symmetric = mean(&|it| f32::from(u8::from(cells.contains(opposite(it.cell))))) > 0.85 && cells.len() < 45;
    let pattern = if is_symmetric { 3.0 } else { 0.0 } - 0.3 * group.len().saturating_sub(36) as f32;
    mean(&|it| it.odds) + if is_puzzle { 6.0 } else { 0.0 } + pattern - colourfulness / 50.0 + contrast / 400.0
}
