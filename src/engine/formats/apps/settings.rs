//! `key: value` settings that make a file's board a variant, in YAML and in code or JSON that no parser takes.
//!
//! Almost any text is valid YAML, so this looks for the keys alone, and the free-form readers find the board.

use crate::engine::formats::stated::{self, Rule};
use crate::engine::formats::{BoardError, Collector, TextLine, Variant, has_one_solution, lines, scanner, variant};

/// No more of a value is needed: 81 pairs of row and column fit.
const MAX_VALUE_BYTES: usize = 1500;

/// Reads the file if it has a variant's rule switched on. Says whether it has.
pub(in crate::engine::formats) fn read(first: TextLine, collector: &mut Collector) -> bool {
    let (mut rules, mut place) = (Vec::new(), None);
    for line in first.onwards().filter(|line| !line.is_comment()) {
        let found = rules_in(line);
        if let Some(variant) = stated::unplayable(&found) {
            collector.add(line, Err(BoardError::new(line, variant)));
            return true;
        }
        place = place.or(found.iter().any(|rule| !matches!(rule, Rule::Unknown)).then_some(line));
        rules.extend(found);
    }
    let Some(place) = place else { return false };
    let mut boards = scanner::boards_in(first.tail, first.number, &mut collector.unpacker);
    let count = boards.iter().flatten().count();
    if count == 1 {
        // Lists of cells look like boards that failed.
        boards.retain(Result::is_ok);
    } else {
        // Nothing says which map is whose, but the scanner has paired those that are drawn.
        rules.iter_mut().filter(|it| matches!(it, Rule::Regions(_))).for_each(|it| *it = Rule::Name(Variant::Jigsaw));
    }
    for board in boards {
        // Among several, one that its givens settle needs no further rule.
        let board = board.and_then(|board| match count > 1 && has_one_solution(&board.position.puzzle()) {
            true => Ok(board),
            false => stated::apply(board, &rules).map_err(|problem| BoardError::new(place, problem)),
        });
        collector.add(place, board.map(|board| vec![board]));
    }
    collector.count() > 0
}

fn rules_in(line: TextLine) -> Vec<Rule> {
    let mut start = 0;
    let settings = line.text.match_indices([':', '=']).filter_map(|(at, _)| {
        let name = line.text[std::mem::replace(&mut start, at + 1)..at].rsplit(['{', ',']).next()?;
        let name = name.trim_start_matches([' ', '\t', '-']).trim_matches([' ', '\t', '"', '\'']);
        let is_key = name.bytes().all(|byte| byte.is_ascii_alphabetic() || b"_-+".contains(&byte));
        is_key.then(|| rules(&variant::key(name), line, at + 1))
    });
    settings.flatten().collect()
}

fn rules(key: &str, line: TextLine, start: usize) -> Vec<Rule> {
    if Variant::of_key(key).is_none() && !variant::is_regions_key(key) && !variant::is_kind_key(key) {
        return Vec::new();
    }
    let value = value(line, start);
    let parts: Vec<&str> = value.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty()).collect();
    if variant::is_regions_key(key) {
        let is_classic = |rule: &Rule| matches!(rule, Rule::Regions(maps) if maps.iter().all(|map| map.is_classic()));
        Rule::of_regions(&[parts]).filter(|rule| !is_classic(rule)).into_iter().collect()
    } else if variant::is_kind_key(key) {
        // A key inside the value is judged in its own turn, since it may be switched off.
        let items = value.split([',', '\n']).filter(|item| !item.contains(": ") && !item.contains("\":"));
        let items = items.map(|item| item.trim_matches(|it: char| !it.is_alphanumeric()));
        let is_unknown = matches!(key, "constraints" | "variants") && items.clone().any(variant::is_unknown_name);
        items.flat_map(Rule::all_in).chain(is_unknown.then_some(Rule::Unknown)).collect()
    } else {
        // After any other word, a board or a sentence shows that the key was only a title.
        let is_on = ["true", "yes", "on", "1"].iter().any(|on| value.trim().eq_ignore_ascii_case(on));
        let is_data = value.starts_with('\n') || value.trim_start().starts_with(['[', '{']);
        let is_set = is_on || (is_data && !parts.iter().all(|part| variant::is_off(part)));
        Rule::of_key(key, is_on).filter(|_| is_set).into_iter().collect()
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
