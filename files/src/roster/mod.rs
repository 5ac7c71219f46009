//! A class list, as teachers save it.
//!
//! `delimited`, `markup` or `workbook` turns the file into sheets of text, `layout` finds the
//! columns that matter, and `students` reads them.

mod delimited;
mod headings;
mod layout;
mod markup;
mod row;
mod students;
#[cfg(test)]
mod tests;
pub mod typed_path;
mod workbook;
mod xls_formats;

use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use gridhall_protocol::class::Listed;
use gridhall_protocol::roster_file::{Choices, Reading};
use gridhall_protocol::{Lang, Name, printable, tr};

use crate::text::{self, Encoding};
use crate::text_file;

pub const MOST_BYTES: u64 = 4 << 20;
const ZIP_MARK: &[u8] = b"PK";
/// Begins an `.xls` file, and any workbook that has a password.
const OLD_OFFICE_MARK: &[u8] = b"\xd0\xcf\x11\xe0";

/// Reads `path`, or standard input for `-`, with [`parse`]. A list with a problem is an error.
pub fn read(
    path: &Path,
    encoding: Option<&'static Encoding>,
    choices: &Choices,
    lang: Lang,
) -> anyhow::Result<Reading> {
    let bytes = text_file::read_bytes(path, MOST_BYTES, lang)?;
    let reading = parse(&bytes, encoding, choices, lang)
        .and_then(|reading| reading.problem.clone().map_or(Ok(reading), |cause| bail!(cause)));
    reading.with_context(|| tr!(lang, "roster.in_file", file = text_file::quoted(path)))
}

/// The content decides the format, since a file's ending often lies. Without `encoding`, that of
/// a text file is detected. What other choices could mend is the reading's problem, not an error.
pub fn parse(
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
    choices: &Choices,
    lang: Lang,
) -> anyhow::Result<Reading> {
    let students = |sheets| students::read(sheets, choices, lang);
    if bytes.starts_with(OLD_OFFICE_MARK) {
        return Ok(students(workbook::xls(bytes, lang)?));
    }
    if bytes.strip_prefix(ZIP_MARK).is_some_and(|rest| matches!(rest, [3 | 5, ..])) {
        return Ok(students(workbook::zipped(bytes, lang)?));
    }
    let encoding = encoding.unwrap_or_else(|| text::detect(bytes));
    let with_advice =
        |cause: String| tr!(lang, "roster.try_encoding", cause = cause, encoding = encoding.name());
    let text = text::decode(bytes, encoding, lang);
    let text = text.map_err(|cause| anyhow!(with_advice(format!("{cause:#}"))))?;
    // Other text is hardly ever valid UTF-8, so then the encoding is not the cause.
    let explained = |cause| if encoding == encoding_rs::UTF_8 { cause } else { with_advice(cause) };
    let begins_with = |mark: &str| text.trim_start().starts_with(mark);
    ensure!(!["{", "%PDF", "MIME-"].into_iter().any(begins_with), tr!(lang, "roster.other_format"));
    let sheets = match begins_with("<") {
        true => markup::sheets(&text, lang),
        false => delimited::sheet(&text, lang).map(|sheet| vec![sheet]),
    };
    let reading = students(sheets.map_err(|cause| anyhow!(explained(format!("{cause:#}"))))?);
    Ok(Reading {
        encoding: Some(encoding.name()),
        problem: reading.problem.map(explained),
        ..reading
    })
}

/// The list for one class: the file's class of that name, or else all of the file's students, who
/// may be several of the school's classes taught together. Sheets are never put together.
pub fn for_class(
    reading: &Reading,
    class: Option<&str>,
    lang: Lang,
) -> anyhow::Result<Vec<Listed>> {
    let mut classes = reading.classes();
    let is_wanted = |(name, _): &(&str, _)| Some(Name::key_of(name)) == class.map(Name::key_of);
    if let Some(index) = classes.iter().position(is_wanted) {
        return Ok(classes.swap_remove(index).1);
    }
    let all = Vec::from_iter(reading.students().map(|(student, _)| student.clone()));
    let are_apart = reading.has_sheets || students::first_clash((0..).zip(&all), lang).is_some();
    let names = Vec::from_iter(classes.iter().map(|(name, _)| *name)).join(", ");
    ensure!(!are_apart, tr!(lang, "roster.which_class", classes = printable(&names, 200)));
    Ok(all)
}
