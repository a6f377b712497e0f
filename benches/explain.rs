//! Times whole explanations, wording included, natively.
//!
//! `cargo bench --bench explain -- [FILE...]`. With no file it generates puzzles of each level.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use nonet::{Grid, Level};

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    for path in &paths {
        let reading = nonet::read(&std::fs::read(path)?)?;
        time(path, reading.boards().iter().map(|board| board.position().givens()).collect());
    }
    if paths.is_empty() {
        for &level in Level::ALL {
            time(&level.to_string(), (0..50).filter_map(|seed| nonet::generate(level, seed)).collect());
        }
    }
    Ok(())
}

fn time(name: &str, puzzles: Vec<Grid>) {
    let explain = |puzzle| {
        let started = Instant::now();
        black_box(nonet::explain(puzzle).iter().map(nonet::Step::text).collect::<Vec<_>>());
        started.elapsed()
    };
    let times: Vec<Duration> = puzzles.iter().map(explain).collect();
    let mean = times.iter().sum::<Duration>() / times.len().max(1) as u32;
    let slowest = times.iter().max().copied().unwrap_or_default();
    println!("{name}: {} explained, {mean:.2?} on average, {slowest:.2?} at most", times.len());
}
