//! The Rust source of the messages.

use super::catalogue::{Entry, Template};

/// The last word of a value's name gives its type.
fn type_of(value: &str) -> &'static str {
    match value.rsplit('_').next() {
        Some("digit") => "board::Digit",
        Some("digits") => "board::DigitSet",
        Some("cell") => "board::Cell",
        Some("cells") => "board::CellSet",
        Some("house") => "board::House",
        Some("houses") => "Vec<board::House>",
        Some("count" | "number") => "usize",
        _ => "super::Text",
    }
}

fn item((id, message): (usize, &Entry)) -> String {
    let (name, values, doc) = (&message.name, message.values(), message.english.join(" / "));
    let fields: String = values.iter().map(|value| format!("pub(crate) {value}: {},", type_of(value))).collect();
    let (signature, text) = match values.is_empty() {
        true => ("const fn text(self)", format!("Plain({id})")),
        false => {
            let values: String = values.iter().map(|value| format!("Into::into(self.{value}),")).collect();
            ("fn text(self)", format!("message({id}, [{values}])"))
        }
    };
    let body = if fields.is_empty() { ";".to_owned() } else { format!("{{ {fields} }}") };
    let context = &message.context;
    format!(
        "#[doc = {doc:?}] #[doc = \"\"] #[doc = {context:?}] pub(crate) struct {name} {body}
        impl {name} {{ pub(crate) {signature} -> super::Text {{ super::Text::{text} }} }}\n"
    )
}

pub(crate) fn source(template: &Template) -> String {
    template.0.iter().enumerate().filter(|(_, message)| !message.is_for_site()).map(item).collect()
}
