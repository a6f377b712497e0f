//! The placeholders in a message's wording: `{house}`, `{House}` with a capital, or `{house:form}`.

use std::ops::Range;

pub(crate) struct Placeholder<'a> {
    /// With its braces.
    pub(crate) range: Range<usize>,
    /// In lower case.
    pub(crate) name: String,
    pub(crate) is_capital: bool,
    pub(crate) form: Option<&'a str>,
}

pub(crate) fn placeholders(wording: &str) -> impl Iterator<Item = Placeholder<'_>> {
    wording.match_indices('{').map(|(start, _)| {
        let inside = wording[start + 1..].split_once('}').map_or("", |(inside, _)| inside);
        let (name, form) = inside.split_once(':').map_or((inside, None), |(name, form)| (name, Some(form)));
        let is_capital = name.starts_with(char::is_uppercase);
        Placeholder { range: start..start + inside.len() + 2, name: name.to_lowercase(), is_capital, form }
    })
}

/// The wording with each value's index in place of its name, and a `^` for a capital: `{^0:form}`. `None` if it has a
/// placeholder that is not among the values, or a character that the compiled catalogue keeps for itself.
pub(crate) fn compile(wording: &str, values: &[String]) -> Option<String> {
    let (mut compiled, mut done) = (String::new(), 0);
    for Placeholder { range, name, is_capital, form } in placeholders(wording) {
        let index = values.iter().position(|value| *value == name)?;
        let (capital, form) = (if is_capital { "^" } else { "" }, form.map(|form| format!(":{form}")));
        compiled += &format!("{}{{{capital}{index}{}}}", wording.get(done..range.start)?, form.unwrap_or_default());
        done = range.end;
    }
    Some(compiled + &wording[done..]).filter(|compiled| !compiled.contains(['\n', '\t']))
}
