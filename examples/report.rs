//! Reads a file as the page does, and prints one JSON line for each board.
//!
//! `cargo run --release --example report -- [--steps | --scan | --hint] FILE`

use std::error::Error;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;

use nonet::{Board, Candidate, Position, Rating, Solutions, Step};
use serde_json::{Value, json};

/// Enough for the reader to see that a file is past its limit, without holding all of it.
const MOST_BYTES: u64 = (64 << 20) + 1;

#[derive(Clone, Copy)]
enum Detail {
    Verdict,
    Steps,
    Scan,
    Hint,
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let (detail, path) = match &arguments[..] {
        [flag, path] if flag == "--steps" => (Detail::Steps, path),
        [flag, path] if flag == "--scan" => (Detail::Scan, path),
        [flag, path] if flag == "--hint" => (Detail::Hint, path),
        [path] if !path.to_string_lossy().starts_with("--") => (Detail::Verdict, path),
        _ => {
            eprintln!("Usage: report [--steps | --scan | --hint] FILE");
            return ExitCode::from(2);
        }
    };
    match report(path.as_ref(), detail) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn report(path: &std::path::Path, detail: Detail) -> Result<(), Box<dyn Error>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes))
        .map_err(|cause| format!("Cannot read {}: {cause}", path.display()))?;
    let reading = nonet::read(&bytes)?;
    reading.remarks().iter().for_each(|remark| eprintln!("{remark}"));
    let mut out = BufWriter::new(io::stdout().lock());
    let mut has_many = false;
    let printed = reading.boards().iter().map(Board::position).try_for_each(|position| {
        let solutions = nonet::solve(&position.givens());
        has_many |= matches!(solutions, Solutions::Many(_));
        writeln!(out, "{}", line(&position, &solutions, detail))
    });
    if has_many {
        let subject = if reading.boards().len() == 1 { "This board" } else { "A board in this file" };
        eprintln!("{subject} has many solutions. It may be a variant, or have lost a given.");
    }
    match printed.and_then(|()| out.flush()) {
        // `report FILE | head` is no failure.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn line(position: &Position, solutions: &Solutions, detail: Detail) -> Value {
    let mut line = json!({
        "givens": position.givens().to_string(),
        "entries": position.entries().to_string(),
        "solutions": match solutions {
            Solutions::None => "none",
            Solutions::One(_) => "one",
            Solutions::Many(_) => "many",
        },
        "solution": solutions.any().map(|solution| solution.to_string()),
    });
    match detail {
        Detail::Verdict => {}
        Detail::Steps => {
            let steps = nonet::explain(&position.givens());
            line["rating"] = json!(steps.iter().map(Step::rating).max().map(number));
            line["steps"] = steps.iter().map(step).collect();
        }
        Detail::Hint => line["steps"] = nonet::hint(position).iter().map(step).collect(),
        Detail::Scan => line["steps"] = nonet::scan(position).iter().map(step).collect(),
    }
    line
}

fn number(rating: Rating) -> f64 {
    f64::from(rating.tenths()) / 10.0
}

fn step(step: &Step) -> Value {
    let list = |candidates: &[Candidate], sign: char| -> Vec<String> {
        candidates.iter().map(|it| format!("r{}c{}{sign}{}", it.row(), it.column(), it.digit())).collect()
    };
    json!({
        "technique": step.technique(),
        "rating": number(step.rating()),
        "place": list(step.placements(), '='),
        "remove": list(step.removals(), '-'),
        "text": step.text(),
    })
}
