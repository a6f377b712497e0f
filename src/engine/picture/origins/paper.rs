//! In a photo, the givens are what is printed: all of one size and one ink, and in no hand's shapes.

use super::SeenDigit;
use crate::engine::board::FEWEST_GIVENS;
use crate::engine::picture::board_image::BoardImage;
use crate::engine::picture::cell_image::median;
use crate::engine::picture::pixels::{Rgb, luminance};

/// The usual value of some measure of the print, and how far the print strays from it.
struct Spread {
    middle: f32,
    deviation: f32,
}

impl Spread {
    /// `least` is the deviation that even the sharpest print is allowed.
    fn of(print: &[&SeenDigit], measure: impl Fn(&SeenDigit) -> f32, least: f32) -> Self {
        let middle = median(print.iter().map(|it| measure(it)));
        Self { middle, deviation: (1.5 * median(print.iter().map(|it| (measure(it) - middle).abs()))).max(least) }
    }

    /// The square of the number of deviations. It has a limit, as glare or a crease can upset any one measure.
    fn surprise(&self, value: f32) -> f32 {
        ((value - self.middle) / self.deviation).powi(2).min(20.0)
    }
}

pub(super) fn weigh(board: &BoardImage, digits: &mut [SeenDigit]) {
    let handwriting = |it: &SeenDigit| board.prediction(it.cell).handwriting;
    let height = |it: &SeenDigit| board.prediction(it.cell).height.ln();
    let shade = |it: &SeenDigit| darkness(it).max(0.01).ln();
    let print = surest_print(board, digits);
    let usual = |value: &dyn Fn(&SeenDigit) -> f32| median(print.iter().map(|it| value(it)));
    let usual_handwriting = usual(&handwriting);
    if usual_handwriting > 1.0 {
        return digits.iter_mut().for_each(|it| it.odds = -handwriting(it).max(4.0));
    }
    let print_hue = Rgb::from_fn(|part, _| usual(&|it| hue(it)[part]));
    let heights = Spread::of(&print, height, 0.028);
    let shades = Spread::of(&print, shade, 0.035);
    let shapes = Spread::of(&print, handwriting, 1.3);
    // A neat hand passes for print by its shapes, but is a little off in several ways at once. So is the odd blurred
    // given, so this counts only where a few digits are.
    let surprise =
        |it: &SeenDigit| heights.surprise(height(it)) + shades.surprise(shade(it)) + shapes.surprise(handwriting(it));
    let is_written_on = digits.iter().filter(|it| surprise(it) > 36.0).count() >= 2;
    let print_darkness = usual(&darkness).max(0.01);
    // Some fonts, and any blur, look a little like a hand.
    let allowance = (usual_handwriting + 7.0).clamp(0.0, 2.0);
    let past = |value: f32, limit: f32| (value - limit).max(0.0);
    for it in digits {
        it.odds = (allowance - handwriting(it)).clamp(-8.0, 8.0)
            - if is_written_on { 0.6 * past(surprise(it), 18.0) } else { 0.0 }
            - 25.0 * past((height(it) - heights.middle).abs(), 0.14)
            - 25.0 * past((hue(it) - print_hue).norm(), 0.3)
            - 15.0 * past(0.55, darkness(it) / print_darkness);
    }
}

/// Digits that are nearly all givens, to compare the others with: those most alike, and least like a hand.
fn surest_print<'a>(board: &BoardImage, digits: &'a [SeenDigit]) -> Vec<&'a SeenDigit> {
    let prediction = |it: &SeenDigit| board.prediction(it.cell);
    // A photo of a screen has entries in print too, but in a colour.
    let oddness = |it: &SeenDigit| 0.5 * prediction(it).handwriting.max(-7.0) + 4.0 * hue(it).norm();
    let distance = |a: &SeenDigit, b: &SeenDigit| {
        20.0 * (prediction(a).height / prediction(b).height).ln().abs()
            + 10.0 * (darkness(a) - darkness(b)).abs()
            + 5.0 * (hue(a) - hue(b)).norm()
    };
    let groups = digits.iter().map(|centre| {
        let mut group: Vec<_> = digits.iter().map(|it| (distance(centre, it) + oddness(it), it)).collect();
        group.sort_by(|a, b| a.0.total_cmp(&b.0));
        group.truncate(FEWEST_GIVENS);
        (group.iter().map(|(cost, _)| cost).sum::<f32>(), group)
    });
    let (_, best) = groups.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
    best.into_iter().map(|(_, it)| it).collect()
}

/// How far the ink is from the paper, whatever the light.
fn contrast(it: &SeenDigit) -> Rgb {
    (it.ink - it.ground).component_div(&it.ink.sup(&it.ground).add_scalar(30.0))
}

fn darkness(it: &SeenDigit) -> f32 {
    luminance(contrast(it)).abs()
}

/// 0 for black, and about as large for a faint red as for a strong one.
fn hue(it: &SeenDigit) -> Rgb {
    // Light ink shows its colour as it is. Dark ink shows it by what it takes from the light.
    let tint = if it.ink.sum() > it.ground.sum() {
        it.ink / it.ink.max()
    } else {
        contrast(it) / contrast(it).abs().mean().max(0.35)
    };
    tint.add_scalar(-tint.mean())
}
