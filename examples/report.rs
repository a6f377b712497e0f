//! Reads a file or a picture as the page does, and prints one JSON line for each board.
//!
//! `cargo run --release --example report -- [--steps | --scan | --hint | --short] [--lang CODE] FILE`

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufWriter, Cursor, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use image::{DynamicImage, ImageDecoder, ImageReader};
use nonet::{Board, Candidate, Grid, Language, Picture, PictureError, PictureReading, Position};
use nonet::{Puzzle, Rating, Rules, Solutions, Step};
use serde_json::{Value, json};

/// Enough for the reader to see that a file is past its limit, without holding all of it.
const MOST_BYTES: u64 = (64 << 20) + 1;

/// How many boards with many solutions are tried under other rules.
const MOST_RETRIED: usize = 20;

const USAGE: &str = "Usage: report [--steps | --scan | --hint | --short] [--lang CODE] FILE";

#[derive(Clone, Copy)]
enum Detail {
    Verdict,
    Steps,
    Scan,
    Hint,
    Short,
}

struct Options<'a> {
    detail: Detail,
    language: Language,
    path: &'a Path,
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let options = match options(&arguments) {
        Ok(options) => options,
        Err(usage) => {
            eprintln!("{usage}");
            return ExitCode::from(2);
        }
    };
    match report(options) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn options(arguments: &[OsString]) -> Result<Options<'_>, String> {
    let (path, flags) =
        arguments.split_last().filter(|(path, _)| !path.to_string_lossy().starts_with("--")).ok_or(USAGE)?;
    let (mut detail, mut language) = (None, None);
    let mut flags = flags.iter().map(|flag| flag.to_string_lossy());
    while let Some(flag) = flags.next() {
        match &*flag {
            "--lang" if language.is_none() => language = Some(language_of(&flags.next().ok_or(USAGE)?)?),
            "--steps" if detail.is_none() => detail = Some(Detail::Steps),
            "--scan" if detail.is_none() => detail = Some(Detail::Scan),
            "--hint" if detail.is_none() => detail = Some(Detail::Hint),
            "--short" if detail.is_none() => detail = Some(Detail::Short),
            _ => return Err(USAGE.into()),
        }
    }
    Ok(Options {
        detail: detail.unwrap_or(Detail::Verdict),
        language: language.unwrap_or(Language::ENGLISH),
        path: path.as_ref(),
    })
}

fn language_of(code: &str) -> Result<Language, String> {
    Language::from_code(code).ok_or_else(|| {
        let codes: Vec<_> = Language::all().map(Language::code).collect();
        format!("Unknown language “{code}”. The codes are: {}\n{USAGE}", codes.join(", "))
    })
}

fn report(Options { detail, language, path }: Options) -> Result<(), String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes))
        .map_err(|cause| format!("Cannot read {}: {cause}", path.display()))?;
    let (positions, picture) = if is_picture(&bytes) {
        let picture = decode(&bytes).and_then(|picture| nonet::read_picture(&picture));
        let picture = picture.map_err(|error| error.message_in(language))?;
        picture.remarks().iter().for_each(|remark| eprintln!("{}", remark.message_in(language)));
        (vec![picture.position()], Some(picture))
    } else {
        let reading = nonet::read_any(&bytes).map_err(|error| error.message_in(language))?;
        reading.remarks_in(language).iter().for_each(|remark| eprintln!("{remark}"));
        (reading.boards().iter().map(Board::position).collect(), None)
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let mut unsettled = Vec::new();
    let printed = positions.iter().try_for_each(|position| {
        let solutions = position.puzzle().solve();
        if matches!(solutions, Solutions::Many(_)) && unsettled.len() < MOST_RETRIED {
            unsettled.push(position.puzzle());
        }
        let mut line = line(position, &solutions, detail, language);
        picture.iter().for_each(|picture| add_picture(&mut line, picture));
        writeln!(out, "{line}")
    });
    let subject = if positions.len() == 1 { "This board" } else { "A board in this file" };
    match unsettled.iter().find_map(settling_variant) {
        Some(variant) => eprintln!("{subject} has many solutions, but exactly one as a {variant}."),
        // A picture's own remarks say so.
        None if unsettled.is_empty() || picture.is_some() => {}
        None => eprintln!("{subject} has many solutions. It may be a variant, or have lost a given."),
    }
    match printed.and_then(|()| out.flush()) {
        // `report FILE | head` is no failure.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.to_string()),
        _ => Ok(()),
    }
}

/// The kind of puzzle as which these givens have exactly one solution.
fn settling_variant(puzzle: &Puzzle) -> Option<&'static str> {
    let variants = [("diagonal Sudoku", puzzle.rules().with_diagonals()), ("windoku", puzzle.rules().with_windows())];
    variants.into_iter().find_map(|(name, rules)| {
        let solutions = Puzzle::new(rules.ok()?, &puzzle.cells()).ok()?.solve();
        matches!(solutions, Solutions::One(_)).then_some(name)
    })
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

fn line(position: &Position, solutions: &Solutions, detail: Detail, language: Language) -> Value {
    let puzzle = position.puzzle();
    let cells = |grid: Grid| digits(puzzle.rules().cells_of(&grid));
    let mut line = json!({
        "givens": cells(position.givens()),
        "entries": cells(position.entries()),
        "solutions": match solutions {
            Solutions::None => "none",
            Solutions::One(_) => "one",
            Solutions::Many(_) => "many",
        },
        "solution": solutions.any().map(cells),
    });
    if !puzzle.rules().is_classic() {
        line["rules"] = rules(puzzle.rules());
    }
    let step = |it: &Step| step(it, language);
    match detail {
        Detail::Verdict => {}
        Detail::Steps => {
            let steps = puzzle.explain();
            line["rating"] = json!(steps.iter().map(Step::rating).max().map(number));
            line["steps"] = steps.iter().map(step).collect();
        }
        Detail::Hint => line["steps"] = nonet::hint(position).iter().map(step).collect(),
        Detail::Short => line["steps"] = puzzle.short_solution().iter().map(step).collect(),
        Detail::Scan => line["steps"] = nonet::scan(position).iter().map(step).collect(),
    }
    line
}

fn digits(numbers: Vec<u8>) -> String {
    numbers.into_iter().map(|number| char::from(b'0' + number)).collect()
}

fn rules(rules: &Rules) -> Value {
    let size = rules.size();
    let name = |at: &usize| format!("r{}c{}", at / size + 1, at % size + 1);
    let names = |cells: &[usize]| cells.iter().map(name).collect::<Vec<_>>();
    let extra: Vec<_> = rules.extra_houses().iter().map(|house| names(house)).collect();
    let cages: Vec<_> =
        rules.cage_list().iter().map(|(sum, cells)| json!({ "sum": sum, "cells": names(cells) })).collect();
    json!({ "size": size, "regions": digits(rules.region_map()), "extra": extra, "cages": cages })
}

fn number(rating: Rating) -> f64 {
    f64::from(rating.tenths()) / 10.0
}

fn step(step: &Step, language: Language) -> Value {
    let list = |candidates: &[Candidate], sign: char| -> Vec<String> {
        candidates.iter().map(|it| format!("r{}c{}{sign}{}", it.row(), it.column(), it.digit())).collect()
    };
    json!({
        "technique": step.technique(),
        "rating": number(step.rating()),
        "place": list(step.placements(), '='),
        "remove": list(step.removals(), '-'),
        "text": step.text_in(language),
    })
}
