//! HTML tables, whose cells are set apart by tags and not by lines.

use super::{Parsed, TextLine, flat, lines, split};

/// An HTML table up to its end tag, and how many bytes that is.
pub(super) fn table(start: TextLine) -> Option<(Vec<Parsed>, usize)> {
    let name = |tag: &str| tag.split([' ', '>', '\n']).next().unwrap_or("").to_ascii_lowercase();
    let body = start.tail.split_at_checked(6).filter(|(tag, _)| tag.eq_ignore_ascii_case("<table"))?.1;
    let (mut rows, mut length, mut number) = (Vec::<(usize, String)>::new(), "<table".len() - 1, start.number);
    for tag in body.split('<').take_while(|tag| !name(tag).trim_start_matches('/').starts_with("table")) {
        let (attributes, content) = tag.split_once('>').unwrap_or((tag, ""));
        let value = attributes.split_once("value=").and_then(|(_, value)| split::tokens(value).first().copied());
        match (name(tag).as_str(), rows.last_mut()) {
            ("tr", _) => rows.push((number, String::new())),
            ("td" | "th", Some((_, row))) => row.push('|'),

            _ => {}
        }
        if let Some((_, row)) = rows.last_mut() {
            row.push_str(value.filter(|value| value.len() == 1).unwrap_or(""));
            row.push_str(content.replace("&nbsp;", "").replace("&#160;", "").trim());
        }
        (length, number) = (length + 1 + tag.len(), number + tag.matches('\n').count());
    }
    rows.iter_mut().for_each(|(_, row)| row.push('|'));
    let mut lines: Vec<_> = rows.iter().map(|(number, text)| TextLine { number: *number, text, tail: text }).collect();
    let is_heading = |line: &TextLine| lines::is_column_labels(line.text) || line.text.contains(lines::is_letter);
    let headings = lines.iter().take(lines.len().saturating_sub(9)).take_while(|line| is_heading(line)).count();
    lines.drain(..headings);
    // Any other table is a page's layout, and is read line by line.
    let is_board = lines.len() >= 4 && lines.iter().all(|line| line.text.matches('|').count() > 4);
    is_board.then(|| (flat::boards_of_rows(&lines), length))
}
