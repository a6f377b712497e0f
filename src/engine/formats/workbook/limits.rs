//! How far a workbook may expand. calamine's own limits allow gigabytes.

use std::io::{Cursor, Read};

use quick_xml::events::{BytesStart, Event as XmlEvent};

use super::DAMAGED;
use crate::language::{Text, text};

const MAX_BYTES: u64 = 32 << 20;
const MAX_CELLS: u64 = 2_000_000;
const TOO_LARGE: Text = text!(ReadWorkbookTooLarge);

/// Counts the text of a workbook, and its cells from each sheet's corner to its last row and column in use.
#[derive(Default)]
pub(super) struct Budget {
    bytes: u64,
    cells: u64,
    rows: u64,
    columns: u64,
}

impl Budget {
    pub(super) fn add_cell(&mut self, (row, column): (u32, u32), bytes: u64) -> Result<(), Text> {
        (self.rows, self.columns) = (self.rows.max(u64::from(row) + 1), self.columns.max(u64::from(column) + 1));
        self.bytes = self.bytes.saturating_add(bytes);
        let fits = self.bytes <= MAX_BYTES && self.rows.saturating_mul(self.columns) <= MAX_CELLS - self.cells;
        if fits { Ok(()) } else { Err(TOO_LARGE) }
    }

    pub(super) fn end_sheet(&mut self) {
        *self = Self { bytes: self.bytes, cells: self.cells + self.rows * self.columns, rows: 0, columns: 0 };
    }
}

/// Unpacks every part once before calamine does, since the sizes that an archive states may be false.
pub(super) fn check(bytes: &[u8]) -> Result<(), Text> {
    let (mut archive, mut left) = (zip::ZipArchive::new(Cursor::new(bytes)).or(Err(DAMAGED))?, MAX_BYTES);
    for index in 0..archive.len() {
        let mut part = Vec::new();
        archive.by_index(index).or(Err(DAMAGED))?.take(left + 1).read_to_end(&mut part).or(Err(DAMAGED))?;
        left = left.checked_sub(part.len() as u64).ok_or(TOO_LARGE)?;
        check_repeats(&String::from_utf8_lossy(&part))?;
    }
    Ok(())
}

/// An .ods gives a count for equal rows, cells and spaces, and calamine expands them all as it opens the file.
fn check_repeats(xml: &str) -> Result<(), Text> {
    let (mut parser, mut budget) = (quick_xml::Reader::from_str(xml), Budget::default());
    // As lenient as calamine, so that this reads as far as it will.
    (parser.config_mut().check_end_names, parser.config_mut().allow_unmatched_ends) = (false, true);
    // The row and the column after the current cell, how often its row is repeated, and how often the cell is.
    let (mut row, mut column, mut rows, mut copies) = (0_u32, 0_u32, 1, 0);
    let count = |tag: &BytesStart, name| {
        tag.try_get_attribute(name).ok().flatten().map_or(1, |it| it.value.parse().unwrap_or(u32::MAX))
    };
    loop {
        let (start, mut spaces) = (parser.buffer_position(), 0);
        match parser.read_event() {
            Ok(XmlEvent::Start(tag) | XmlEvent::Empty(tag)) => match tag.name().into_inner() {
                "table:table" => {
                    budget.end_sheet();
                    (row, copies) = (0, 0);
                }
                "table:table-row" => {
                    (rows, column, copies) = (count(&tag, "table:number-rows-repeated"), 0, 0);
                    row = row.saturating_add(rows);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let columns = count(&tag, "table:number-columns-repeated");
                    let has_value = tag.contains("value") || tag.contains("formula");
                    column = column.saturating_add(columns);
                    copies = u64::from(has_value) * u64::from(rows) * u64::from(columns);
                }
                "text:s" => spaces = count(&tag, "text:c"),
                _ => {}
            },
            // Not every part is XML, and calamine reports one that should be.
            Ok(XmlEvent::Eof) | Err(_) => return Ok(()),
            Ok(_) => {}
        }
        if copies > 0 {
            let bytes = parser.buffer_position() - start + u64::from(spaces);
            budget.add_cell((row.saturating_sub(1), column.saturating_sub(1)), bytes.saturating_mul(copies))?;
        }
    }
}
