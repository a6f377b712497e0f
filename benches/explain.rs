//! Times whole explanations, and each hint along whole solves, natively and with the wording.
//!
//! `cargo bench --bench explain -- [FILE...]`. With no file it generates puzzles of each level.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt;
use std::hint::black_box;
use std::time::{Duration, Instant};

use nonet::{Grid, Level, Position, ReadError, Step};

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    for path in &paths {
        let reading = nonet::read(&std::fs::read(path)?)?;
        report(path, reading.boards().iter().map(|board| board.position().givens()).collect())?;
    }
    if paths.is_empty() {
        for &level in Level::ALL {
            report(&level.to_string(), (0..50).filter_map(|seed| nonet::generate(level, seed)).collect())?;
        }
    }
    Ok(())
}

fn report(name: &str, puzzles: Vec<Grid>) -> Result<(), ReadError> {
    let mut explanations = Times::default();
    puzzles.iter().for_each(|puzzle| drop(explanations.time(|| nonet::explain(puzzle))));
    println!("{name}\n  explanations: {explanations}");

    // By the whole part of the puzzle's rating.
    let mut hints: BTreeMap<u8, Times> = BTreeMap::new();
    for puzzle in &puzzles {
        if let Some(rating) = nonet::rate(puzzle) {
            solve_by_hints(puzzle, hints.entry(rating.tenths() / 10).or_default())?;
        }
    }
    hints.iter().for_each(|(rating, times)| println!("  hints, puzzles rated {rating}.x: {times}"));
    Ok(())
}

/// Takes only the first step of each hint, so that every position on the way is timed.
fn solve_by_hints(puzzle: &Grid, times: &mut Times) -> Result<(), ReadError> {
    let mut taken = Vec::new();
    loop {
        let position = after(puzzle, &taken)?;
        let Some(step) = times.time(|| nonet::hint(&position)).into_iter().next() else { return Ok(()) };
        taken.push(step);
    }
}

/// The position after the steps. The library takes entries and struck candidates from text, here a HoDoKu line.
fn after(puzzle: &Grid, steps: &[Step]) -> Result<Position, ReadError> {
    let mut cells = puzzle.cells().map(|digit| if digit == 0 { ".".to_owned() } else { digit.to_string() });
    for placed in steps.iter().flat_map(Step::placements) {
        cells[usize::from(9 * (placed.row() - 1) + placed.column() - 1)] = format!("+{}", placed.digit());
    }
    let struck = steps.iter().flat_map(Step::removals).map(|it| format!("{}{}{}", it.digit(), it.row(), it.column()));
    let line = format!(":0000:x:{}:{}:::", cells.concat(), struck.collect::<Vec<_>>().join(" "));
    Ok(nonet::read(line.as_bytes())?.boards()[0].position())
}

#[derive(Default)]
struct Times(Vec<Duration>);

impl Times {
    /// Keeps the faster of two runs, as the worst of many single runs shows only how busy the machine was.
    fn time(&mut self, steps: impl Fn() -> Vec<Step>) -> Vec<Step> {
        let run = || {
            let started = Instant::now();
            let steps = steps();
            black_box(steps.iter().map(Step::text).collect::<Vec<_>>());
            (started.elapsed(), steps)
        };
        let ((first, _), (second, steps)) = (run(), run());
        self.0.push(first.min(second));
        steps
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mean = self.0.iter().sum::<Duration>() / self.0.len().max(1) as u32;
        let slowest = self.0.iter().max().copied().unwrap_or_default();
        write!(f, "{} timed, {mean:.2?} on average, {slowest:.2?} at most", self.0.len())
    }
}
