//! Typed messages, and the catalogues that word them. `docs/languages.md` is the guide to it.
//!
//! Code that has something to say builds a [`Text`] with [`text!`]. Only what shows or prints it turns it into words.

// Most messages serve only the page. A build with the page still finds what nothing uses.
#![cfg_attr(not(feature = "page"), allow(dead_code, unused_imports))]

mod catalogue;
mod table;
#[cfg(test)]
mod tests;
mod unworded;

/// A struct for each message of `languages/nonet.pot`, with a field for each of its values.
pub(crate) mod messages {
    use crate::engine::board;

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

use std::fmt;
use std::sync::{LazyLock, OnceLock};

pub(crate) use catalogue::{Catalogue, Wording};
use table::LANGUAGES;
pub(crate) use unworded::{Place, Text};

/// The [`Text`] of a message: `text!(Undo)`, or `text!(HintsUsed { count })`.
macro_rules! text {
    ($($message:tt)+) => {
        $crate::language::messages::$($message)+.text()
    };
}
pub(crate) use text;

/// A language that Nonet speaks. It displays as its own name, such as `Deutsch`.
///
/// ```
/// use nonet::Language;
///
/// assert_eq!(Language::from_code("en-US"), Some(Language::ENGLISH));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Language(u8);

impl Language {
    /// The language of every text for which no other is asked.
    pub const ENGLISH: Self = Self(0);

    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len() as u8).map(Self)
    }

    /// The language with this BCP 47 tag, or else the one whose tag begins with the same language.
    pub fn from_code(code: &str) -> Option<Self> {
        let is_related = |language: &Self| primary(language.code()).eq_ignore_ascii_case(primary(code));
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code)).or_else(|| Self::all().find(is_related))
    }

    /// Its BCP 47 tag, such as `pt-BR`.
    pub fn code(self) -> &'static str {
        self.entry().code
    }

    pub(crate) fn starts_week_on_sunday(self) -> bool {
        self.entry().starts_week_on_sunday
    }

    fn entry(self) -> &'static table::Entry {
        &LANGUAGES[usize::from(self.0)]
    }

    /// This links every language's words into the program. The page fetches one language instead.
    pub(crate) fn catalogue(self) -> &'static Catalogue {
        static COMPILED: [&str; LANGUAGES.len()] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));
        static READ: [OnceLock<Catalogue>; LANGUAGES.len()] = [const { OnceLock::new() }; LANGUAGES.len()];
        READ[usize::from(self.0)].get_or_init(|| Catalogue::new(self, COMPILED[usize::from(self.0)]))
    }
}

/// Apart from the others, so that a program that speaks only English links only that.
pub(crate) static ENGLISH: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::new(Language::ENGLISH, include_str!(concat!(env!("OUT_DIR"), "/en.txt"))));

fn primary(code: &str) -> &str {
    code.split(['-', '_']).next().unwrap_or(code)
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.entry().name)
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}
