//! In a photo, the givens are what is printed: all of one size and one ink, and in no hand's shapes.

use super::SeenDigit;
use crate::engine::board::FEWEST_GIVENS;
use crate::engine::picture::board_image::BoardImage;
use crate::engine::picture::cell_image::median;
use crate::engine::picture::pixels::{Rgb, luminance};

pub(super) fn weigh(board: &BoardImage, digits: &mut [SeenDigit]) {
    let handwriting = |it: &SeenDigit| board.prediction(it.cell).handwriting;
    let height = |it: &SeenDigit| board.prediction(it.cell).height;
    // A photo of a screen has entries in print too, but in a colour.
    let plainness = |it: &SeenDigit| handwriting(it).max(-4.0) + 4.0 * hue(it).norm();
    let mut print: Vec<_> = digits.iter().collect();
    print.sort_by(|a, b| plainness(a).total_cmp(&plainness(b)));
    print.truncate(FEWEST_GIVENS);
    let usual = |value: &dyn Fn(&SeenDigit) -> f32| median(print.iter().map(|it| value(it)));
    let (print_height, print_darkness) = (usual(&height), usual(&darkness).max(0.01));
    let print_hue = Rgb::from_fn(|part, _| usual(&|it| hue(it)[part]));
    if usual(&handwriting) > 1.0 {
        return digits.iter_mut().for_each(|it| it.odds = -handwriting(it).max(4.0));
    }
    // Some fonts, and any blur, look a little like a hand.
    let allowance = (usual(&handwriting) + 7.0).clamp(0.0, 2.0);
    let past = |value: f32, limit: f32| (value - limit).max(0.0);
    for it in digits {
        it.odds = (allowance - handwriting(it)).clamp(-8.0, 8.0)
            - 25.0 * past((height(it) / print_height).ln().abs(), 0.14)
            - 25.0 * past((hue(it) - print_hue).norm(), 0.3)
            - 15.0 * past(0.55, darkness(it) / print_darkness);
    }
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
