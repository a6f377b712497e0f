//! Where the digits fall into a bold group and a light one, the bold are the givens.

use super::SeenDigit;
use crate::engine::board::{Digit, FEWEST_GIVENS};
use crate::engine::picture::board_image::BoardImage;
use crate::engine::picture::cell_image::median;

pub(super) fn weigh(board: &BoardImage, digits: &mut [SeenDigit]) {
    // Light on dark looks bolder than dark on light, so digits whose colours are reversed have no part in the groups.
    let usual = median(digits.iter().map(SeenDigit::polarity));
    let (digits, reversed): (Vec<_>, Vec<_>) = digits.iter_mut().partition(|it| it.polarity() * usual > 0.0);
    // The model's guess suffers from an unknown font, and the measure from thin strokes, so they share the say.
    let weight = |it: &SeenDigit| (board.prediction(it.cell).weight + board.cell(it.cell).stroke().ln()) / 2.0;
    let weights: Vec<_> = digits.iter().map(|it| weight(it)).collect();
    let Some((light, bold)) = two_groups(weights.clone()) else { return };
    // A font's digits differ among themselves, so one that is there in both weights is compared with itself.
    let middle_for = |digit: Digit| {
        let own = || digits.iter().zip(&weights).filter(|(it, _)| it.digit == digit).map(|(_, &weight)| weight);
        let (least, most) = (own().fold(f32::MAX, f32::min), own().fold(f32::MIN, f32::max));
        (most - least > 0.55 * (bold - light)).then_some((least + most) / 2.0)
    };
    let middles: Vec<_> = Digit::all().map(middle_for).collect();
    // If all the 1s are light and no other digit is, that is just the font.
    if middles.iter().all(Option::is_none)
        && weights.iter().filter(|&&weight| weight < (light + bold) / 2.0).count() > 1
    {
        return;
    }
    let boldness =
        |it: &SeenDigit| (weight(it) - middles[it.digit.index()].unwrap_or((light + bold) / 2.0)) / (bold - light);
    digits.into_iter().for_each(|it| it.odds += (24.0 * boldness(it)).clamp(-10.0, 10.0));
    reversed.into_iter().for_each(|it| it.odds += (12.0 * boldness(it)).clamp(-5.0, 5.0));
}

/// The middles of the two groups that fit best, if they stand well apart.
fn two_groups(mut weights: Vec<f32>) -> Option<(f32, f32)> {
    weights.sort_by(f32::total_cmp);
    let middle = |group: &[f32]| group[group.len() / 2];
    let scatter = |group: &[f32]| group.iter().map(|weight| (weight - middle(group)).powi(2)).sum::<f32>();
    let both = |(light, bold): &(&[f32], &[f32])| scatter(light) + scatter(bold);
    let splits = (1..=weights.len().saturating_sub(FEWEST_GIVENS)).map(|light| weights.split_at(light));
    let split = splits.min_by(|a, b| both(a).total_cmp(&both(b)))?;
    let (light, bold) = (middle(split.0), middle(split.1));
    (bold - light > (4.2 * (both(&split) / weights.len() as f32).sqrt()).max(0.17)).then_some((light, bold))
}
