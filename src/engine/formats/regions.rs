//! Maps that say which region each cell is in. Any map but boxes makes a jigsaw.

use std::sync::LazyLock;

use super::{RawBoard, TextLine};
use crate::engine::board::{Cell, Digit, Grid, Position, Puzzle, Rules, RulesError, size_with};

/// The regions of a map, or why they cannot be played.
pub(super) type RegionMap = Result<Rules, RulesError>;

/// The rules of a board that states none, shared by all such boards. A 5x5 or a 7x7 has no boxes, so its rows stand
/// in until its map is read.
pub(super) fn usual(size: usize) -> Option<&'static Rules> {
    static SMALL: LazyLock<Vec<Rules>> =
        LazyLock::new(|| (4..9).flat_map(|size| Rules::of_size(size).or_else(|_| boxes(size, 1))).collect());
    if size == 9 { Some(Rules::classic()) } else { SMALL.get(size.checked_sub(4)?) }
}

/// Boxes that are this many rows high. The height must divide the size.
pub(super) fn boxes(size: usize, height: usize) -> RegionMap {
    let label = |at: usize| (at / size / height * height + at % size / (size / height)) as u8;
    Rules::with_regions(&(0..size * size).map(label).collect::<Vec<_>>())
}

/// The map that a grid of digits is, if it is one.
pub(super) fn drawn_in(position: &Position) -> Option<RegionMap> {
    let (size, numbers) = (position.rules.size(), position.givens.numbers());
    // Nearly every puzzle of a collection ends here.
    if numbers.iter().filter(|&&number| number == 0).count() > 81 - size * size + 2 * size {
        return None;
    }
    let labels = position.rules.cells_of(&position.givens);
    is_drawn(&labels).then(|| Rules::with_regions(&labels))
}

/// Whether the symbols lie in patches of about a region's size, as no Sudoku's digits do. A typo does not change that.
fn is_drawn(symbols: &[u8]) -> bool {
    let Ok(size) = size_with(symbols.len()) else { return false };
    let across = (1..symbols.len()).filter(|at| at % size != 0).map(|at| (at - 1, at));
    let neighbours = across.chain((size..symbols.len()).map(|at| (at - size, at)));
    let mut joined: Vec<u8> = neighbours.filter(|&(a, b)| symbols[a] == symbols[b]).map(|it| symbols[it.0]).collect();
    let is_spread = |symbol: &u8| symbols.iter().filter(|&other| other == symbol).count() <= 2 * size;
    let joins = joined.len();
    joined.sort_unstable();
    joined.dedup();
    // A list that repeats one word has its letters in stripes.
    let is_striped = symbols[size..] == symbols[..symbols.len() - size];
    !is_striped && joins >= size * (size - 2) && joined.len() + 1 >= size && joined.iter().all(is_spread)
}

/// A map of letters as the same map in digits, which the collector tells from a puzzle.
pub(super) fn lettered(letters: &[u8]) -> Option<RawBoard> {
    let rules =
        usual(size_with(letters.len()).ok()?).filter(|_| letters[0].is_ascii_alphabetic() && is_drawn(letters))?;
    let mut map = Grid::EMPTY;
    for (cell, label) in rules.cells().iter().zip(numbered(letters)) {
        map.set(cell, Digit::new(label.min(9)));
    }
    Some(RawBoard::new(Puzzle { rules: rules.clone(), givens: map }))
}

/// Each label as a number from 0, in the order in which they first come.
fn numbered<Label: PartialEq>(labels: &[Label]) -> Vec<u8> {
    let mut seen = Vec::new();
    let number = |label| {
        let number = seen.iter().position(|&known| known == label).unwrap_or(seen.len());
        seen.extend((number == seen.len()).then_some(label));
        number as u8
    };
    labels.iter().map(number).collect()
}

/// A map in letters, on this line or on one for each row, and its last line. There is no board if a cell or a row
/// is missing or left over.
pub(super) fn lettered_rows(first: TextLine<'_>) -> Option<(Option<RawBoard>, TextLine<'_>)> {
    let letters = |line: TextLine| {
        let row = line.text.bytes().filter(|byte| !b" \t,;|".contains(byte));
        let is_row = (4..=2 * 81).contains(&line.text.len()) && row.clone().all(|byte| byte.is_ascii_alphabetic());
        is_row.then(|| row.collect::<Vec<u8>>())
    };
    let top = letters(first)?;
    if top.len() > 10 {
        return Some((Some(lettered(&top)?), first));
    }
    let is_near = |row: &Vec<u8>| row.len().abs_diff(top.len()) <= 1;
    let rows: Vec<Vec<u8>> = first.onwards().map_while(|line| letters(line).filter(is_near)).take(9).collect();
    let last = |count: usize| first.onwards().take(count).last().unwrap_or(first);
    let square = rows.get(..top.len()).filter(|rows| rows.iter().all(|row| row.len() == top.len()));
    if let Some(map) = square.and_then(|rows| lettered(&rows.concat())) {
        return Some((Some(map), last(top.len())));
    }
    // A title may be as long as a row. The map is then found from the next line.
    let has_runs = |row: &Vec<u8>| 3 * row.windows(2).filter(|pair| pair[0] == pair[1]).count() >= row.len();
    let is_map = rows.len() >= 4 && has_runs(&top) && 2 * rows.iter().filter(|it| has_runs(it)).count() > rows.len();
    (is_map && numbered(&rows.concat()).contains(&3)).then(|| (None, last(rows.len())))
}

/// The numbers in these values. `r1c2`, `[1, 2]` and `12` all come down to theirs.
pub(super) fn numbers(values: &[&str]) -> Vec<usize> {
    let runs = values.iter().flat_map(|value| value.split(|it: char| !it.is_ascii_digit()));
    runs.filter_map(|run| run.parse::<u8>().ok().map(usize::from)).collect()
}

/// The ways to take a file's regions, which has a label for each cell or a list of cells for each region. Pairs of
/// numbers may put the row or the column first. `groups` are the values, as far as the file groups them.
pub(super) fn listed(groups: &[Vec<&str>]) -> Vec<RegionMap> {
    let values = groups.concat();
    let as_labels = |labels: Vec<u8>| {
        let size = size_with(labels.len()).ok()?;
        labels.iter().all(|&label| usize::from(label) < size + 2).then(|| vec![Rules::with_regions(&labels)])
    };
    let symbols = values.iter().flat_map(|value| value.chars()).filter(|it| it.is_alphanumeric()).take(82);
    (as_labels(numbered(&values[..values.len().min(82)])))
        .or_else(|| of_places(groups, &numbers(&values)))
        .or_else(|| as_labels(numbered(&symbols.collect::<Vec<_>>())))
        .unwrap_or_default()
}

fn of_places(groups: &[Vec<&str>], all: &[usize]) -> Option<Vec<RegionMap>> {
    let (each, size) = [1, 2].into_iter().find_map(|each| Some((each, size_with(all.len() / each).ok()?)))?;
    let base = all.iter().copied().min()?;
    let regions: Vec<Vec<usize>> = match groups.len() == size {
        true => groups.iter().map(|group| numbers(group)).collect(),
        false => all.chunks(each * size).map(<[usize]>::to_vec).collect(),
    };
    let mut labels = vec![None; size * size];
    for (label, region) in (0..).zip(&regions) {
        for place in region.chunks(each) {
            *labels.get_mut(place.iter().fold(0, |index, number| index * size + number - base))? = Some(label);
        }
    }
    let map = Rules::with_regions(&labels.into_iter().collect::<Option<Vec<u8>>>()?);
    let turned = map.as_ref().ok().filter(|_| each == 2).map(|rules| Ok(transposed(rules)));
    Some([map].into_iter().chain(turned).collect())
}

fn transposed(rules: &Rules) -> Rules {
    rules.moved(|cell| Cell::meeting(cell.column(), cell.row()))
}
