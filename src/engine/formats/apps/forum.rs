//! The marks that forums put beside candidates to show a pattern: `*139`, `#56`, `7-9`, `a28`.

/// A board with fewer lists of candidates than this has typos, not marks.
const MIN_LISTS: usize = 12;

/// The cells of a candidate grid without their marks; None if they are no such grid, or have none.
///
/// A digit after `-` is one that the post is about to strike. It is kept, which can never make the position wrong.
pub(in crate::engine::formats) fn unmarked(cells: &[&str]) -> Option<Vec<String>> {
    let is_mark = |symbol: char| "*#-+^@%~$'=<>?".contains(symbol) || symbol.is_ascii_alphabetic();
    let is_list = |cell: &&&str| cell.len() > 1 && cell.bytes().filter(|it| matches!(it, b'1'..=b'9')).count() > 1;
    if cells.iter().filter(is_list).count() < MIN_LISTS || !cells.iter().any(|cell| cell.contains(is_mark)) {
        return None;
    }
    let digits = |cell: &&str| {
        // SudoCue's `u5` is a played digit.
        if cell.len() == 2 && cell.starts_with('u') {
            return Some((*cell).to_owned());
        }
        let mut digits: Vec<char> = cell.chars().filter(|&symbol| !is_mark(symbol)).collect();
        if digits.len() < cell.len() {
            digits.sort_unstable();
        }
        (!digits.is_empty()).then(|| digits.into_iter().collect())
    };
    cells.iter().map(digits).collect()
}
