//! Text into rows, whatever separates its cells.

use anyhow::ensure;
use gridhall_protocol::{Lang, tr};

use super::headings::{self, NUMBER};
use super::row::{MOST_COLUMNS, MOST_ROWS, Row, Sheet, tidy};

/// The likeliest last, since it wins a tie. A name may hold a comma, but never a tab. A Chinese
/// input method types the first three, which are also common inside a cell.
const SEPARATORS: [char; 7] = ['、', '；', '，', '|', ',', ';', '\t'];
/// Stands in for a separator of several bytes, which the CSV reader cannot take.
const UNIT_SEPARATOR: char = '\x1f';
/// How many rows are tried with each separator.
const SAMPLE: usize = 200;

pub fn sheet(text: &str, lang: Lang) -> anyhow::Result<Sheet> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // DOS ends a file with Ctrl-Z.
    let text = text.trim_end_matches('\x1a');
    let separator = SEPARATORS.into_iter().max_by_key(|&it| fitness(text, it)).unwrap_or(',');
    let separator = if is_one_column_of_names(text) { '\t' } else { separator };
    let mut rows = Vec::new();
    for (row, is_whole) in rows_of(text, separator, MOST_ROWS + 1) {
        ensure!(is_whole, tr!(lang, "roster.open_quote", row = row.number));
        rows.push(row);
    }
    if rows.iter().all(|row| row.cells.len() == 1) {
        split_off_numbers(&mut rows);
    } else {
        rows.iter_mut().for_each(split_if_typed_otherwise);
    }
    let is_plain = |row: &Row| !headings::is_header(row) && !row.cells.iter().any(|c| has_digit(c));
    if separator == '、' && rows.iter().filter(|row| row.cells.len() > 1).all(is_plain) {
        rows = rows.iter().flat_map(one_row_for_each_cell).take(MOST_ROWS + 1).collect();
    }
    ensure!(rows.len() <= MOST_ROWS, tr!(lang, "roster.too_many_rows", most = MOST_ROWS));
    Ok(Sheet { name: String::new(), rows })
}

fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

/// The right separator uncovers a header, or else divides the most rows.
fn fitness(text: &str, separator: char) -> (bool, usize) {
    let rows = rows_of(text, separator, SAMPLE).into_iter().map(|(row, _)| row);
    let divided: Vec<_> = rows.filter(|row| row.cells.len() > 1).collect();
    (divided.iter().any(headings::is_header), divided.len())
}

/// Like `Name` above `Okafor, Nia`. Where the separator is `;`, a spreadsheet saves it unquoted.
fn is_one_column_of_names(text: &str) -> bool {
    let is_name = |line: &str| !has_digit(line) && !line.replacen(", ", "", 1).contains(SEPARATORS);
    let is_header = |line: &str| headings::is_header(&Row { number: 0, cells: vec![tidy(line)] });
    text.lines().take(SAMPLE).any(is_header) && text.lines().all(is_name)
}

/// In a list that is typed by hand, the input method may change from one line to the next.
fn split_if_typed_otherwise(row: &mut Row) {
    if let [line] = &row.cells[..] {
        row.cells = line.split([',', '，', '、', '；']).map(tidy).collect();
    }
}

/// For names in a sentence, like `张伟、李娜、王芳`.
fn one_row_for_each_cell(row: &Row) -> impl Iterator<Item = Row> {
    row.filled().map(|(_, cell)| Row { number: row.number, cells: vec![cell.into()] })
}

fn rows_of(text: &str, separator: char, most: usize) -> Vec<(Row, bool)> {
    if separator.is_ascii() {
        return split(text, separator as u8).take(most).collect();
    }
    let text = text.replace(separator, &UNIT_SEPARATOR.to_string());
    let mut rows: Vec<_> = split(&text, UNIT_SEPARATOR as u8).take(most).collect();
    for cell in rows.iter_mut().flat_map(|(row, _)| &mut row.cells) {
        *cell = cell.replace(UNIT_SEPARATOR, &separator.to_string());
    }
    rows
}

/// Each row, and whether its quotes are closed. An open one would swallow the students below it.
fn split(text: &str, separator: u8) -> impl Iterator<Item = (Row, bool)> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    let mut reader = builder.from_reader(text.as_bytes());
    let (mut record, mut start, mut number) = (csv::StringRecord::new(), 0, 0);
    let next = move || {
        reader.read_record(&mut record).ok().filter(|&found| found)?;
        let end = reader.position().byte() as usize;
        let written = text.get(std::mem::replace(&mut start, end)..end)?;
        // The reader skips empty lines, and a spreadsheet counts them.
        number += 1 + written.bytes().take_while(|&byte| byte == b'\n').count();
        let is_whole = !written.trim().contains('\n') || written.matches('"').count() % 2 == 0;
        let cells = record.iter().take(MOST_COLUMNS).map(|cell| tidy(unquoted(cell))).collect();
        Some((Row { number, cells }, is_whole))
    };
    // A first line of `sep=;` tells Excel the separator.
    let has_content = |row: &Row| row.filled().next().is_some_and(|(_, c)| !c.starts_with("sep="));
    std::iter::from_fn(next).filter(move |(row, _)| has_content(row))
}

/// The reader leaves quotes that follow a space, or the `=` with which exports guard zeros.
fn unquoted(cell: &str) -> &str {
    let quoted = cell.trim().trim_start_matches('=').strip_prefix('"');
    quoted.and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell)
}

/// Makes two columns of a typed list whose lines are like `007 Ada` or `1. Ada`.
fn split_off_numbers(rows: &mut [Row]) {
    let divided = |row: &Row| {
        let (first, rest) = row.cell(0).split_once([' ', '.', ')', '．', '）'])?;
        let halves = Row { cells: vec![tidy(first), tidy(rest)], ..*row };
        let is_header =
            headings::is_header(&halves) && !headings::columns(&halves, NUMBER).is_empty();
        let is_student = headings::looks_like_number(first) && !headings::is_title(row);
        (is_header || is_student).then_some(halves)
    };
    if 2 * rows.iter().filter_map(divided).count() > rows.len() {
        for row in rows {
            if let Some(halves) = divided(row) {
                *row = halves;
            }
        }
    }
}
