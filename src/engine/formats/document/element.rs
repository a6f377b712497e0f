//! The tree that JSON and XML are both parsed to.

use crate::engine::formats::TextLine;

/// The most values in a tree, which keeps it to about 150 MB.
pub(super) const MAX_ELEMENTS: usize = 2_000_000;

pub(super) type ParsedTree = Result<Element, ParseFailure>;

/// Why a text gave no tree.
#[derive(Clone, Copy)]
pub(super) enum ParseFailure {
    /// It is not meant as JSON or XML.
    NoDocument,
    /// It is JSON or XML, as named, up to here.
    Syntax(&'static str, SourcePos),
    TooDeep,
    TooLong,
}

/// A value of JSON, or an element or attribute of XML.
pub(in crate::engine::formats) struct Element {
    /// Its key or tag, in lower-case letters and digits. An item of a JSON list has none.
    pub(super) name: Box<str>,
    pub(super) contents: Contents,
    pub(super) pos: SourcePos,
}

pub(super) enum Contents {
    /// Numbers and flags too, since files write `5` and `"5"` alike. `null` is empty.
    Text(Box<str>),
    List(Box<[Element]>),
    Fields(Box<[Element]>),
}

/// Where an element starts.
#[derive(Clone, Copy)]
pub(super) struct SourcePos {
    pub(super) line: u32,
    pub(super) byte: u32,
}

impl Element {
    pub(super) fn text(&self) -> Option<&str> {
        if let Contents::Text(text) = &self.contents { Some(text) } else { None }
    }

    pub(super) fn number(&self) -> Option<usize> {
        self.text()?.trim().parse::<u16>().ok().map(usize::from)
    }

    /// Its items or its fields.
    pub(super) fn children(&self) -> &[Self] {
        match &self.contents {
            Contents::Text(_) => &[],
            Contents::List(children) | Contents::Fields(children) => children,
        }
    }

    pub(super) fn items(&self) -> Option<&[Self]> {
        if let Contents::List(items) = &self.contents { Some(items) } else { None }
    }

    pub(super) fn fields(&self) -> &[Self] {
        if let Contents::Fields(fields) = &self.contents { fields } else { &[] }
    }

    /// The field with the first of these names that any has. Searching all of a huge object would take quadratic time.
    pub(super) fn field(&self, names: &[&str]) -> Option<&Self> {
        names.iter().find_map(|name| self.fields().iter().take(200).find(|field| *field.name == **name))
    }

    /// All the texts in it, at any depth.
    pub(super) fn texts(&self) -> Vec<&str> {
        let mut texts = Vec::new();
        self.any(&mut |element| {
            texts.extend(element.text());
            false
        });
        texts
    }

    /// Whether it, or anything in it, passes the test.
    pub(super) fn any<'a>(&'a self, test: &mut dyn FnMut(&'a Self) -> bool) -> bool {
        test(self) || self.children().iter().any(|child| child.any(test))
    }
}

impl SourcePos {
    pub(super) const START: Self = Self { line: 1, byte: 0 };

    /// Moves on to this byte, and returns the new place.
    pub(super) fn advance(&mut self, source: &str, byte: usize) -> Self {
        let passed = source.as_bytes().get(self.byte as usize..byte).unwrap_or_default();
        *self = Self { line: self.line + passed.iter().filter(|&&it| it == b'\n').count() as u32, byte: byte as u32 };
        *self
    }

    /// As much of the line from here on as a message quotes.
    pub(super) fn line_in(self, source: &str) -> TextLine<'_> {
        let tail = source.get(self.byte as usize..).unwrap_or("");
        let end = tail.char_indices().enumerate().find(|&(count, (_, symbol))| count == 50 || symbol == '\n');
        TextLine { number: self.line as usize, text: &tail[..end.map_or(tail.len(), |(_, (at, _))| at)], tail }
    }
}
