//! A [`Puzzle`]'s own one-line text among other text. The page links this file, so it uses none of the readers.
//!
//! The text of a small board with no further rules is only digits, and so is a classic board that was cut short.

use crate::engine::board::{Grid, Puzzle, Rules, RulesError, size_with};

/// Starts the line above a grid that is not classic: `# Nonet rules: 6x6-x`.
pub(super) const RULES_LINE: &str = "# Nonet rules: ";

/// The puzzle's text, with its boxes spelt out if it could otherwise pass for something else.
pub(super) fn write(puzzle: &Puzzle) -> String {
    let mut text = puzzle.to_string();
    if text.len() < 81 && !text.contains('-') && !is_whole(puzzle) {
        text.push_str("-j");
        text.extend(puzzle.rules.region_map().into_iter().map(|region| char::from(b'0' + region)));
    }
    text
}

/// The puzzle that starts the text, if rules follow its cells; and how many bytes it takes.
pub(super) fn with_rules(text: &str) -> Option<(Result<Puzzle, RulesError>, usize)> {
    let cells = text.bytes().take(82).take_while(|byte| byte.is_ascii_digit() || *byte == b'.').count();
    let rules = text[cells..].strip_prefix('-').filter(|_| size_with(cells).is_ok())?;
    // A rule is one letter, with or without data. A word, as in `-easy`, is a remark on a classic puzzle.
    let &[b'a'..=b'z' | b'X' | b'W', ref data @ ..] = rules.as_bytes() else { return None };
    if data.first().is_some_and(u8::is_ascii_lowercase) {
        return None;
    }
    let length = cells + 1 + rules.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'-').count();
    Some((text[..length].to_ascii_lowercase().parse(), length))
}

/// Whether a run of cells that makes this small puzzle was meant as one. It must not clash, and it must either be
/// impossible as the start of a classic board or have one solution.
pub(super) fn is_whole(puzzle: &Puzzle) -> bool {
    let mut as_classic = [0; 81];
    as_classic.iter_mut().zip(puzzle.cells()).for_each(|(cell, number)| *cell = number);
    let could_be_classic = Rules::classic().clashes(&Grid::from_numbers(as_classic)).is_empty();
    puzzle.rules.clashes(&puzzle.givens).is_empty()
        && (!could_be_classic || (puzzle.rules.size() <= 6 && solutions(&puzzle.rules, puzzle.givens) == 1))
}

/// 0, 1 or more. This is quick enough up to 6x6, and keeps the real solvers out of the page.
fn solutions(rules: &Rules, mut grid: Grid) -> usize {
    let candidates = rules.candidates(&grid);
    let Some(cell) = rules.empty_cells(&grid).iter().min_by_key(|&cell| candidates[cell].len()) else { return 1 };
    let mut count = 0;
    for digit in candidates[cell] {
        grid.set(cell, Some(digit));
        count += solutions(rules, grid);
        if count > 1 {
            break;
        }
    }
    count
}

/// With its line end.
pub(super) fn rules_line(rules: &Rules) -> String {
    let (size, text) = (rules.size(), Puzzle::empty(rules.clone()).to_string());
    format!("{RULES_LINE}{size}x{size}{}\n", text.trim_start_matches('0'))
}
