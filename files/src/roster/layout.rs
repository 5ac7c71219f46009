//! Where in the rows the students are.

use std::collections::BTreeSet;

use anyhow::{Context, bail, ensure};
use gridhall_protocol::{Lang, printable, tr};

use super::headings::{self, FAMILY_NAME, GIVEN_NAME, NAME, NUMBER, columns};
use super::row::Row;

/// A header is looked for in this many rows.
const MOST_TITLE_ROWS: usize = 30;

pub struct Layout {
    /// The index of the first row below any title and header.
    pub first: usize,
    /// How many cells the header has, if there is one.
    pub width: Option<usize>,
    /// A list that was made for printing can have several, side by side.
    pub blocks: Vec<Block>,
}

pub struct Block {
    pub number: Option<usize>,
    /// The whole name, or else the given name.
    pub name: usize,
    pub family_name: Option<usize>,
}

pub fn of(rows: &[Row], lang: Lang) -> anyhow::Result<Layout> {
    let top = rows.iter().enumerate().take(MOST_TITLE_ROWS);
    // A title can look like a header of one column, so one that also names a number comes first.
    let headers = top.filter(|(_, row)| headings::is_header(row));
    match headers.min_by_key(|(_, row)| columns(row, NUMBER).is_empty()) {
        Some((index, header)) => {
            let blocks = under(header, lang)?;
            Ok(Layout { first: index + 1, width: Some(header.cells.len()), blocks })
        }
        None => without_header(rows, lang),
    }
}

fn under(header: &Row, lang: Lang) -> anyhow::Result<Vec<Block>> {
    let [whole, given, family, numbers] =
        [NAME, GIVEN_NAME, FAMILY_NAME, NUMBER].map(|headings| columns(header, headings));
    let has_whole = !columns(header, &NAME[..1]).is_empty();
    let (names, family) = match (given.is_empty(), family.is_empty()) {
        (false, false) if !has_whole => (given, family),
        // Beside `Surname`, a `Name` is the given name.
        (true, false) => (whole, family),
        _ => (whole, Vec::new()),
    };
    for rivals in [&names, &family, &numbers] {
        let heading = |index: usize| printable(header.cell(rivals[index]), 30);
        let is_repeated = || rivals.len() == names.len() && heading(0) == heading(1);
        if rivals.len() > 1 && !is_repeated() {
            let (row, first, second) = (header.number, heading(0), heading(1));
            bail!(tr!(lang, "roster.two_columns", row = row, first = first, second = second));
        }
    }
    let block = |(index, &name): (usize, &usize)| Block {
        number: numbers.get(index).copied(),
        name,
        family_name: family.get(index).copied(),
    };
    Ok(names.iter().enumerate().map(block).collect())
}

/// Without a header, only a column of names and at most one of numbers leave no doubt.
fn without_header(rows: &[Row], lang: Lang) -> anyhow::Result<Layout> {
    let has_number = |row: &Row| row.filled().any(|(_, cell)| headings::looks_like_number(cell));
    let is_title =
        |row: &&Row| headings::is_title(row) && !(has_number(row) && row.filled().count() > 1);
    let first = rows.iter().take_while(is_title).count();
    let body: Vec<_> = rows[first..].iter().filter(|row| !headings::is_footer(row)).collect();
    let top = body.first().with_context(|| tr!(lang, "roster.empty"))?;
    let used: BTreeSet<_> = body.iter().flat_map(|row| row.filled()).map(|(at, _)| at).collect();
    let holds_numbers = |&column: &usize| {
        let count = body.iter().filter(|row| headings::looks_like_number(row.cell(column))).count();
        used.len() > 1 && 2 * count > body.len()
    };
    let (numbers, names): (Vec<_>, Vec<_>) = used.iter().copied().partition(holds_numbers);
    let unclear = |row: &Row| tr!(lang, "roster.no_header", row = row.number, text = row.excerpt());
    let (&[name], [] | [_]) = (&names[..], &numbers[..]) else {
        bail!(unclear(body.iter().find(|row| row.filled().count() > 1).unwrap_or(top)));
    };
    let number = numbers.first().copied();
    // It may be a header in words that we do not know.
    let is_student = match number {
        Some(column) => headings::looks_like_number(top.cell(column)),
        None => columns(top, NUMBER).is_empty(),
    };
    ensure!(is_student, unclear(top));
    Ok(Layout { first, width: None, blocks: vec![Block { number, name, family_name: None }] })
}
