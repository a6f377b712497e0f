//! The reader, through the public API.

#![cfg(not(target_arch = "wasm32"))]

mod collections;
mod documents;
mod killers;
mod layouts;
mod limits;
mod links;
mod properties;
mod refusals;
mod rules;
mod saves;
mod variants;
mod workbooks;

const PUZZLE: &str = "000000007504000902087010000000001000270800040001530260700080500026054080015006000";
const SOLUTION: &str = "162495837534678912987312654658241379273869145491537268749183526326954781815726493";
const OTHER: &str = "000603900500000348000089050010090076006005030300867500703000000100042003090000000";
const OTHER_SOLUTION: &str = "487653912569271348231489657815394276976125834342867591723516489158942763694738125";

/// The template with the board's cells in place of its `@`s.
fn fill(template: &str, board: &str, blank: &str) -> String {
    let mut cells = board.chars().map(|digit| if digit == '0' { blank.to_owned() } else { digit.to_string() });
    let text = template.chars().map(|it| if it == '@' { cells.next().unwrap() } else { it.to_string() }).collect();
    assert_eq!(cells.next(), None, "too few cells in {template}");
    text
}

/// A template of nine such rows, in which `%` is the row's number and `$` its letter.
fn rows(row: &str) -> String {
    banded(row, "")
}

/// As [`rows`], with this text between the bands.
fn banded(row: &str, rule: &str) -> String {
    let line = |(number, letter): (u8, char)| {
        let rule = if number == 4 || number == 7 { rule } else { "" };
        format!("{rule}{}\n", row.replace('%', &number.to_string()).replace('$', &letter.to_string()))
    };
    (1..=9).zip('A'..).map(line).collect()
}

fn spaced(board: &str) -> String {
    fill(&rows("@ @ @ @ @ @ @ @ @"), board, "0")
}

fn compact(board: &str) -> String {
    fill(&rows("@@@@@@@@@"), board, ".")
}

/// The text with one line, counted from 1, changed.
fn with_line(text: &str, number: usize, change: impl Fn(&str) -> String) -> String {
    let lines = (1..).zip(text.split_inclusive('\n'));
    lines.map(|(at, line)| if at == number { change(line) } else { line.to_owned() }).collect()
}

/// The givens of each board, or the refusal.
fn givens(text: impl AsRef<[u8]>) -> Result<Vec<String>, String> {
    let reading = nonet::read(text.as_ref()).map_err(|error| error.to_string())?;
    Ok(reading.boards().iter().map(|board| board.position().givens().to_string()).collect())
}

fn remarks(text: &str) -> Vec<String> {
    nonet::read(text.as_bytes()).unwrap().remarks()
}

/// Fails with all the texts that do not read as these boards.
fn assert_all_read(texts: impl IntoIterator<Item = impl AsRef<str>>, boards: &[&str]) {
    let wrong = texts.into_iter().filter_map(|text| {
        let read = givens(text.as_ref());
        read.as_ref().map_or(true, |read| read != boards).then(|| format!("{}\n=> {read:?}\n", text.as_ref()))
    });
    let wrong: Vec<String> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn assert_all_refused(cases: impl IntoIterator<Item = (impl AsRef<[u8]>, &'static str)>) {
    let wrong = cases.into_iter().filter_map(|(file, wanted)| {
        let (read, text) = (givens(&file), String::from_utf8_lossy(file.as_ref()));
        let is_right = read.as_ref().is_err_and(|message| message.contains(wanted) && message.len() < 300);
        (!is_right).then(|| format!("{text:.900}\n=> {:.300}, not {wanted}\n", format!("{read:?}")))
    });
    let wrong: Vec<String> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// The puzzle's row, column and digit for each given, counted from 0.
fn clues() -> impl Iterator<Item = (usize, usize, char)> {
    PUZZLE.char_indices().filter(|(_, digit)| *digit != '0').map(|(at, digit)| (at / 9, at % 9, digit))
}

/// What `cell` makes of each cell's index and digit, joined by `between`. The puzzle has a 1 played in r1c1.
fn begun(between: &str, cell: impl Fn(usize, char) -> String) -> String {
    let cells = PUZZLE.char_indices().map(|(at, digit)| cell(at, if at == 0 { '1' } else { digit }));
    cells.collect::<Vec<_>>().join(between)
}

/// The digits of each cell of the position's `notes` or `struck`, which the API shows only through serde.
fn pencilled(text: &str, field: &str) -> Vec<String> {
    let position = nonet::read(text.as_bytes()).unwrap().boards()[0].position();
    let masks: Vec<u16> = serde_json::from_value(serde_json::to_value(position).unwrap()[field].take()).unwrap();
    masks
        .iter()
        .map(|mask| ('1'..='9').zip(0..).filter(|(_, bit)| mask >> bit & 1 == 1).map(|it| it.0).collect())
        .collect()
}

/// Each text reads as the puzzle with a 1 played in r1c1, and these notes in r1c2.
fn assert_all_begun(texts: &[String], notes: &str) {
    assert_all_read(texts, &[PUZZLE]);
    for text in texts {
        let position = nonet::read(text.as_bytes()).unwrap().boards()[0].position();
        assert_eq!(position.entries().to_string(), format!("{:0<81}", 1), "{text}");
        assert_eq!(pencilled(text, "notes")[1], notes, "{text}");
    }
}

/// f-puzzles' JSON for the begun puzzle, with 3 and 6 noted in r1c2, and these further fields.
fn f_puzzles(more: &str) -> String {
    let cell = |at, digit| match (at, digit) {
        (0, _) => r#"[{"value":1}"#.to_owned(),
        (1, _) => r#",{"centerPencilMarks":[3],"cornerPencilMarks":[6]}"#.to_owned(),
        _ => {
            let fields = if digit == '0' { String::new() } else { format!(r#""value":{digit},"given":true"#) };
            format!("{}{{{fields}}}", if at % 9 == 0 { "],[" } else { "," })
        }
    };
    let solution = fill(&["@"; 81].join(","), SOLUTION, "");
    format!(r#"{{"solution":[{solution}],"size":9,"title":"Dawn","grid":[{}]]{more}}}"#, begun("", cell))
}

fn coach_code(json: &str) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 6);
    format!("SCv7_32_{}", data_encoding::BASE32HEX_NOPAD.encode(&packed).to_lowercase())
}
