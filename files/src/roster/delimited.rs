//! Text into rows, whatever separates its cells.

use anyhow::ensure;
use gridhall_protocol::{Lang, tr};

use super::headings::{self, NUMBER};
use super::row::{MOST_COLUMNS, MOST_ROWS, Row, tidy};

/// The likeliest last, since it wins a tie. A name may hold a comma, but never a tab.
const SEPARATORS: [u8; 4] = *b"|,;\t";
/// How many rows are tried with each separator.
const SAMPLE: usize = 200;

pub fn rows(text: &str, lang: Lang) -> anyhow::Result<Vec<Row>> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // A Chinese input method types its own punctuation, and DOS ends a file with Ctrl-Z.
    let text = text.trim_end_matches('\x1a').replace(['，', '、'], ",").replace('；', ";");
    let separator = SEPARATORS.into_iter().max_by_key(|&separator| fitness(&text, separator));
    let mut rows = Vec::new();
    for (row, is_whole) in split(&text, separator.unwrap_or(b',')) {
        ensure!(is_whole, tr!(lang, "roster.open_quote", row = row.number));
        ensure!(rows.len() < MOST_ROWS, tr!(lang, "roster.too_many_rows", most = MOST_ROWS));
        rows.push(row);
    }
    if rows.iter().all(|row| row.cells.len() == 1) {
        split_off_numbers(&mut rows);
    }
    Ok(rows)
}

/// The right separator uncovers a header, or else divides the most rows.
fn fitness(text: &str, separator: u8) -> (bool, usize) {
    let rows = split(text, separator).take(SAMPLE).map(|(row, _)| row);
    let divided: Vec<_> = rows.filter(|row| row.cells.len() > 1).collect();
    (divided.iter().any(headings::is_header), divided.len())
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
