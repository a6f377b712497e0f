//! .xlsx and .ods workbooks to text. Nothing else in the reader calls this, so the page can fetch it separately.

mod layout;
mod limits;

use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets};

use super::{ReadError, decode, file_type, refuse_size};
use crate::language::{Text, text};
use layout::SheetCells;

const DAMAGED: Text = text!(ReadWorkbookDamaged);

/// The visible sheets as tab-separated text, for [`read_with_progress`](super::read_with_progress).
pub(crate) fn text(bytes: &[u8]) -> Result<String, ReadError> {
    refuse_size(bytes.len() as u64).map_or(Ok(()), Err)?;
    let sheets = sheets(bytes).map_err(ReadError::of_file)?;
    // Without a title above it, the lines of a lone sheet are numbered as its rows are.
    let title = |name| if sheets.len() > 1 { format!("# {name}\n") } else { String::new() };
    Ok(sheets.iter().map(|(name, cells)| title(name) + &layout::text(cells)).collect())
}

/// The name and the cells of each visible sheet that has any.
fn sheets(bytes: &[u8]) -> Result<Vec<(String, SheetCells)>, Text> {
    limits::check(bytes)?;
    let mut book = match file_type::is_xlsx(bytes) {
        false => Sheets::Ods(Reader::new(Cursor::new(bytes)).or(Err(DAMAGED))?),
        true => Sheets::Xlsx(Reader::new(Cursor::new(bytes)).or(Err(DAMAGED))?),
    };
    let (mut sheets, mut budget, mut listed) = (Vec::new(), limits::Budget::default(), book.sheets_metadata().to_vec());
    listed.retain(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
    for sheet in listed {
        let mut cells = SheetCells::new();
        let mut insert = |place, value: &Data| match (value, value.to_string()) {
            // Its lost digits would print as zeros, and so as empty cells.
            (Data::Float(1e60..1e81), _) => Err(text!(ReadWorkbookRounded)),
            (_, text) if text.trim().is_empty() => Ok(()),
            (_, text) => {
                cells.insert(place, decode::plain(&text).trim().to_owned());
                budget.add_cell(place, text.len() as u64)
            }
        };
        if let Sheets::Xlsx(book) = &mut book {
            // Cell by cell, because a range would allocate every empty cell between two far ones.
            let mut reader = book.worksheet_cells_reader(&sheet.name).or(Err(DAMAGED))?;
            while let Some(cell) = reader.next_cell().or(Err(DAMAGED))? {
                insert(cell.get_position(), &cell.get_value().clone().into())?;
            }
        } else {
            let range = book.worksheet_range(&sheet.name).or(Err(DAMAGED))?;
            let (top, left) = range.start().unwrap_or_default();
            range
                .used_cells()
                .try_for_each(|(row, column, it)| insert((top + row as u32, left + column as u32), it))?;
        }
        budget.end_sheet();
        sheets.extend((!cells.is_empty()).then_some((sheet.name, cells)));
    }
    Ok(sheets)
}
