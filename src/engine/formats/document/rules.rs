//! The fields of a document that state its board's rules or its size.

use super::{Element, cages, cell};
use crate::engine::formats::stated::Rule;
use crate::engine::formats::{Variant, regions, variant};

/// The rules that this field of `parent` switches on.
pub(super) fn of(field: &Element, parent: &Element) -> Vec<Rule> {
    let key = &*field.name;
    let has_own_boxes = || parent.fields().iter().take(200).any(|it| variant::is_regions_key(&it.name) && is_on(it));
    let rule = match field.items() {
        // ipuz's `zones` stand beside the boxes, unless those are switched off.
        _ if key == "zones" && text(parent, "boxes") != "false" => match Rule::of_regions(&groups(field)) {
            Some(Rule::Regions(maps)) if maps.iter().any(|map| map.has_usual_boxes()) => None,
            zones => zones.map(|_| houses(field)),
        },
        _ if variant::is_regions_key(key) => Rule::of_regions(&groups(field)),
        Some(items) if key.trim_end_matches('s').ends_with("cage") => return of_cages(items, parent),
        _ if variant::is_kind_key(key) => return of_kind(field, parent),
        None if key == "boxes" => {
            (field.text() == Some("false") && !has_own_boxes()).then_some(Rule::Name(Variant::NoBoxes))
        }
        Some(_) if matches!(key, "extra" | "extrahouses") && names_cells(field) => Some(houses(field)),
        _ => match Variant::of_key(key) {
            Some(_) if !is_on(field) => None,
            Some(variant) => of_variant(field, parent, variant),
            None => of_unknown(field, parent),
        },
    };
    rule.into_iter().collect()
}

fn of_cages(items: &[Element], parent: &Element) -> Vec<Rule> {
    let (metadata, real): (Vec<&Element>, Vec<&Element>) = items.iter().partition(|cage| cages::is_metadata(cage));
    let settings = metadata.into_iter().filter_map(|cage| text(cage, "value").split_once(':'));
    let rules = settings.flat_map(|(key, value)| of_setting(&variant::key(key), value));
    rules.chain((!real.is_empty()).then(|| cages::rule(&real, parent))).collect()
}

/// For a key that names a variant, and may hold its cells.
fn of_variant(field: &Element, parent: &Element, variant: Variant) -> Option<Rule> {
    let is_flag = field.text().is_some_and(|text| text.len() <= "true".len());
    match variant {
        Variant::ExtraRegions if !is_flag => Some(houses(field)),
        Variant::Killer if field.children().iter().any(|it| it.field(&["cells"]).is_some()) => {
            Some(cages::rule(&field.children().iter().collect::<Vec<_>>(), parent))
        }
        Variant::Jigsaw => Rule::of_regions(&groups(field)).or(Some(Rule::Name(variant))),
        _ => Rule::of_key(&field.name, is_flag),
    }
}

fn of_kind(field: &Element, parent: &Element) -> Vec<Rule> {
    let mut rules: Vec<Rule> = field.texts().into_iter().flat_map(|text| of_setting(&field.name, text)).collect();
    // Further fields may narrow a name down, as to one of the diagonals.
    if parent.field(&["cells", "direction"]).is_some() || field.any(&mut |part| !part.fields().is_empty()) {
        let as_mention = |rule| if let Rule::Name(variant) = rule { Rule::Mention(variant) } else { rule };
        rules = rules.into_iter().map(as_mention).collect();
    }
    let mut names = field.items().unwrap_or_default().iter().map(|it| it.text().unwrap_or_else(|| text(it, "type")));
    let is_list = matches!(&*field.name, "constraints" | "variants" | "rules");
    rules.extend((is_list && names.any(variant::is_unknown_name)).then_some(Rule::Unknown));
    rules
}

fn of_setting(key: &str, value: &str) -> Vec<Rule> {
    if !variant::is_kind_key(key) {
        return Rule::of_key(key, true).filter(|_| !variant::is_off(value)).into_iter().collect();
    }
    let mut rules = Rule::all_in(value);
    let remark = key.contains("rule").then(|| variant::remark_on_rules(value)).flatten();
    rules.extend(remark.map(|remark| Rule::Unclear(Some(remark))));
    rules
}

/// For a key that names no variant. f-puzzles has one for each kind of rule.
fn of_unknown(field: &Element, parent: &Element) -> Option<Rule> {
    let key = &*field.name;
    let is_f_puzzles = || parent.field(&["size"]).and(parent.field(&["grid"])).is_some();
    if field.text() == Some("true") && is_f_puzzles() {
        return Some(if key.starts_with("anti") { Rule::Name(Variant::Unnamed) } else { Rule::Unclear(None) });
    }
    // What a line or a shape on the board means is told only in words, but a classic puzzle has none.
    let is_drawn = |item: &Element| {
        item.field(&["waypoints"]).is_some()
            || (item.field(&["center"]).is_some() && item.field(&["width", "text"]).is_some())
            || (item.field(&["cells", "cell", "lines"]).is_some_and(names_cells) && is_f_puzzles())
    };
    let is_rule = field.items()?.iter().any(is_drawn) || (key == "negative" && is_on(field) && is_f_puzzles());
    is_rule.then_some(Rule::Name(match key {
        "odd" | "even" => Variant::OddEven,
        "difference" | "ratio" => Variant::Kropki,
        _ => Variant::Unnamed,
    }))
}

/// The values of each item of a list of regions.
fn groups(field: &Element) -> Vec<Vec<&str>> {
    let groups = field.children().iter().map(|region| region.field(&["cells"]).unwrap_or(region).texts());
    groups.chain(field.text().map(|text| vec![text])).collect()
}

fn houses(field: &Element) -> Rule {
    let is_one = field.field(&["cells"]).is_some() || field.children().iter().all(|it| it.text().is_some());
    let groups = if is_one { vec![field.field(&["cells"]).unwrap_or(field).texts()] } else { groups(field) };
    let are_names = groups.iter().flatten().all(|name| name.starts_with(['r', 'R']));
    Rule::Houses { numbers: groups.iter().map(|group| regions::numbers(group)).collect(), are_names }
}

pub(super) fn is_on(rule: &Element) -> bool {
    let switch = rule.field(&["enabled", "active"]).unwrap_or(rule);
    switch.any(&mut |part| part.text().is_some_and(|text| !variant::is_off(text)))
}

pub(super) fn text<'a>(object: &'a Element, name: &str) -> &'a str {
    object.field(&[name]).and_then(Element::text).unwrap_or("")
}

fn names_cells(cells: &Element) -> bool {
    cells.texts().iter().any(|it| cell::place_in(&variant::key(it)).is_some())
}

/// The size that an object gives for its board, unless that is 9.
pub(super) fn other_size(parent: &Element) -> Option<usize> {
    parent.field(&["gridsize", "size", "order"])?.number().filter(|&side| side != 9 && (4..=36).contains(&side))
}
