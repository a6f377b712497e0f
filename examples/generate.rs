//! Prints puzzles of a level, one to a line. A classic one is its 81 digits.
//!
//! `cargo run --release --example generate -- LEVEL COUNT SEED [KIND]`

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use nonet::{Kind, Level, Puzzle};

/// The distance between the seeds of one run: large, so that runs from neighbouring seeds share no puzzles.
const STRIDE: u64 = 0x2545_f491_4f6c_dd1d;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let Some((kind, level, count, seed)) = parse(&arguments) else {
        eprintln!("Usage: generate LEVEL COUNT SEED [KIND]\n\nThe kinds, and their levels:");
        for kind in Kind::ALL {
            let levels: Vec<_> = kind.levels().iter().map(|level| level.to_string().to_lowercase()).collect();
            eprintln!("  {:10}{}", kind.id(), levels.join(" "));
        }
        return ExitCode::from(2);
    };
    match print(kind, level, count, seed) {
        // `generate ... | head` is no failure.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn parse(arguments: &[OsString]) -> Option<(Kind, Level, u64, u64)> {
    let [level, count, seed, rest @ ..] = arguments else { return None };
    let kind = match rest {
        [] => Kind::Classic,
        [kind] => Kind::ALL.iter().copied().find(|known| kind.eq_ignore_ascii_case(known.id()))?,
        _ => return None,
    };
    let level = kind.levels().iter().copied().find(|known| level.eq_ignore_ascii_case(known.to_string()))?;
    Some((kind, level, count.to_str()?.parse().ok()?, seed.to_str()?.parse().ok()?))
}

fn print(kind: Kind, level: Level, count: u64, first_seed: u64) -> io::Result<()> {
    let mut out = io::stdout().lock();
    for seed in (0..count).map(|index| first_seed.wrapping_add(index.wrapping_mul(STRIDE))) {
        let puzzle = Puzzle::generate(kind, level, seed);
        writeln!(out, "{}", puzzle.ok_or_else(|| io::Error::other(format!("Seed {seed} gave no {level} puzzle.")))?)?;
    }
    Ok(())
}
