//! A class list, as teachers save it.
//!
//! `delimited` or `workbook` turns the file into rows of text, `layout` finds the columns that
//! matter, and `students` reads them.

mod delimited;
mod headings;
mod layout;
mod row;
mod students;
#[cfg(test)]
mod tests;
pub mod typed_path;
mod workbook;

use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use gridhall_protocol::{Lang, tr};

pub use row::Row;
pub use students::{Entry, Roster};

use crate::text::{self, Encoding};
use crate::text_file;

pub const MOST_BYTES: u64 = 4 << 20;
const ZIP_MARK: &[u8] = b"PK";
/// Begins an `.xls` file, and any workbook that has a password.
const OLD_OFFICE_MARK: &[u8] = b"\xd0\xcf\x11\xe0";

/// Reads `path`, or standard input for `-`, with [`parse`].
pub fn read(
    path: &Path,
    encoding: Option<&'static Encoding>,
    lang: Lang,
) -> anyhow::Result<Roster> {
    let bytes = text_file::read_bytes(path, MOST_BYTES, lang)?;
    let roster = parse(&bytes, encoding, lang);
    roster.with_context(|| tr!(lang, "roster.in_file", file = text_file::quoted(path)))
}

/// The content decides the format, since a file's ending often lies. Without `encoding`, that of
/// a text file is detected.
pub fn parse(
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
    lang: Lang,
) -> anyhow::Result<Roster> {
    let students = |rows: Vec<Row>| students::read(&rows, &layout::of(&rows, lang)?, lang);
    ensure!(!bytes.starts_with(OLD_OFFICE_MARK), tr!(lang, "roster.other_format"));
    if bytes.strip_prefix(ZIP_MARK).is_some_and(|rest| matches!(rest, [3 | 5, ..])) {
        return students(workbook::rows(bytes, lang)?);
    }
    let encoding = encoding.unwrap_or_else(|| text::detect(bytes));
    let with_advice = |cause: anyhow::Error| {
        let (cause, encoding) = (format!("{cause:#}"), encoding.name());
        anyhow!(tr!(lang, "roster.try_encoding", cause = cause, encoding = encoding))
    };
    let text = text::decode(bytes, encoding, lang).map_err(with_advice)?;
    // Web pages, RTF and PDF.
    let is_document = ["<", "{", "%PDF"].iter().any(|mark| text.trim_start().starts_with(mark));
    ensure!(!is_document, tr!(lang, "roster.other_format"));
    match delimited::rows(&text, lang).and_then(students) {
        Ok(roster) => Ok(Roster { encoding: Some(encoding), ..roster }),
        // Other text is hardly ever valid UTF-8, so then the encoding is not the cause.
        Err(cause) if encoding == encoding_rs::UTF_8 => Err(cause),
        Err(cause) => Err(with_advice(cause)),
    }
}
