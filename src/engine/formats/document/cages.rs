//! A document's list of cages.

use super::rules::{is_on, text};
use super::{Element, cell};
use crate::engine::formats::cages::ListedCage;
use crate::engine::formats::stated::Rule;
use crate::engine::formats::{Variant, regions, variant};
use crate::language::text;

const SUMS: &[&str] = &["value", "sum", "total", "target", "clue", "cagesum", "cagetotal"];
const CELLS: &[&str] = &["cells", "cell", "indices", "squares", "positions", "coords", "coordinates"];
/// A board has no room for more.
const MAX_CAGES: usize = 81;

/// SudokuPad keeps settings in cages whose value is `title: …` or `rules: …`, and rows and columns in hidden ones.
pub(super) fn is_metadata(cage: &Element) -> bool {
    text(cage, "type") == "rowcol" || text(cage, "value").contains(':') || !is_on(cage)
}

/// How a cage gives one of its cells.
#[derive(Clone, Copy)]
enum Place {
    /// `r1c2`, which counts from 1.
    Name([usize; 2]),
    Pair([usize; 2]),
    Index(usize),
}

/// The rule of these cages, which are fields of `parent`.
pub(super) fn rule(cages: &[&Element], parent: &Element) -> Rule {
    let unreadable = Rule::Name(Variant::Killer);
    if cages.iter().any(|cage| text(cage, "unique") == "false" || !matches!(text(cage, "operator"), "" | "+")) {
        return Rule::Broken(Variant::Unnamed.into());
    }
    let all_places: Option<Vec<Vec<Place>>> = cages.iter().map(|cage| places(cage.field(CELLS)?)).collect();
    let Some(all_places) = all_places.filter(|_| cages.len() <= MAX_CAGES) else { return unreadable };
    let sum = |cage: &&Element| cage.field(SUMS)?.number().filter(|&sum| sum > 0);
    let Some(sums) = cages.iter().map(sum).collect::<Option<Vec<usize>>>() else {
        return Rule::Broken(text!(ReadCageWithoutSum).into());
    };
    let all = all_places.concat();
    let size =
        super::rules::other_size(parent).unwrap_or(if matches!(all.len(), 16 | 36) { all.len().isqrt() } else { 9 });
    let is_column_first = ["kind", "version"].iter().any(|key| parent.field(&[key]).is_some_and(names_ipuz));
    let reading = |base: usize| {
        let place = |place: &Place| match *place {
            Place::Name([row, column]) => Some([row.checked_sub(1)?, column.checked_sub(1)?]),
            Place::Pair([column, row]) if is_column_first => Some([row.checked_sub(base)?, column.checked_sub(base)?]),
            Place::Pair([row, column]) => Some([row.checked_sub(base)?, column.checked_sub(base)?]),
            Place::Index(index) => index.checked_sub(base).map(|index| [index / size, index % size]),
        };
        let cage = |(&sum, places): (&usize, &Vec<Place>)| {
            Some(ListedCage { sum, places: places.iter().map(place).collect::<Option<_>>()? })
        };
        sums.iter().zip(&all_places).map(cage).collect::<Option<Vec<_>>>()
    };
    // Bare numbers may count from 0 or from 1.
    let bases = if all.iter().all(|place| matches!(place, Place::Name(_))) { 0..1 } else { 0..2 };
    let readings: Vec<_> = bases.filter_map(reading).collect();
    if readings.is_empty() { unreadable } else { Rule::Cages(readings) }
}

fn names_ipuz(field: &Element) -> bool {
    field.texts().iter().any(|text| text.contains("ipuz.org"))
}

fn places(cells: &Element) -> Option<Vec<Place>> {
    let of_text = |text: &str| match (cell::place_in(&variant::key(text)), &regions::numbers(&[text])[..]) {
        (Some(name), _) => Some(Place::Name(name)),
        (None, &[row, column]) => Some(Place::Pair([row, column])),
        (None, _) => text.trim().parse().ok().map(Place::Index),
    };
    let of_element = |cell: &Element| match (cell.text(), cell.items()) {
        (Some(text), _) => of_text(text),
        (_, Some([row, column])) => Some(Place::Pair([row.number()?, column.number()?])),
        _ => cell::CellFields::of(cell)?.place().map(Place::Pair),
    };
    match cells.text() {
        Some(list) => {
            list.split([' ', ',', ';']).filter(|word| !word.is_empty()).take(MAX_CAGES).map(of_text).collect()
        }
        None => cells.children().iter().take(MAX_CAGES).map(of_element).collect(),
    }
}
