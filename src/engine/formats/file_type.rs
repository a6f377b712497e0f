//! Files that are not text, told by their signatures.

use infer::MatcherType;

use crate::language::{Text, text};

#[derive(Clone, Copy, PartialEq, Eq)]
enum FileType {
    Picture,
    Workbook,
    Office,
    RichText,
    Archive,
}

/// What to tell the player of a file that its signature shows not to be text.
pub(super) fn refusal(bytes: &[u8]) -> Option<Text> {
    Some(match file_type(bytes)? {
        FileType::Picture => text!(ReadIsPicture),
        FileType::Workbook => text!(ReadIsWorkbook),
        FileType::Office => text!(ReadIsOfficeFile),
        FileType::RichText => text!(ReadIsRichText),
        FileType::Archive => text!(ReadIsArchive),
    })
}

fn file_type(bytes: &[u8]) -> Option<FileType> {
    // A title may begin with a signature such as `BM`, but has no zeros after it, unless it is UTF-16.
    let is_binary = bytes.iter().take(1024).any(|&byte| byte == 0);
    match infer::get(bytes).map(|kind| (kind.matcher_type(), kind.extension())) {
        _ if bytes.starts_with(b"<svg") => Some(FileType::Picture),
        Some((_, "pdf" | "rtf")) => Some(FileType::RichText),
        _ if !is_binary => None,
        _ if is_workbook(bytes) => Some(FileType::Workbook),
        Some((MatcherType::Image, _)) => Some(FileType::Picture),
        Some((MatcherType::Doc, _)) => Some(FileType::Office),
        Some((MatcherType::Archive, _)) => Some(FileType::Archive),
        _ => None,
    }
}

pub(crate) fn is_picture(bytes: &[u8]) -> bool {
    file_type(bytes) == Some(FileType::Picture)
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
