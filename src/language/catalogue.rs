//! One language's words, as the build script compiles them, and the wording of a text from them.

use std::fmt::Write;
use std::ops::Range;

use super::{Language, Place, Text, text};
use crate::engine::board::CellSet;

/// A longer list ends in a count of the rest.
const MOST_NAMED: usize = 20;

#[derive(Clone)]
pub(crate) struct Catalogue {
    language: Language,
    /// A message's plural forms have tabs between them. Each is a pattern, which `|form=` and another may follow. In a
    /// pattern, `{0}` stands for the first value, `{^0}` for it with a capital, and `{0:form}` for that form of it.
    messages: Vec<&'static str>,
}

/// A text in words.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Wording {
    pub(crate) words: String,
    /// The spans of the words that name a part of the board, in order.
    pub(crate) places: Vec<(Range<usize>, Place)>,
}

impl Catalogue {
    pub(crate) fn new(language: Language, compiled: &'static str) -> Self {
        Self { language, messages: compiled.lines().collect() }
    }

    pub(crate) fn language(&self) -> Language {
        self.language
    }

    pub(crate) fn word(&self, text: &Text) -> Wording {
        let mut wording = Wording::default();
        self.write(text, "", &mut wording);
        wording
    }

    /// A message's pattern, which for one without values is its words. Empty for any other text.
    pub(crate) fn pattern(&self, text: &Text, form: &str) -> &'static str {
        let (id, values) = match text {
            Text::Plain(id) => (id, &[][..]),
            Text::Message(id, values) => (id, &values[..]),
            _ => return "",
        };
        let message = self.messages.get(usize::from(*id)).copied().unwrap_or_default();
        let count = if let Some(&Text::Number(count)) = values.first() { count } else { 1 };
        let plural = message.split('\t').nth((self.language.entry().plural_form)(count)).unwrap_or(message);
        let mut forms = plural.split('|');
        let plain = forms.next().unwrap_or_default();
        forms.find_map(|named| named.strip_prefix(form)?.strip_prefix('=')).unwrap_or(plain)
    }

    fn write(&self, text: &Text, form: &str, out: &mut Wording) {
        let start = out.words.len();
        match text {
            Text::Plain(_) => out.words += self.pattern(text, form),
            Text::Message(_, values) => self.fill(self.pattern(text, form), values, out),
            Text::Number(number) => self.write_number(*number, out),
            Text::Verbatim(words) => out.words += words,
            Text::Cell(cell) => {
                let _ = write!(out.words, "{cell}");
                out.places.push((start..out.words.len(), Place { cells: CellSet::of(*cell), set: None }));
            }
            Text::List(items) if items.len() > MOST_NAMED + 1 => {
                let rest = text!(ListRest { count: items.len() - MOST_NAMED });
                self.write(&Text::list(items[..MOST_NAMED].iter().cloned().chain([rest])), form, out);
            }
            Text::List(items) => {
                let last = match form {
                    "or" => OR,
                    "nor" => NOR,
                    "commas" => COMMA,
                    _ => AND,
                };
                self.join(items, self.between(COMMA), self.between(last), form, out);
            }
            Text::Series(items) => self.join(items, self.between(COMMA), self.between(COMMA), form, out),
            Text::Sentences(sentences) => self.join(sentences, self.between(SPACE), self.between(SPACE), form, out),
            Text::Lines(lines) => self.join(lines, "\n", "\n", form, out),
            Text::Place(named) => {
                self.write(&named.0, form, out);
                out.places.push((start..out.words.len(), named.1));
            }
        }
    }

    fn fill(&self, mut pattern: &str, values: &[Text], out: &mut Wording) {
        while let Some((before, rest)) = pattern.split_once('{')
            && let Some((placeholder, after)) = rest.split_once('}')
        {
            out.words += before;
            let (index, form) = placeholder.split_once(':').unwrap_or((placeholder, ""));
            let (start, places) = (out.words.len(), out.places.len());
            if let Some(value) = index.trim_start_matches('^').parse().ok().and_then(|index: usize| values.get(index)) {
                self.write(value, form, out);
                if index.starts_with('^') && !value.begins_with_notation() {
                    out.capitalise(start, places);
                }
            }
            pattern = after;
        }
        out.words += pattern;
    }

    fn join(&self, items: &[Text], joint: &str, last_joint: &str, form: &str, out: &mut Wording) {
        let mut items = items.iter().filter(|item| !item.is_empty()).peekable();
        let mut is_first = true;
        while let Some(item) = items.next() {
            if !std::mem::take(&mut is_first) {
                out.words += if items.peek().is_some() { joint } else { last_joint };
            }
            self.write(item, form, out);
        }
    }

    fn write_number(&self, number: usize, out: &mut Wording) {
        if number < 1000 {
            let _ = write!(out.words, "{number}");
        } else {
            self.write_number(number / 1000, out);
            let _ = write!(out.words, "{}{:03}", self.between(THOUSANDS), number % 1000);
        }
    }

    fn between(&self, joint: Joint) -> &'static str {
        let pattern = self.pattern(&joint(Text::EMPTY, Text::EMPTY), "");
        pattern.strip_prefix("{0}").and_then(|rest| rest.strip_suffix("{1}")).unwrap_or(" ")
    }
}

/// A message that has two values and only what goes between them. That may be nothing, which a catalogue could not hold.
type Joint = fn(Text, Text) -> Text;

const COMMA: Joint = |first, second| text!(JoinWithComma { first, second });
const AND: Joint = |first, second| text!(JoinWithAnd { first, second });
const OR: Joint = |first, second| text!(JoinWithOr { first, second });
const NOR: Joint = |first, second| text!(JoinWithNor { first, second });
const SPACE: Joint = |first, second| text!(JoinSentences { first, second });
const THOUSANDS: Joint = |first, second| text!(JoinThousands { first, second });

impl Text {
    /// "r1c2" and a file's name keep their case.
    fn begins_with_notation(&self) -> bool {
        match self {
            Self::Cell(_) | Self::Verbatim(_) => true,
            Self::List(items) | Self::Series(items) => items.first().is_some_and(Self::begins_with_notation),
            _ => false,
        }
    }
}

impl Wording {
    /// Gives a capital to the words from `start` on, whose places are those from `places` on.
    fn capitalise(&mut self, start: usize, places: usize) {
        let Some(letter) = self.words[start..].chars().next() else { return };
        let capital = letter.to_uppercase().to_string();
        self.words.replace_range(start..start + letter.len_utf8(), &capital);
        let moved = |index: usize| if index > start { index + capital.len() - letter.len_utf8() } else { index };
        self.places[places..].iter_mut().for_each(|(span, _)| *span = moved(span.start)..moved(span.end));
    }
}
