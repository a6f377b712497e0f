//! Every catalogue is whole, and holds nothing that the code does not say. The build itself forgives a gap, and puts
//! English there.

#[path = "../build/catalogue.rs"]
mod catalogue;
#[path = "../build/pattern.rs"]
mod pattern;
#[path = "../src/language/table.rs"]
mod table;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use catalogue::{Entry, Template, Translation};
use pattern::placeholders;
use table::LANGUAGES;

fn template() -> Template {
    Template::read(Path::new("languages/nonet.pot")).unwrap()
}

fn faults(template: &Template, translation: &Translation, plural_form: fn(usize) -> usize) -> Vec<String> {
    let wordings = || translation.0.values().flat_map(|entry| &entry.translated);
    let forms: BTreeSet<&str> = wordings()
        .flat_map(|wording| wording.split('|').skip(1))
        .filter_map(|it| Some(it.split_once('=')?.0))
        .collect();
    let of_message = |message: &Entry| {
        let fault = match translation.0.get(&message.name).filter(|own| !own.translated.is_empty()) {
            None => "is not translated".to_owned(),
            Some(own) if own.english != message.english => "is translated from older English".to_owned(),
            Some(own) if own.is_plural() && own.translated.len() != catalogue::form_count(plural_form) => {
                "has the wrong number of plural forms".to_owned()
            }
            Some(own) => fault_in_wording(own, &forms)?,
        };
        Some(format!("{} {fault}", message.name))
    };
    let unused = translation.0.keys().filter(|name| template.0.iter().all(|message| message.name != **name));
    template.0.iter().filter_map(of_message).chain(unused.map(|name| format!("{name} is unused"))).collect()
}

fn fault_in_wording(entry: &Entry, forms: &BTreeSet<&str>) -> Option<String> {
    let names = |wording: &str| placeholders(wording).map(|it| it.name).collect::<BTreeSet<_>>();
    let needed = names(entry.english.last()?);
    for (index, wording) in entry.translated.iter().enumerate() {
        if pattern::compile(wording, &entry.values()).is_none() {
            return Some("has an unknown placeholder, a line break or a tab".to_owned());
        }
        if let Some(form) = placeholders(wording)
            .filter_map(|it| it.form)
            .find(|it| !["or", "nor", "commas"].contains(it) && !forms.contains(it))
        {
            return Some(format!("asks for the form {form}, which nothing has"));
        }
        // A singular may say "one" in words.
        let is_optional = |name: &String| name == "count" && index + 1 < entry.translated.len();
        for shown in wording.split('|').map(names) {
            if let Some(name) = needed.difference(&shown).find(|name| !is_optional(name)) {
                return Some(format!("lacks {{{name}}}"));
            }
        }
        if entry.name.starts_with("Join") && !(wording.starts_with("{first}") && wording.ends_with("{second}")) {
            return Some("must begin with {first} and end with {second}".to_owned());
        }
    }
    None
}

#[test]
fn every_catalogue_is_whole() {
    let (template, mut found) = (template(), Vec::new());
    for language in &LANGUAGES[1..] {
        let translation = Translation::read(format!("languages/{}.po", language.code).as_ref()).unwrap();
        let faults = faults(&template, &translation, language.plural_form);
        found.extend(faults.into_iter().map(|fault| format!("{}: {fault}", language.code)));
    }
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn every_catalogue_is_in_the_table() {
    let names = fs::read_dir("languages").unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    let files: BTreeSet<String> = names.filter_map(|name| Some(name.strip_suffix(".po")?.to_owned())).collect();
    assert_eq!(files, LANGUAGES[1..].iter().map(|language| language.code.to_owned()).collect());
}

/// All the Rust under a folder but its tests.
fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        _ if path.file_stem().unwrap().to_str().unwrap().ends_with("tests") => String::new(),
        Ok(files) => files.map(|file| source(&file.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|it| it == "rs") => fs::read_to_string(path).unwrap(),
        Err(_) => String::new(),
    }
}

#[test]
fn every_message_is_used_and_has_a_context() {
    let site = ["index.html", "static/boot.js", "build/site.rs"].map(|file| fs::read_to_string(file).unwrap()).concat();
    let code = source(Path::new("src"));
    // A short name may also be another thing's. The compiler then warns that the message's struct is never made.
    let words: BTreeSet<&str> = code.split(|symbol: char| !symbol.is_alphanumeric()).collect();
    let is_used = |message: &Entry| match message.is_for_site() {
        true => site.contains(&message.name),
        false => words.contains(message.name.as_str()),
    };
    let template = template();
    let faulty: Vec<_> = template.0.iter().filter(|it| !is_used(it) || it.context.is_empty()).collect();
    assert!(faulty.is_empty(), "{:?}", faulty.iter().map(|it| &it.name).collect::<Vec<_>>());
}

fn entry(name: &str, english: &[&str], translated: &[&str]) -> Entry {
    let owned = |wordings: &[&str]| wordings.iter().map(|&it| it.to_owned()).collect();
    Entry { name: name.to_owned(), context: String::new(), english: owned(english), translated: owned(translated) }
}

#[test]
fn a_faulty_translation_is_named_and_english_stands_in_where_it_must() {
    let cases: [(&str, &[&str], &[&str], &str); 7] = [
        ("Good", &["In {house}, {digit}."], &["{digit} {House}."], "{1} {^0}."),
        ("Missing", &["Undo"], &[], "Undo"),
        ("MissingPlural", &["{count} hint", "{count} hints"], &[], "{0} hints"),
        ("Short", &["{digit} in {cell}"], &["{digit}"], "{0}"),
        ("Misspelt", &["{digit}"], &["{digt}"], "{0}"),
        ("Formless", &["{house}"], &["{house:in}"], "{0:in}"),
        ("TwoForms", &["{count} day", "{count} days"], &["a", "{count} b"], "{0} days"),
    ];
    let template = Template(cases.iter().map(|(name, english, ..)| entry(name, english, &[])).collect());
    let entries = cases.iter().map(|(name, english, own, _)| entry(name, english, own));
    let entries = entries.chain([entry("Old", &["Gone"], &["Weg"])]);
    let translation = Translation(entries.map(|entry| (entry.name.clone(), entry)).collect());
    assert_eq!(translation.compile(&template, |_| 0), cases.map(|(.., compiled)| compiled));
    assert_eq!(
        faults(&template, &translation, |_| 0),
        [
            "Missing is not translated",
            "MissingPlural is not translated",
            "Short lacks {cell}",
            "Misspelt has an unknown placeholder, a line break or a tab",
            "Formless asks for the form in, which nothing has",
            "TwoForms has the wrong number of plural forms",
            "Old is unused",
        ]
    );
}
