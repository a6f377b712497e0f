//! The languages. The build script reads this file too.

#[allow(dead_code, reason = "the build script needs only some fields")]
pub(crate) struct Entry {
    /// Its BCP 47 tag, and the name of its file in `languages/`.
    pub(crate) code: &'static str,
    /// What it calls itself.
    pub(crate) name: &'static str,
    pub(crate) starts_week_on_sunday: bool,
    /// Which `msgstr[…]` a count takes: the rule of its file's `Plural-Forms`.
    pub(crate) plural_form: fn(usize) -> usize,
}

/// English comes first, and the others in the order in which Settings lists them.
#[rustfmt::skip]
pub(crate) const LANGUAGES: &[Entry] = &[
    Entry { code: "en", name: "English", starts_week_on_sunday: false, plural_form: one_and_other },
    Entry { code: "de", name: "Deutsch", starts_week_on_sunday: false, plural_form: one_and_other },
    Entry { code: "es", name: "Español", starts_week_on_sunday: false, plural_form: one_and_other },
    Entry { code: "fr", name: "Français", starts_week_on_sunday: false, plural_form: up_to_one_and_other },
    Entry { code: "pt-BR", name: "Português", starts_week_on_sunday: true, plural_form: one_and_other },
    Entry { code: "ru", name: "Русский", starts_week_on_sunday: false, plural_form: east_slavic },
    Entry { code: "ja", name: "日本語", starts_week_on_sunday: true, plural_form: |_| 0 },
    Entry { code: "zh-Hans", name: "简体中文", starts_week_on_sunday: false, plural_form: |_| 0 },
];

fn up_to_one_and_other(count: usize) -> usize {
    usize::from(count > 1)
}

fn one_and_other(count: usize) -> usize {
    usize::from(count != 1)
}

fn east_slavic(count: usize) -> usize {
    match (count % 10, count % 100) {
        (_, 11..=14) => 2,
        (1, _) => 0,
        (2..=4, _) => 1,
        _ => 2,
    }
}
