//! Files that are not text, told by their signatures.

use infer::MatcherType;

const PICTURE: &str = "This is a picture, not text.";
const WORKBOOK: &str = "This is a spreadsheet workbook, not text. Save the board as CSV.";
const OFFICE: &str = "This is a document, or a spreadsheet workbook that is old or has a password. \
    Save the board as .xlsx, as CSV or as plain text.";
const DOCUMENT: &str = "This is a PDF or rich-text document, not plain text. Copy the board from it and paste it here.";
const ARCHIVE: &str = "This is a compressed archive or a document, not text. Take the board out of it first.";

/// What to tell the player of a file that its signature shows not to be text.
pub(super) fn refusal(bytes: &[u8]) -> Option<&'static str> {
    // A title may begin with a signature such as `BM`, but has no zeros after it, unless it is UTF-16.
    let is_binary = bytes.iter().take(1024).any(|&byte| byte == 0);
    match infer::get(bytes).map(|kind| (kind.matcher_type(), kind.extension())) {
        _ if bytes.starts_with(b"<svg") => Some(PICTURE),
        Some((_, "pdf" | "rtf")) => Some(DOCUMENT),
        _ if !is_binary => None,
        _ if is_workbook(bytes) => Some(WORKBOOK),
        Some((MatcherType::Image, _)) => Some(PICTURE),
        Some((MatcherType::Doc, _)) => Some(OFFICE),
        Some((MatcherType::Archive, _)) => Some(ARCHIVE),
        _ => None,
    }
}

pub(crate) fn is_picture(bytes: &[u8]) -> bool {
    refusal(bytes) == Some(PICTURE)
}

/// Whether the file is .xlsx or .ods. This links none of the code that opens one.
pub(crate) fn is_workbook(bytes: &[u8]) -> bool {
    let is_other_document = infer::odf::is_odt(bytes) || infer::odf::is_odp(bytes);
    is_xlsx(bytes) || (has_part(bytes, b"content.xml") && !is_other_document)
}

pub(super) fn is_xlsx(bytes: &[u8]) -> bool {
    has_part(bytes, b"xl/workbook.xml")
}

/// `infer` knows a workbook only if its parts come in the usual order, but their names are never compressed.
fn has_part(bytes: &[u8], name: &[u8]) -> bool {
    infer::archive::is_zip(bytes) && bytes.windows(name.len()).rev().any(|window| window == name)
}
