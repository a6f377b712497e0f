//! `key: value` settings that make a file's board a variant, in YAML and in code or JSON that no parser takes.
//!
//! Almost any text is valid YAML, so this looks for the keys alone, and the free-form readers find the board.

use crate::engine::formats::{BoardError, Problem, TextLine, Variant, lines, regions, variant};

/// No more of a value is needed: 81 pairs of row and column fit.
const MAX_VALUE_BYTES: usize = 1500;

/// The refusal of a file that has a variant's rule switched on.
pub(in crate::engine::formats) fn refusal(first: TextLine) -> Option<BoardError> {
    first.onwards().filter(|line| !line.is_comment()).find_map(|line| {
        let mut start = 0;
        let variant = line.text.match_indices([':', '=']).find_map(|(at, _)| {
            let name = line.text[std::mem::replace(&mut start, at + 1)..at].rsplit(['{', ',']).next()?;
            let name = name.trim_matches([' ', '\t', '"', '\'', '-']);
            let is_key = name.bytes().all(|byte| byte.is_ascii_alphabetic() || b"_-+".contains(&byte));
            is_key.then(|| rule(&variant::key(name), line, at + 1))?
        })?;
        Some(BoardError::new(line, Problem::from(variant)))
    })
}

fn rule(key: &str, line: TextLine, start: usize) -> Option<Variant> {
    let named = Variant::of_key(key);
    if named.is_none() && !variant::is_regions_key(key) && !variant::is_kind_key(key) {
        return None;
    }
    let value = value(line, start);
    let parts: Vec<&str> = value.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty()).collect();
    if variant::is_regions_key(key) {
        regions::are_irregular(&parts).then_some(Variant::Jigsaw)
    } else if variant::is_kind_key(key) {
        // A key inside the value is judged in its own turn, since it may be switched off.
        value
            .split([',', '\n'])
            .filter(|item| !item.contains(": ") && !item.contains("\":"))
            .find_map(Variant::in_rules)
    } else {
        // After any other word, a board or a sentence shows that the key was only a title.
        let is_on = ["true", "yes", "on", "1"].iter().any(|on| value.trim().eq_ignore_ascii_case(on));
        let is_data = value.starts_with('\n') || value.trim_start().starts_with(['[', '{']);
        named.filter(|_| is_on || (is_data && !parts.iter().all(|part| variant::is_off(part))))
    }
}

/// A value in brackets, a block of lines that are set in or listed below the key, or else a plain value.
fn value<'a>(line: TextLine<'a>, start: usize) -> &'a str {
    let tail = &line.tail[start..];
    let tail = (0..=MAX_VALUE_BYTES).rev().find_map(|end| tail.get(..end.min(tail.len()))).unwrap_or("");
    let rest = tail.split('\n').next().unwrap_or("");
    let length = if rest.trim_start().starts_with(['[', '{']) {
        lines::depths(tail).find(|&(at, depth)| depth == 0 && tail[at..].starts_with([']', '}'])).map(|(at, _)| at)
    } else if matches!(rest.trim(), "" | "|" | ">") {
        let indent = |text: &str| text.bytes().take(100).take_while(|byte| *byte == b' ').count();
        let is_below = |text: &&str| indent(text) > indent(line.text) || text.trim_start().starts_with("- ");
        let block = tail.split_inclusive('\n').skip(1).take_while(is_below).map(str::len).sum::<usize>();
        return tail.get(rest.len()..=rest.len() + block).unwrap_or("");
    } else {
        rest.find([',', '}', '#', '&']).or(Some(rest.len()))
    };
    &tail[..length.unwrap_or(tail.len())]
}
