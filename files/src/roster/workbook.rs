//! An XLSX workbook into rows.

use std::io::{self, Cursor, Read};

use anyhow::{Context, bail, ensure};
use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};
use gridhall_protocol::{Lang, printable, tr};
use zip::ZipArchive;

use super::headings;
use super::row::{MOST_CELL_CHARS, MOST_COLUMNS, MOST_ROWS, Row, tidy};

const MOST_UNPACKED_MB: u64 = 32;
const MOST_SHEETS: usize = 50;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// The rows of the one visible sheet that holds a class.
pub fn rows(bytes: &[u8], lang: Lang) -> anyhow::Result<Vec<Row>> {
    let damaged = || tr!(lang, "roster.bad_workbook");
    let too_large = || tr!(lang, "roster.unpacks_too_large", most = MOST_UNPACKED_MB);
    let fits = unpacks_within(bytes, MOST_UNPACKED_MB << 20).ok().with_context(damaged)?;
    ensure!(fits, too_large());
    let mut book = Workbook::new(Cursor::new(bytes)).ok().with_context(damaged)?;
    let mut listed = book.sheets_metadata().to_vec();
    listed.retain(|s| s.typ == SheetType::WorkSheet && s.visible == SheetVisible::Visible);
    ensure!(listed.len() <= MOST_SHEETS, tr!(lang, "roster.too_many_sheets", most = MOST_SHEETS));

    let (mut sheets, mut rows_left, mut text_bytes) = (Vec::new(), MOST_ROWS, 0);
    for sheet in listed {
        let rows = sheet_rows(&mut book, &sheet.name, rows_left + 1, &mut text_bytes)
            .with_context(damaged)?;
        ensure!(text_bytes <= MOST_UNPACKED_MB << 20, too_large());
        let left = rows_left.checked_sub(rows.len());
        rows_left = left.with_context(|| tr!(lang, "roster.too_many_rows", most = MOST_ROWS))?;
        sheets.extend((!rows.is_empty()).then_some((sheet.name, rows)));
    }
    let has_header = |(_, rows): &(String, Vec<Row>)| rows.iter().any(headings::is_header);
    if sheets.iter().any(has_header) {
        sheets.retain(has_header);
    }
    if let [(first, _), (second, _), ..] = &sheets[..] {
        let [first, second] = [first, second].map(|name| printable(name, 40));
        bail!(tr!(lang, "roster.two_sheets", first = first, second = second));
    }
    Ok(sheets.pop().map(|(_, rows)| rows).unwrap_or_default())
}

/// Unpacks everything once, to nowhere: the sizes that an archive declares can be false.
fn unpacks_within(bytes: &[u8], mut left: u64) -> io::Result<bool> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    for index in 0..archive.len() {
        let size = io::copy(&mut archive.by_index(index)?.take(left + 1), &mut io::sink())?;
        let Some(rest) = left.checked_sub(size) else { return Ok(false) };
        left = rest;
    }
    Ok(true)
}

/// Cell by cell, because a whole range takes memory for every cell up to the farthest one.
///
/// A workbook stores a text once for all the cells that show it, so `text_bytes` counts it for each.
fn sheet_rows(
    book: &mut Workbook<'_>,
    sheet: &str,
    most: usize,
    text_bytes: &mut u64,
) -> Option<Vec<Row>> {
    let mut reader = book.worksheet_cells_reader(sheet).ok()?;
    let mut rows: Vec<Row> = Vec::new();
    while rows.len() < most
        && *text_bytes <= MOST_UNPACKED_MB << 20
        && let Some((cell, style)) = reader.next_cell_with_style_id().ok()?
    {
        let (row, column) = cell.get_position();
        let (number, column) = (row as usize + 1, column as usize);
        if let DataRef::SharedString(shared) = cell.get_value() {
            *text_bytes += shared.len() as u64;
        }
        let text = shown(cell.get_value(), reader.styles().get(style));
        if text.is_empty() || column >= MOST_COLUMNS {
            continue;
        }
        if rows.last().is_none_or(|last| last.number != number) {
            rows.push(Row { number, cells: Vec::new() });
        }
        let cells = &mut rows.last_mut()?.cells;
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
    }
    Some(rows)
}

/// What the teacher sees in the cell: 7 in the format `000` is `007`.
fn shown(value: &DataRef<'_>, style: Option<&Style>) -> String {
    /// A spreadsheet keeps 15 digits of a number, and turns the rest into zeros.
    const LEAST_ROUNDED: f64 = 1e15;
    let format = style.and_then(|style| style.number_format.as_ref());
    let code = format.and_then(|format| format.format_code.split([';', '_']).next());
    let width = code.filter(|code| code.bytes().all(|byte| byte == b'0')).map_or(0, str::len);
    let width = width.min(MOST_CELL_CHARS);
    match value {
        DataRef::SharedString(text) => tidy(text),
        DataRef::Float(number) if *number >= LEAST_ROUNDED => {
            format!("{number:E}").replace('E', "E+")
        }
        DataRef::Float(number) => tidy(&format!("{number:0width$}")),
        DataRef::Int(number) => format!("{number:0width$}"),
        other => tidy(&Data::from(other.clone()).to_string()),
    }
}
