//! The languages. The build script reads this file too.

pub(crate) struct Entry {
    /// Its BCP 47 tag, and the name of its file in `languages/`.
    pub(crate) code: &'static str,
    /// What it calls itself.
    #[allow(dead_code, reason = "the build script has no use for it")]
    pub(crate) name: &'static str,
    /// Which `msgstr[…]` a count takes: the rule of its file's `Plural-Forms`.
    pub(crate) plural_form: fn(usize) -> usize,
}

/// English comes first, and the others in the order in which Settings lists them.
pub(crate) const LANGUAGES: &[Entry] = &[
    Entry { code: "en", name: "English", plural_form: |count| usize::from(count != 1) },
];
