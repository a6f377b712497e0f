//! Times whole explanations, short solutions, and each hint along whole solves, natively and with the wording. It also
//! counts how many steps the last two save.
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

/// What is measured of the puzzles whose ratings have one whole part.
#[derive(Default)]
struct Band {
    hints: Times,
    short_solutions: Times,
    advanced: Saving,
}

fn report(name: &str, puzzles: Vec<Grid>) -> Result<(), ReadError> {
    let (mut explanations, mut advanced, mut at_stalls) = (Times::default(), Saving::default(), Saving::default());
    let mut bands: BTreeMap<u8, Band> = BTreeMap::new();
    for puzzle in &puzzles {
        let plain = explanations.time(|| nonet::explain(puzzle));
        let Some(rating) = nonet::rate(puzzle) else { continue };
        let band = bands.entry(rating.tenths() / 10).or_default();
        let short = band.short_solutions.time(|| nonet::short_solution(puzzle));
        for saving in [&mut advanced, &mut band.advanced] {
            saving.add(count_advanced(&short), count_advanced(&plain));
        }
        if let Some(stall) = plain.iter().position(|step| step.placements().is_empty()) {
            let removals = |steps: &[Step]| steps.iter().take_while(|step| step.placements().is_empty()).count();
            at_stalls.add(removals(&nonet::hint(&after(puzzle, &plain[..stall])?)), removals(&plain[stall..]));
        }
        // Where nets are nested, a digit is dozens of them away, and each hint would find them all again.
        if rating.tenths() < 100 {
            solve_by_hints(puzzle, &mut band.hints)?;
        }
    }
    println!("{name}\n  explanations: {explanations}");
    println!("  advanced steps of short solutions: {advanced}\n  steps of a hint at the first stall: {at_stalls}");
    for (rating, Band { hints, short_solutions, advanced }) in bands {
        println!("  rated {rating}.x\n    hints: {hints}");
        println!("    short solutions: {short_solutions}\n    their advanced steps: {advanced}");
    }
    Ok(())
}

/// The steps beyond singles, intersections and subsets.
fn count_advanced(steps: &[Step]) -> usize {
    const BASIC: [&str; 8] =
        ["full house", "pointing", "claiming", "naked", "hidden single", "hidden pair", "hidden triple", "hidden quad"];
    let is_basic = |name: String| BASIC.iter().any(|basic| name.contains(basic));
    steps.iter().filter(|step| !is_basic(step.technique().to_lowercase())).count()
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

/// Counts of steps, beside those that easiest-first takes.
#[derive(Default)]
struct Saving {
    cases: usize,
    taken: usize,
    easiest_first: usize,
}

impl Saving {
    fn add(&mut self, taken: usize, easiest_first: usize) {
        self.cases += 1;
        self.taken += taken;
        self.easiest_first += easiest_first;
    }
}

impl fmt::Display for Saving {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cases, taken, easiest_first } = self;
        write!(f, "{taken} for easiest-first's {easiest_first}, in {cases} puzzles")
    }
}
