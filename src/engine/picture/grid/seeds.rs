//! Patches that lines enclose and that are about square. One true cell or box among them is enough to find a grid.

use super::shades::{Pyramid, Shades};
use crate::engine::picture::geometry::{Place, Quad};

/// Finer levels than this add time, and no cell that is large enough to read.
const MOST_PIXELS: usize = 1_400_000;
const FEWEST_PIXELS: usize = 30_000;
/// How much darker than its surroundings a line is: faint, clear, or lighter as in a dark theme.
const CONTRASTS: [f32; 3] = [1.5, 6.0, -1.5];
const SHORTEST_SIDE: f32 = 9.0;

/// The largest first.
pub(super) fn seeds(pyramid: &Pyramid) -> Vec<Quad> {
    let mut seeds = Vec::new();
    let fewest = FEWEST_PIXELS.min(pyramid.size().product() as usize);
    for level in pyramid.levels().filter(|level| (fewest..=MOST_PIXELS).contains(&level.greys.len())) {
        let around = level.blurred(4);
        for contrast in CONTRASTS {
            let is_open = level.greys.iter().zip(&around).map(|(grey, around)| (around - grey) / contrast < 1.0);
            collect_patches(level, is_open.collect(), &mut seeds);
        }
    }
    seeds.sort_by(|a, b| b.area().total_cmp(&a.area()));
    seeds
}

/// Part of a row of pixels.
struct Run {
    y: usize,
    left: usize,
    right: usize,
}

fn collect_patches(level: &Shades, mut is_open: Vec<bool>, seeds: &mut Vec<Quad>) {
    let mut runs = Vec::new();
    for start in 0..is_open.len() {
        if is_open[start] {
            flood(&mut is_open, level.width, start, &mut runs);
            seeds.extend(outline(&runs).map(|Quad(corners)| Quad(corners.map(|corner| corner * level.scale))));
        }
    }
}

/// Closes the patch around a pixel, and leaves it in `runs`.
fn flood(is_open: &mut [bool], width: usize, start: usize, runs: &mut Vec<Run>) {
    let height = is_open.len() / width;
    let mut take_run = |x: usize, y: usize| {
        let row = &mut is_open[y * width..][..width];
        row[x].then(|| {
            let left = row[..x].iter().rposition(|open| !open).map_or(0, |wall| wall + 1);
            let right = row[x..].iter().position(|open| !open).map_or(width, |wall| x + wall);
            row[left..right].fill(false);
            Run { y, left, right }
        })
    };
    runs.clear();
    runs.extend(take_run(start % width, start / width));
    let mut next = 0;
    while let Some(&Run { y, left, right }) = runs.get(next) {
        for beside in [y.wrapping_sub(1), y + 1].into_iter().filter(|&beside| beside < height) {
            runs.extend((left..right).filter_map(|x| take_run(x, beside)));
        }
        next += 1;
    }
}

fn outline(runs: &[Run]) -> Option<Quad> {
    let area = runs.iter().map(|run| run.right - run.left).sum::<usize>() as f32;
    if area < SHORTEST_SIDE * SHORTEST_SIDE {
        return None;
    }
    let ends = runs.iter().flat_map(|run| [run.left, run.right].map(|x| Place::new(x as f32, run.y as f32 + 0.5)));
    let ends: Vec<_> = ends.collect();
    let centre = ends.iter().sum::<Place>() / ends.len() as f32;
    let first = furthest(&ends, |end| (end - centre).norm_squared());
    let opposite = furthest(&ends, |end| (end - first).norm_squared());
    let left = furthest(&ends, |end| (opposite - first).perp(&end));
    let right = furthest(&ends, |end| (first - opposite).perp(&end));
    let quad = Quad::upright([first, left, opposite, right]);

    let [top, right, bottom, left] = quad.sides().map(|side| side.norm());
    let alike = |a: f32, b: f32, ratio: f32| a.max(b) < a.min(b) * ratio;
    let is_square = alike(top, bottom, 1.35) && alike(left, right, 1.35) && alike(top, left, 2.2);
    // A digit takes some of a cell, and rounded corners leave some outside the outline.
    let is_filled = (0.45..1.3).contains(&(area / quad.area()));
    (is_square && is_filled && top.min(left) >= SHORTEST_SIDE && quad.area() > 0.6 * top * left).then_some(quad)
}

fn furthest(places: &[Place], reach: impl Fn(Place) -> f32) -> Place {
    let further = |best: (f32, Place), &place: &Place| if reach(place) > best.0 { (reach(place), place) } else { best };
    places.iter().fold((f32::MIN, Place::zeros()), further).1
}
