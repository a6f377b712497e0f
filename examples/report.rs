//! Reads a file or a picture as the page does, and prints one JSON line for each board.
//!
//! `cargo run --release --example report -- [--steps | --scan | --hint | --short] FILE`

use std::error::Error;
use std::fs::File;
use std::io::{self, BufWriter, Cursor, Read, Write};
use std::process::ExitCode;

use image::{DynamicImage, ImageDecoder, ImageReader};
use nonet::{Board, Candidate, Picture, PictureError, PictureReading, Position, Rating, Solutions, Step};
use serde_json::{Value, json};

/// Enough for the reader to see that a file is past its limit, without holding all of it.
const MOST_BYTES: u64 = (64 << 20) + 1;

#[derive(Clone, Copy)]
enum Detail {
    Verdict,
    Steps,
    Scan,
    Hint,
    Short,
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let (detail, path) = match &arguments[..] {
        [flag, path] if flag == "--steps" => (Detail::Steps, path),
        [flag, path] if flag == "--scan" => (Detail::Scan, path),
        [flag, path] if flag == "--hint" => (Detail::Hint, path),
        [flag, path] if flag == "--short" => (Detail::Short, path),
        [path] if !path.to_string_lossy().starts_with("--") => (Detail::Verdict, path),
        _ => {
            eprintln!("Usage: report [--steps | --scan | --hint | --short] FILE");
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
    let (positions, picture) = if is_picture(&bytes) {
        let picture = nonet::read_picture(&decode(&bytes)?)?;
        picture.remarks().iter().for_each(|remark| eprintln!("{remark}"));
        (vec![picture.position()], Some(picture))
    } else {
        let reading = nonet::read(&bytes)?;
        reading.remarks().iter().for_each(|remark| eprintln!("{remark}"));
        (reading.boards().iter().map(Board::position).collect(), None)
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let mut has_many = false;
    let printed = positions.iter().try_for_each(|position| {
        let solutions = nonet::solve(&position.givens());
        has_many |= matches!(solutions, Solutions::Many(_));
        let mut line = line(position, &solutions, detail);
        picture.iter().for_each(|picture| add_picture(&mut line, picture));
        writeln!(out, "{line}")
    });
    // A picture's own remarks say so.
    if has_many && picture.is_none() {
        let subject = if positions.len() == 1 { "This board" } else { "A board in this file" };
        eprintln!("{subject} has many solutions. It may be a variant, or have lost a given.");
    }
    match printed.and_then(|()| out.flush()) {
        // `report FILE | head` is no failure.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// A text may begin with the same letters as a picture, but has no zeros after them.
fn is_picture(bytes: &[u8]) -> bool {
    image::guess_format(bytes).is_ok_and(|format| format.reading_enabled())
        && bytes.iter().take(256).any(|&byte| byte == 0)
}

fn decode(bytes: &[u8]) -> Result<Picture, PictureError> {
    let size = bytes.len() as u64;
    Picture::admit(size, 0, 0)?;
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().or(Err(PictureError::Unreadable))?;
    reader.no_limits();
    let mut decoder = reader.into_decoder().or(Err(PictureError::Unreadable))?;
    let (width, height) = decoder.dimensions();
    Picture::admit(size, width, height)?;
    let orientation = decoder.orientation();
    let mut image = DynamicImage::from_decoder(decoder).or(Err(PictureError::Unreadable))?;
    orientation.into_iter().for_each(|orientation| image.apply_orientation(orientation));
    Picture::from_rgba(image.width(), image.height(), image.into_rgba8().into_raw())
}

fn add_picture(line: &mut Value, picture: &PictureReading) {
    let mut notes = vec![String::new(); 81];
    for note in picture.notes() {
        notes[usize::from(9 * (note.row() - 1) + note.column() - 1)] += &note.digit().to_string();
    }
    line["notes"] = json!(notes);
    line["doubtful"] = picture.doubtful().map(|(row, column)| format!("r{row}c{column}")).collect();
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
        Detail::Short => line["steps"] = nonet::short_solution(&position.givens()).iter().map(step).collect(),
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
