//! JSON to a tree. serde_json's own tree would lose the order of keys and the place of each value, and has no limits.

use std::cell::Cell as Shared;
use std::{fmt, io};

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::element::{Contents, Element, MAX_ELEMENTS, ParseFailure, SourcePos};
use crate::engine::formats::problem::MAX_DEPTH;
use crate::engine::formats::variant;

/// The value from byte `start` on. Objects that follow one another, as in JSON Lines, make a list.
pub(super) fn parse(text: &str, start: usize) -> Result<Element, ParseFailure> {
    let pos = SourcePos { line: 1 + text[..start].matches('\n').count() as u32, byte: start as u32 };
    let tape = Tape { text, pos: pos.into(), elements: 0.into(), failure: None.into() };
    let mut values = Vec::new();
    loop {
        let mut parser = serde_json::Deserializer::from_reader(&tape);
        values.push(Nesting { tape: &tape, depth: 1 }.deserialize(&mut parser).map_err(|_| tape.failure())?);
        match text.get(tape.pos.get().byte as usize..).map(str::trim_start) {
            Some("") => break,
            Some(rest) if rest.starts_with('{') => {}
            _ => return Err(ParseFailure::Malformed),
        }
    }
    Ok(match <[Element; 1]>::try_from(values) {
        Ok([value]) => value,
        Err(values) => Element { name: "".into(), contents: Contents::List(values.into()), pos },
    })
}

/// Feeds the parser a byte at a time, and so knows where it is.
struct Tape<'a> {
    text: &'a str,
    pos: Shared<SourcePos>,
    elements: Shared<usize>,
    failure: Shared<Option<ParseFailure>>,
}

impl Tape<'_> {
    /// The limit that was passed, or else the place just before the byte that the parser refused.
    fn failure(&self) -> ParseFailure {
        let pos = self.pos.get();
        let read = self.text.as_bytes().iter().take(pos.byte as usize).rev();
        let back = read.take(20).take_while(|&&byte| byte != b'\n').count() as u32;
        self.failure.get().unwrap_or(ParseFailure::BrokenAt(SourcePos { byte: pos.byte - back, ..pos }))
    }
}

impl io::Read for &Tape<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let SourcePos { line, byte } = self.pos.get();
        let (Some(slot), Some(&next)) = (buffer.first_mut(), self.text.as_bytes().get(byte as usize)) else {
            return Ok(0);
        };
        *slot = next;
        self.pos.set(SourcePos { line: line + u32::from(next == b'\n'), byte: byte + 1 });
        Ok(1)
    }
}

/// Builds one value at this depth.
#[derive(Clone, Copy)]
struct Nesting<'a> {
    tape: &'a Tape<'a>,
    depth: usize,
}

impl Nesting<'_> {
    fn fail<E: de::Error>(self, failure: ParseFailure) -> E {
        self.tape.failure.set(Some(failure));
        E::custom("past a limit")
    }

    fn inner<E: de::Error>(self) -> Result<Self, E> {
        if self.depth > MAX_DEPTH {
            Err(self.fail(ParseFailure::TooDeep))
        } else {
            Ok(Self { depth: self.depth + 1, ..self })
        }
    }

    /// The place of the byte just read: a container's bracket, or the end of a plain value.
    fn pos(self) -> SourcePos {
        let pos = self.tape.pos.get();
        SourcePos { byte: pos.byte.saturating_sub(1), ..pos }
    }

    fn plain<E>(self, text: impl Into<Box<str>>) -> Result<Element, E> {
        let (text, end) = (text.into(), self.pos());
        let pos = SourcePos { byte: end.byte.saturating_sub(text.len() as u32), ..end };
        Ok(Element { name: "".into(), contents: Contents::Text(text), pos })
    }
}

impl<'de> DeserializeSeed<'de> for Nesting<'_> {
    type Value = Element;

    fn deserialize<D: de::Deserializer<'de>>(self, parser: D) -> Result<Element, D::Error> {
        self.tape.elements.set(self.tape.elements.get() + 1);
        if self.tape.elements.get() > MAX_ELEMENTS {
            return Err(self.fail(ParseFailure::TooLong));
        }
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Nesting<'_> {
    type Value = Element;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Element, E> {
        self.plain("")
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Element, E> {
        self.plain(flag.to_string())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Element, E> {
        self.plain(number.to_string())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Element, E> {
        self.plain(number.to_string())
    }

    fn visit_f64<E>(self, number: f64) -> Result<Element, E> {
        // 81 digits without quotes are no number that a float can hold, so they are taken from the text.
        let before = &self.tape.text.as_bytes()[..self.pos().byte as usize];
        let digits = before.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
        match str::from_utf8(&before[before.len() - digits..]) {
            Ok(digits) if number > 1e20 => self.plain(digits),
            _ => self.plain(number.to_string()),
        }
    }

    fn visit_str<E>(self, text: &str) -> Result<Element, E> {
        self.plain(text)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Element, A::Error> {
        let (pos, inner, mut items) = (self.pos(), self.inner()?, Vec::new());
        while let Some(item) = list.next_element_seed(inner)? {
            items.push(item);
        }
        Ok(Element { name: "".into(), contents: Contents::List(items.into()), pos })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Element, A::Error> {
        let (pos, inner, mut fields) = (self.pos(), self.inner()?, Vec::new());
        while let Some(key) = object.next_key::<String>()? {
            fields.push(Element { name: variant::key(&key).into(), ..object.next_value_seed(inner)? });
        }
        Ok(Element { name: "".into(), contents: Contents::Fields(fields.into()), pos })
    }
}
