//! The fields of a document that make its board a variant, or one of another size.

use super::cell;
use super::element::Element;
use crate::engine::formats::problem::Problem;
use crate::engine::formats::regions;
use crate::engine::formats::variant::{self, Variant};

/// The variant whose rule this field of `parent` switches on.
pub(super) fn variant(field: &Element, parent: &Element) -> Option<Variant> {
    let key = &*field.name;
    if variant::is_regions_key(key) {
        return regions::are_irregular(&field.texts()).then_some(Variant::JIGSAW);
    }
    if variant::is_kind_key(key) {
        return field.texts().into_iter().find_map(Variant::named_in);
    }
    match Variant::of_key(key) {
        Some(_) if key == "cages" && field.children().iter().all(is_metadata) && field.items().is_some() => None,
        Some(variant) => is_on(field).then_some(variant),
        None => field.items()?.iter().any(|item| is_drawn(item, parent)).then(|| Variant::of_marked_cells(key)),
    }
}

pub(super) fn is_on(rule: &Element) -> bool {
    let switch = rule.field(&["enabled", "active"]).unwrap_or(rule);
    switch.any(&mut |part| part.text().is_some_and(|text| !variant::is_off(text)))
}

/// SudokuPad keeps its title, rules and solution in cages without cells, and its rows and columns in hidden ones.
fn is_metadata(cage: &Element) -> bool {
    let text = |name| cage.field(&[name]).and_then(Element::text).unwrap_or("");
    let has_cells = cage.field(&["cells"]).is_some_and(|cells| !cells.children().is_empty());
    text("type") == "rowcol" || (!has_cells && text("value").contains(':'))
}

/// A line or a shape on the board. What it means is told only in words, but a classic puzzle has none.
fn is_drawn(item: &Element, parent: &Element) -> bool {
    let names_cells = |cells: &Element| cells.texts().iter().any(|it| cell::place_in(&variant::key(it)).is_some());
    // It has a key for each kind of rule. A far larger object would take quadratic time to search.
    let is_f_puzzles = || parent.fields().len() < 100 && parent.field(&["size"]).and(parent.field(&["grid"])).is_some();
    item.field(&["waypoints"]).is_some()
        || (item.field(&["center"]).is_some() && item.field(&["width", "text"]).is_some())
        || (item.field(&["cells", "cell", "lines"]).is_some_and(names_cells) && is_f_puzzles())
}

/// The size that an object gives for its board, unless that is 9.
pub(super) fn other_size(parent: &Element) -> Option<Problem> {
    let side = parent.field(&["gridsize", "size", "order"])?.number()?;
    (side != 9 && (4..=36).contains(&side)).then(|| Problem::of_side(side))
}
