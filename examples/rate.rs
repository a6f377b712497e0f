//! Lists the boards of a file, each with its count of givens, its level and its rating.
//!
//! `cargo run --release --example rate -- FILE`

use std::error::Error;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use nonet::{Board, Level};

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [path] = &arguments[..] else {
        eprintln!("Usage: rate FILE");
        return ExitCode::from(2);
    };
    match list(path.as_ref()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn list(path: &Path) -> Result<(), Box<dyn Error>> {
    let name = path.display();
    let bytes = std::fs::read(path).map_err(|cause| format!("Cannot read {name}: {cause}"))?;
    // Editors can jump to a place that is written `file:line`.
    let reading = nonet::read(&bytes).map_err(|error| match error.line() {
        Some(line) => format!("{name}:{line}: {error}"),
        None => format!("{name}: {error}"),
    })?;
    let mut out = io::stdout().lock();
    match reading.boards().iter().try_for_each(|board| writeln!(out, "{}", summary(board))) {
        // `rate FILE | head` is no failure.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn summary(board: &Board) -> String {
    let givens = board.position().givens();
    let count = givens.cells().into_iter().filter(|&digit| digit != 0).count();
    let grade =
        nonet::rate(&givens).map_or("no rating".to_owned(), |rating| format!("{} ({rating})", Level::of(rating)));
    format!("{}: {count} givens, {grade}", board.title().unwrap_or("Untitled"))
}
