//! XML to a tree that is shaped as the same data would be in JSON.

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event as XmlEvent};

use super::element::{Contents, Element, MAX_ELEMENTS, ParseFailure, ParsedTree, SourcePos};
use crate::engine::formats::{problem::MAX_DEPTH, variant};

/// The name of an element's own text, where it has attributes too.
pub(super) const OWN_TEXT: &str = "#text";

/// An element whose end tag has not been read yet.
struct OpenTag {
    name: Box<str>,
    pos: SourcePos,
    children: Vec<Element>,
    text: String,
}

pub(super) fn parse(text: &str) -> ParsedTree {
    let mut parser = quick_xml::Reader::from_str(text);
    parser.config_mut().expand_empty_elements = true;
    let (mut pos, mut elements) = (SourcePos::START, 0);
    // A link in angle brackets begins as XML does.
    let is_xml = text.contains("</") || text.contains("/>") || text.contains("<?xml") || text.contains("=\"");
    let broken = |pos| if is_xml { ParseFailure::Syntax("XML", pos) } else { ParseFailure::NoDocument };
    let mut open = vec![OpenTag { name: "".into(), pos, children: Vec::new(), text: String::new() }];
    loop {
        pos.advance(text, parser.buffer_position() as usize);
        let depth = open.len();
        let inner = open.last_mut().ok_or_else(|| broken(pos))?;
        match parser.read_event().map_err(|_| broken(pos))? {
            XmlEvent::Start(_) if depth > MAX_DEPTH => return Err(ParseFailure::TooDeep),
            XmlEvent::Start(tag) => {
                let tag = OpenTag::new(&tag, pos)?;
                elements += 1 + tag.children.len();
                open.push(tag);
            }
            XmlEvent::End(_) => {
                let closed = open.pop().map(OpenTag::close);
                open.last_mut().ok_or(broken(pos))?.children.extend(closed);
            }
            XmlEvent::Text(text) => inner.text.push_str(&text),
            XmlEvent::CData(text) => inner.text.push_str(&text),
            // An entity that only a DTD defines is left out, so none can expand.
            XmlEvent::GeneralRef(name) => inner.text.push_str(&unescape(&format!("&{};", &*name)).unwrap_or_default()),
            XmlEvent::Eof if depth > 1 => return Err(broken(inner.pos)),
            XmlEvent::Eof => return open.pop().map(OpenTag::close).ok_or(ParseFailure::NoDocument),
            _ => {}
        }
        if elements > MAX_ELEMENTS {
            return Err(ParseFailure::TooLong);
        }
    }
}

impl OpenTag {
    fn new(tag: &BytesStart, pos: SourcePos) -> Result<Self, ParseFailure> {
        let name = variant::key(tag.local_name().into_inner());
        // A web page's tags are its layout, and need not be closed. `html` reads its tables.
        if matches!(name.as_str(), "html" | "body" | "div" | "tr" | "br" | "p" | "pre") {
            return Err(ParseFailure::NoDocument);
        }
        let mut children = Vec::new();
        // The check for repeated attributes takes quadratic time.
        for attribute in tag.attributes().with_checks(false).take(MAX_ELEMENTS) {
            let attribute = attribute.or(Err(ParseFailure::Syntax("XML", pos)))?;
            let name = variant::key(attribute.key.local_name().into_inner()).into();
            let text = unescape(&attribute.value).unwrap_or_else(|_| attribute.value.clone());
            children.push(Element { name, contents: Contents::Text(text.into()), pos });
        }
        Ok(Self { name: name.into(), pos, children, text: String::new() })
    }

    /// Attributes and children become fields, and each run of children with one tag a list.
    fn close(self) -> Element {
        let Self { name, pos, children, text } = self;
        if children.is_empty() {
            return Element { name, contents: Contents::Text(text.into()), pos };
        }
        let (mut fields, mut children) = (Vec::new(), children.into_iter().peekable());
        while let Some(child) = children.next() {
            if children.peek().is_some_and(|next| next.name == child.name) {
                let (name, pos, mut items) = (child.name.clone(), child.pos, vec![child]);
                items.extend(std::iter::from_fn(|| children.next_if(|next| next.name == name)));
                fields.push(Element { name, contents: Contents::List(items.into()), pos });
            } else {
                fields.push(child);
            }
        }
        if !text.trim().is_empty() {
            fields.push(Element { name: OWN_TEXT.into(), contents: Contents::Text(text.into()), pos });
        }
        Element { name, contents: Contents::Fields(fields.into()), pos }
    }
}
