//! JSON to a tree.

use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};
use jsonc_parser::{ast::Value as JsonValue, common::Ranged, errors::ParseErrorKind};

use super::element::{Contents, Element, MAX_ELEMENTS, ParseFailure, ParsedTree, SourcePos};
use crate::engine::formats::{problem::MAX_DEPTH, variant};

/// The value from byte `start` on. Objects that follow one another, as in JSON Lines, make a list.
pub(super) fn parse(text: &str, mut start: usize) -> ParsedTree {
    // The parser has no limit of its own, and each further value needs one of these.
    if text.bytes().filter(|byte| b",[{".contains(byte)).nth(MAX_ELEMENTS).is_some() {
        return Err(ParseFailure::TooLong);
    }
    // Without commas `0012` would be three numbers, and keys without quotes are SudokuPad's shortened form.
    let options =
        ParseOptions { allow_missing_commas: false, allow_loose_object_property_names: false, ..Default::default() };
    let (mut values, mut pos, mut end) = (Vec::new(), SourcePos::START, text.len());
    while start < text.len() {
        match parse_to_ast(&text[start..end], &CollectOptions::default(), &options) {
            Ok(parsed) => {
                let value = parsed.value.ok_or(ParseFailure::NoDocument)?;
                values.push(element(value, &mut |byte| pos.advance(text, start + byte), 1)?);
                (start, end) = (end, text.len());
            }
            Err(error) => match (error.kind(), start + error.range().start) {
                (ParseErrorKind::MultipleRootJsonValues, next) if text[next..].starts_with('{') => end = next,
                (ParseErrorKind::NestingDepthExceeded, _) => return Err(ParseFailure::TooDeep),
                (_, byte) if text.contains("\":") => return Err(ParseFailure::Syntax("JSON", pos.advance(text, byte))),
                _ => return Err(ParseFailure::NoDocument),
            },
        }
    }
    Ok(match <[Element; 1]>::try_from(values) {
        Ok([value]) => value,
        Err(values) => Element { name: "".into(), contents: Contents::List(values.into()), pos: SourcePos::START },
    })
}

/// `locate` gives the place in the file of a byte of the parsed text, and is asked in their order.
fn element(value: JsonValue, locate: &mut dyn FnMut(usize) -> SourcePos, depth: usize) -> ParsedTree {
    let pos = locate(value.start());
    let mut child = |value| element(value, locate, depth + 1);
    let contents = match value {
        JsonValue::Array(_) | JsonValue::Object(_) if depth > MAX_DEPTH => return Err(ParseFailure::TooDeep),
        JsonValue::Array(list) => Contents::List(list.elements.into_iter().map(child).collect::<Result<_, _>>()?),
        JsonValue::Object(object) => {
            let named = |name: &str, value| Element { name: variant::key(name).into(), ..value };
            let fields = object.properties.into_iter().map(|it| Ok(named(it.name.as_str(), child(it.value)?)));
            Contents::Fields(fields.collect::<Result<_, _>>()?)
        }
        JsonValue::StringLit(string) => Contents::Text(string.value.into()),
        JsonValue::NumberLit(number) => Contents::Text(number.value.trim_end_matches(".0").into()),
        JsonValue::BooleanLit(flag) => Contents::Text(flag.value.to_string().into()),
        JsonValue::NullKeyword(_) => Contents::Text("".into()),
    };
    Ok(Element { name: "".into(), contents, pos })
}
