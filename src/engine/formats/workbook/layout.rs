//! A sheet to lines of text. Boards may stand anywhere on it, side by side or beside notes, which lines cannot show.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use crate::engine::formats::values;

/// The text of each filled cell, by row and column.
pub(super) type SheetCells = BTreeMap<(u32, u32), String>;

/// Each group of columns that could hold a board, one below the other, and then the rest of the sheet.
pub(super) fn text(cells: &SheetCells) -> String {
    let height = cells.keys().next_back().map_or(0, |(row, _)| row + 1);
    let (groups, mut lines) = (column_groups(cells), Vec::new());
    let grouped: BTreeSet<u32> = groups.iter().cloned().flatten().collect();
    for columns in &groups {
        let fields = |row| columns.clone().map(move |column| cells.get(&(row, column)).map_or("", String::as_str));
        let has_cell = |row: &u32| fields(*row).any(|text| !text.is_empty() && values::is_cell(text));
        let filled: Vec<u32> = (0..height).filter(has_cell).collect();
        // A sheet does not keep an empty last row.
        let is_short = filled.len() >= 6 && filled.ends_with(&[height - 1]) && (height < 9 || !has_cell(&(height - 9)));
        let line = |row| fields(row).map(|text| text.replace(['\n', '\t'], " ")).collect::<Vec<_>>().join("\t");
        lines.extend((0..height + u32::from(is_short)).map(line).chain(["#".to_owned()]));
    }
    for row in 0..height {
        let rest = cells.range((row, 0)..(row + 1, 0)).filter(|((_, it), _)| !grouped.contains(it));
        let fields: Vec<&str> = rest.map(|(_, text)| text.as_str()).collect();
        let line = fields.join(if fields.iter().any(|text| text.contains('\n')) { "\n" } else { "\t" });
        // A few numbers beside a board are its sums or counts.
        let is_kept = groups.is_empty() || line.len() > 60 || line.contains(char::is_alphabetic);
        lines.extend(is_kept.then_some(line));
    }
    lines.join("\n") + "\n"
}

/// The columns with single digits or blanks' symbols, parted at an empty one wherever a board is complete before it.
fn column_groups(cells: &SheetCells) -> Vec<RangeInclusive<u32>> {
    let used: BTreeSet<u32> = cells.iter().filter(|(_, text)| values::is_cell(text)).map(|((_, it), _)| *it).collect();
    let mut groups: Vec<(u32, u32)> = Vec::new();
    for column in used {
        match groups.last_mut() {
            Some((first, last)) if column == *last + 1 || (column == *last + 2 && *last < *first + 8) => *last = column,
            _ => groups.push((column, column)),
        }
    }
    // A board may have an empty column at either edge.
    let widened = |(first, last): (u32, u32)| match last - first + 1 {
        7 | 8 => first.saturating_sub(1)..=last + 1,

        _ => first..=last,
    };
    groups.into_iter().filter(|(first, last)| last - first >= 3).map(widened).collect()
}
