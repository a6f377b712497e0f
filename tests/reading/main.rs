//! The reader, through the public API.

#![cfg(not(target_arch = "wasm32"))]

mod collections;
mod layouts;
mod properties;
mod refusals;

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
