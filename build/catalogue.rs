//! The English template and its translations, as gettext keeps them.

use std::collections::BTreeMap;
use std::path::Path;

use polib::message::MessageView;

use super::pattern;

/// Every message, in English. A message's place in it is its id.
pub(crate) struct Template(pub(crate) Vec<Entry>);

/// By the names of the messages.
#[derive(Default)]
pub(crate) struct Translation(pub(crate) BTreeMap<String, Entry>);

pub(crate) struct Entry {
    /// Its `msgctxt`.
    pub(crate) name: String,
    /// What a translator is told about it.
    pub(crate) context: String,
    /// One wording, or a singular and a plural.
    pub(crate) english: Vec<String>,
    /// One wording for each plural form. Empty if any is missing or marked as needing work.
    pub(crate) translated: Vec<String>,
}

impl Entry {
    fn of(message: &dyn MessageView) -> Self {
        let translated = match message.msgstr_plural() {
            _ if message.is_fuzzy() || !message.is_translated() => Vec::new(),
            Ok(forms) => forms.clone(),
            Err(_) => message.msgstr().into_iter().map(str::to_owned).collect(),
        };
        Self {
            name: message.msgctxt().unwrap_or_default().to_owned(),
            context: message.extracted_comments().to_owned(),
            english: [message.msgid()].into_iter().chain(message.msgid_plural()).map(str::to_owned).collect(),
            translated,
        }
    }

    /// index.html needs these before there is any wasm to word them, so they have no struct, and go by name.
    pub(crate) fn is_for_site(&self) -> bool {
        self.name.starts_with("Site")
    }

    pub(crate) fn is_plural(&self) -> bool {
        self.english.len() > 1
    }

    /// The names of its values. A plural's first is `count`, which chooses the form even where it is not shown.
    pub(crate) fn values(&self) -> Vec<String> {
        let mut values = Vec::from_iter(self.is_plural().then(|| "count".to_owned()));
        for placeholder in self.english.iter().flat_map(|wording| pattern::placeholders(wording)) {
            if !values.contains(&placeholder.name) {
                values.push(placeholder.name);
            }
        }
        values
    }

    /// The English for each of another language's plural forms. Only a form for 1 and not for 2 takes the singular.
    fn fallback(&self, plural_form: fn(usize) -> usize) -> Vec<String> {
        let forms = if self.is_plural() { form_count(plural_form) } else { 1 };
        let is_singular = |form| !self.is_plural() || (form == plural_form(1) && form != plural_form(2));
        (0..forms).map(|form| self.english[usize::from(!is_singular(form))].clone()).collect()
    }
}

pub(crate) fn form_count(plural_form: fn(usize) -> usize) -> usize {
    (0..200).map(plural_form).max().unwrap_or(0) + 1
}

fn read(path: &Path) -> Result<Vec<Entry>, String> {
    let catalogue = polib::po_file::parse(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(catalogue.messages().map(Entry::of).collect())
}

impl Template {
    pub(crate) fn read(path: &Path) -> Result<Self, String> {
        read(path).map(Self)
    }
}

impl Translation {
    pub(crate) fn read(path: &Path) -> Result<Self, String> {
        Ok(Self(read(path)?.into_iter().map(|entry| (entry.name.clone(), entry)).collect()))
    }

    /// A line for each message of the template, with a tab between its plural forms. English stands in for a
    /// translation that is missing, out of date or cannot be used.
    pub(crate) fn compile(&self, template: &Template, plural_form: fn(usize) -> usize) -> Vec<String> {
        let line = |message: &Entry| {
            let (values, fallback) = (message.values(), message.fallback(plural_form));
            let compile = |forms: &[String]| {
                forms.iter().map(|wording| pattern::compile(wording, &values)).collect::<Option<Vec<_>>>()
            };
            let is_usable = |own: &&Entry| own.english == message.english && own.translated.len() == fallback.len();
            let own = self.0.get(&message.name).filter(is_usable).and_then(|own| compile(&own.translated));
            let forms = own.or_else(|| compile(&fallback));
            forms.unwrap_or_else(|| panic!("{} has a line break, a tab or an open brace", message.name)).join("\t")
        };
        template.0.iter().map(line).collect()
    }
}
