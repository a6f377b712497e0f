//! The fields of a document that make its board a variant, or one of another size.

use super::{Element, cell};
use crate::engine::formats::{Problem, Variant, regions, variant};
use crate::language::Text;

/// What a document says beyond the classic rules.
pub(super) enum ExtraRule {
    Variant(Variant),
    /// A remark on rules in words that name no variant.
    Words(Text),
}

impl ExtraRule {
    /// Of several, the lowest tells the player most.
    pub(super) fn vagueness(&self) -> u8 {
        match *self {
            Self::Words(_) => 2,
            Self::Variant(variant) => matches!(variant, Variant::Unnamed | Variant::NoBoxes).into(),
        }
    }
}

/// The rule that this field of `parent` switches on.
pub(super) fn of(field: &Element, parent: &Element) -> Option<ExtraRule> {
    let key = &*field.name;
    let has_own_boxes = || parent.field(&["zones"]).is_some_and(is_on);
    let variant = match field.items() {
        _ if variant::is_regions_key(key) => of_regions(field, parent),
        Some(cages) if key.trim_end_matches('s').ends_with("cage") && cages.iter().all(is_metadata) => {
            let settings = cages.iter().filter_map(|cage| text(cage, "value").split_once(':'));
            let rules = settings.filter_map(|(key, value)| of_setting(&variant::key(key), value));
            return rules.min_by_key(ExtraRule::vagueness);
        }
        _ if variant::is_kind_key(key) => {
            return field.texts().into_iter().filter_map(|text| of_setting(key, text)).min_by_key(ExtraRule::vagueness);
        }
        None if key == "boxes" => (field.text() == Some("false") && !has_own_boxes()).then_some(Variant::NoBoxes),
        _ if Variant::of_key(key).is_some() => Variant::of_key(key).filter(|_| is_on(field)),
        items => items?.iter().any(|item| is_drawn(item, parent)).then_some(match key {
            "odd" | "even" => Variant::OddEven,
            "difference" | "ratio" => Variant::Kropki,
            _ => Variant::Unnamed,
        }),
    };
    variant.map(ExtraRule::Variant)
}

fn of_setting(key: &str, value: &str) -> Option<ExtraRule> {
    if !variant::is_kind_key(key) {
        return Variant::of_key(key).filter(|_| !variant::is_off(value)).map(ExtraRule::Variant);
    }
    let words = || variant::remark_on_rules(value).filter(|_| key.contains("rule")).map(ExtraRule::Words);
    Variant::in_rules(value).map(ExtraRule::Variant).or_else(words)
}

/// ipuz's `zones` stand beside the boxes, unless those are switched off. Other regions replace them.
fn of_regions(field: &Element, parent: &Element) -> Option<Variant> {
    let regions = field.children().iter().flat_map(|region| region.field(&["cells"]).unwrap_or(region).texts());
    let is_extra = &*field.name == "zones" && text(parent, "boxes") != "false";
    let is_irregular = regions::are_irregular(&regions.chain(field.text()).collect::<Vec<_>>());
    is_irregular.then_some(if is_extra { Variant::ExtraRegions } else { Variant::Jigsaw })
}

pub(super) fn is_on(rule: &Element) -> bool {
    let switch = rule.field(&["enabled", "active"]).unwrap_or(rule);
    switch.any(&mut |part| part.text().is_some_and(|text| !variant::is_off(text)))
}

fn text<'a>(object: &'a Element, name: &str) -> &'a str {
    object.field(&[name]).and_then(Element::text).unwrap_or("")
}

/// SudokuPad keeps settings in cages whose value is `title: …` or `rules: …`, and rows and columns in hidden ones.
fn is_metadata(cage: &Element) -> bool {
    text(cage, "type") == "rowcol" || text(cage, "value").contains(':') || !is_on(cage)
}

/// A line or a shape on the board. What it means is told only in words, but a classic puzzle has none.
fn is_drawn(item: &Element, parent: &Element) -> bool {
    let names_cells = |cells: &Element| cells.texts().iter().any(|it| cell::place_in(&variant::key(it)).is_some());
    // f-puzzles has a key for each kind of rule.
    let is_f_puzzles = || parent.field(&["size"]).and(parent.field(&["grid"])).is_some();
    item.field(&["waypoints"]).is_some()
        || (item.field(&["center"]).is_some() && item.field(&["width", "text"]).is_some())
        || (item.field(&["cells", "cell", "lines"]).is_some_and(names_cells) && is_f_puzzles())
}

/// The size that an object gives for its board, unless that is 9.
pub(super) fn other_size(parent: &Element) -> Option<Problem> {
    let side = parent.field(&["gridsize", "size", "order"])?.number()?;
    (side != 9 && (4..=36).contains(&side)).then(|| Problem::of_side(side))
}
