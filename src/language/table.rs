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
pub(crate) const LANGUAGES: &[Entry] =
    &[Entry { code: "en", name: "English", starts_week_on_sunday: false, plural_form: one_and_other }];

fn one_and_other(count: usize) -> usize {
    usize::from(count != 1)
}
