//! A workbook into sheets: XLSX, OpenDocument, or Excel's older XLS.

use std::io::{self, Cursor, Read};
use std::thread;

use anyhow::{Context, ensure};
use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Style, Xls, XlsOptions, Xlsx};
use gridhall_protocol::{Lang, tr};
use ssfmt::{FormatOptions, NumberFormat};
use zip::ZipArchive;

use super::markup;
use super::row::{MOST_CELL_CHARS, MOST_COLUMNS, MOST_ROWS, Sheet, Sheets};
use super::xls_formats::NumberFormats;

const MOST_UNPACKED_MB: u64 = 32;
/// A spreadsheet keeps 15 digits of a number, and turns the rest into zeros.
const LEAST_ROUNDED: f64 = 1e15;

fn visible_sheets<'a>(book: &impl Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let sheets = book.sheets_metadata().iter();
    let visible =
        sheets.filter(|s| s.typ == SheetType::WorkSheet && s.visible == SheetVisible::Visible);
    visible.map(|sheet| sheet.name.clone()).collect()
}

/// calamine panics on some damaged files. On a thread of its own, that does not end the console.
pub fn xls(bytes: &[u8], lang: Lang) -> anyhow::Result<Vec<Sheet>> {
    let outcome = thread::scope(|scope| scope.spawn(|| read_xls(bytes, lang)).join());
    outcome.ok().with_context(|| tr!(lang, "roster.bad_workbook"))?
}

fn read_xls(bytes: &[u8], lang: Lang) -> anyhow::Result<Vec<Sheet>> {
    let damaged = || tr!(lang, "roster.bad_workbook");
    let mut options = XlsOptions::default();
    options.max_cells = MOST_ROWS * MOST_COLUMNS;
    let mut book = Xls::new_with_options(Cursor::new(bytes), options).ok().with_context(damaged)?;
    let (mut sheets, formats) = (Sheets::new(lang), NumberFormats::of(bytes));
    for name in visible_sheets(&book) {
        sheets.begin(&name)?;
        let index = book.sheets_metadata().iter().take_while(|sheet| sheet.name != name).count();
        let range = book.worksheet_range(&name).ok().with_context(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let (row, column) = (top as usize + row, left as usize + column);
            let text = match *value {
                Data::Float(number) => shown_number(number, formats.code(index, row, column)),
                Data::Int(number) => shown_number(number as f64, formats.code(index, row, column)),
                _ => value.to_string(),
            };
            sheets.put(row + 1, column, &text)?;
        }
    }
    Ok(sheets.all)
}

pub fn zipped(bytes: &[u8], lang: Lang) -> anyhow::Result<Vec<Sheet>> {
    let damaged = || tr!(lang, "roster.bad_workbook");
    let mut archive = ZipArchive::new(Cursor::new(bytes)).ok().with_context(damaged)?;
    let fits = unpacks_within(&mut archive, MOST_UNPACKED_MB << 20).ok().with_context(damaged)?;
    ensure!(fits, tr!(lang, "roster.unpacks_too_large", most = MOST_UNPACKED_MB));
    // calamine reads OpenDocument too, but gives 7 for a cell that shows 007, and lets a small file
    // take gigabytes.
    match archive.by_name("content.xml") {
        Ok(content) => {
            markup::sheets(&io::read_to_string(content).ok().with_context(damaged)?, lang)
        }
        Err(_) => xlsx(bytes, lang),
    }
}

/// Unpacks everything once, to nowhere: the sizes that an archive declares can be false.
fn unpacks_within(archive: &mut ZipArchive<Cursor<&[u8]>>, mut left: u64) -> io::Result<bool> {
    for index in 0..archive.len() {
        let size = io::copy(&mut archive.by_index(index)?.take(left + 1), &mut io::sink())?;
        let Some(rest) = left.checked_sub(size) else { return Ok(false) };
        left = rest;
    }
    Ok(true)
}

/// Cell by cell, because a whole range takes memory for every cell up to the farthest one.
fn xlsx(bytes: &[u8], lang: Lang) -> anyhow::Result<Vec<Sheet>> {
    let damaged = || tr!(lang, "roster.bad_workbook");
    let mut book = Xlsx::new(Cursor::new(bytes)).ok().with_context(damaged)?;
    let (mut sheets, mut text_bytes) = (Sheets::new(lang), 0);
    for name in visible_sheets(&book) {
        sheets.begin(&name)?;
        let mut reader = book.worksheet_cells_reader(&name).ok().with_context(damaged)?;
        while let Some((cell, style)) =
            reader.next_cell_with_style_id().ok().with_context(damaged)?
        {
            let (row, column) = cell.get_position();
            let text = shown(cell.get_value(), reader.styles().get(style));
            // A workbook stores a text once for all the cells that show it.
            text_bytes += text.len() as u64;
            let fits = text_bytes <= MOST_UNPACKED_MB << 20;
            ensure!(fits, tr!(lang, "roster.unpacks_too_large", most = MOST_UNPACKED_MB));
            sheets.put(row as usize + 1, column as usize, &text)?;
        }
    }
    Ok(sheets.all)
}

/// What the teacher sees in the cell: 9 in the format `"2024"000` is `2024009`.
fn shown(value: &DataRef<'_>, style: Option<&Style>) -> String {
    let code = style.and_then(|style| style.number_format.as_ref()).map(|it| &*it.format_code);
    let code = code.filter(|code| code.len() <= MOST_CELL_CHARS);
    match (value, code) {
        (&DataRef::Float(number), _) => shown_number(number, code),
        (&DataRef::Int(number), _) => shown_number(number as f64, code),
        (DataRef::SharedString(text), Some(code)) if code.len() > 1 && code.ends_with('@') => {
            let format = NumberFormat::parse(code);
            format.map_or((*text).into(), |it| it.format_text(text, &FormatOptions::default()))
        }
        (other, _) => Data::from(other.clone()).to_string(),
    }
}

/// A format that hides digits is not applied, since the file still has them all.
fn shown_number(number: f64, code: Option<&str>) -> String {
    if number >= LEAST_ROUNDED {
        return format!("{number:E}").replace('E', "E+");
    }
    let is_whole = number >= 0.0 && number.fract() == 0.0;
    let keeps_digits =
        |code: &&str| is_whole && code.contains(['0', '#']) && !code.contains(['.', '%', '/']);
    let code = code.filter(|code| code.len() <= MOST_CELL_CHARS);
    let format = code.filter(keeps_digits).and_then(|code| NumberFormat::parse(code).ok());
    let text = format.and_then(|it| it.try_format(number, &FormatOptions::default()).ok());
    text.filter(|text| !text.contains("E+")).unwrap_or_else(|| number.to_string())
}
