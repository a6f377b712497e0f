//! Prints puzzles of a level, one 81-character line each.
//!
//! `cargo run --release --example generate -- LEVEL COUNT SEED`

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use nonet::Level;

/// The distance between the seeds of one run: large, so that runs from neighbouring seeds share no puzzles.
const STRIDE: u64 = 0x2545_f491_4f6c_dd1d;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let Some((level, count, seed)) = parse(&arguments) else {
        eprintln!("Usage: generate easy|medium|hard|expert|master COUNT SEED");
        return ExitCode::from(2);
    };
    match print(level, count, seed) {
        // `generate ... | head` is no failure.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn parse(arguments: &[OsString]) -> Option<(Level, u64, u64)> {
    let [level, count, seed] = arguments else { return None };
    let level = Level::ALL.iter().copied().find(|known| level.eq_ignore_ascii_case(known.to_string()))?;
    Some((level, count.to_str()?.parse().ok()?, seed.to_str()?.parse().ok()?))
}

fn print(level: Level, count: u64, first_seed: u64) -> io::Result<()> {
    let mut out = io::stdout().lock();
    for seed in (0..count).map(|index| first_seed.wrapping_add(index.wrapping_mul(STRIDE))) {
        let puzzle = nonet::generate(level, seed);
        writeln!(out, "{}", puzzle.ok_or_else(|| io::Error::other(format!("Seed {seed} gave no {level} puzzle.")))?)?;
    }
    Ok(())
}
