//! Where in a sheet's rows the students are.

use std::collections::BTreeSet;

use anyhow::{Context, bail, ensure};
use gridhall_protocol::roster_file::{Choices, Column};
use gridhall_protocol::{Lang, printable, tr};

use super::headings::{self, CLASS, FAMILY_NAME, GIVEN_NAME, NAME, NUMBER, columns};
use super::row::{MOST_COLUMNS, Row};

/// A header is looked for in this many rows.
pub const MOST_TITLE_ROWS: usize = 30;

pub struct Layout {
    /// The index of the header's row, if there is one.
    pub header: Option<usize>,
    /// The index of the first row below any title and header.
    pub first: usize,
    /// A list that was made for printing can have several, side by side.
    pub blocks: Vec<Block>,
}

pub struct Block {
    pub number: Option<usize>,
    /// The whole name, or else the given name.
    pub name: usize,
    pub family_name: Option<usize>,
    pub class: Option<usize>,
}

/// A column's name in a spreadsheet: `A` to `Z`, then `AA`.
fn letter(column: usize) -> String {
    let one = |index: usize| char::from(b'A' + index as u8);
    (column / 26).checked_sub(1).into_iter().chain([column % 26]).map(one).collect()
}

/// Each column's letter, with its heading, or else its cell in the first full row.
pub fn column_labels(rows: &[Row], choices: &Choices) -> Vec<String> {
    let fullest = || rows.iter().take(MOST_TITLE_ROWS).rev().max_by_key(|row| row.filled().count());
    let Some(top) = header_index(rows, choices).map(|at| &rows[at]).or_else(fullest) else {
        return Vec::new();
    };
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let label = |at| format!("{} {}", letter(at), printable(top.cell(at), 24)).trim().to_owned();
    (0..width).map(label).collect()
}

pub fn header_index(rows: &[Row], choices: &Choices) -> Option<usize> {
    let top = || rows.iter().enumerate().take(MOST_TITLE_ROWS);
    let has_typed_heading = |row: &Row| {
        [&choices.name, &choices.number].into_iter().any(|column| {
            matches!(column, Column::Typed(typed) if !headings::columns_headed(row, typed).is_empty())
        })
    };
    // A title can look like a header of one column, so one that also names a number comes first.
    let known = top().filter(|(_, row)| headings::is_header(row));
    let known = known.min_by_key(|(_, row)| columns(row, NUMBER).is_empty());
    known.or_else(|| top().find(|(_, row)| has_typed_heading(row))).map(|(index, _)| index)
}

pub fn of(rows: &[Row], choices: &Choices, lang: Lang) -> anyhow::Result<Layout> {
    let header_at = header_index(rows, choices);
    let header = header_at.map(|index| &rows[index]);
    let chosen = |column| chosen(column, rows, header, choices, lang);
    let [names, family, numbers, classes] =
        [&choices.name, &choices.family_name, &choices.number, &choices.class].map(chosen);
    let (names, family, numbers, classes) = (names?, family?, numbers?, classes?);
    let (Some(index), Some(header)) = (header_at, header) else {
        let first = |columns: Option<Vec<usize>>| columns.map(|all| all.first().copied());
        let mut layout = without_header(rows, first(names).flatten(), first(numbers), lang)?;
        for block in &mut layout.blocks {
            block.family_name = family.iter().flatten().next().copied();
            block.class = classes.iter().flatten().next().copied();
        }
        return Ok(layout);
    };
    let (found_names, found_family) = name_columns(header);
    let family = family.unwrap_or(if names.is_none() { found_family } else { Vec::new() });
    let names = names.unwrap_or(found_names);
    let numbers = numbers.unwrap_or_else(|| columns(header, NUMBER));
    let classes = classes.unwrap_or_else(|| columns(header, CLASS));
    ensure!(!names.is_empty(), unclear(header, lang));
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
        class: classes.get(index).or(classes.first()).copied(),
    };
    let blocks = names.iter().enumerate().map(block).collect();
    Ok(Layout { header: Some(index), first: index + 1, blocks })
}

/// The columns that a choice means, or `None` if they are to be found. A heading that is repeated
/// means all of its columns.
fn chosen(
    column: &Column,
    rows: &[Row],
    header: Option<&Row>,
    choices: &Choices,
    lang: Lang,
) -> anyhow::Result<Option<Vec<usize>>> {
    let headed = |text: &str| header.map(|row| headings::columns_headed(row, text));
    let headed = |text: &str| headed(text).filter(|found| !found.is_empty());
    Ok(Some(match column {
        Column::Automatic => return Ok(None),
        Column::Unused => Vec::new(),
        &Column::At(at) => header.and_then(|row| headed(row.cell(at))).unwrap_or(vec![at]),
        Column::Typed(typed) => headed(typed)
            .or_else(|| {
                let labels = column_labels(rows, choices).len().min(MOST_COLUMNS);
                Some(vec![(0..labels).find(|&at| letter(at).eq_ignore_ascii_case(typed.trim()))?])
            })
            .with_context(|| {
                let columns = printable(&column_labels(rows, choices).join(", "), 300);
                tr!(lang, "roster.no_such_column", column = printable(typed, 40), columns = columns)
            })?,
    }))
}

/// Those of the names, and those of the family names if they stand apart.
fn name_columns(header: &Row) -> (Vec<usize>, Vec<usize>) {
    let [whole, given, family] = [NAME, GIVEN_NAME, FAMILY_NAME].map(|it| columns(header, it));
    let has_whole = !columns(header, &NAME[..1]).is_empty();
    match (given.is_empty(), family.is_empty()) {
        (false, false) if !has_whole => (given, family),
        // Beside `Surname`, a `Name` is the given name.
        (true, false) => (whole, family),
        _ => (whole, Vec::new()),
    }
}

fn unclear(row: &Row, lang: Lang) -> String {
    tr!(lang, "roster.no_header", row = row.number, text = row.excerpt())
}

/// Unless they are chosen, only a column of names and at most one of numbers leave no doubt.
fn without_header(
    rows: &[Row],
    chosen_name: Option<usize>,
    chosen_number: Option<Option<usize>>,
    lang: Lang,
) -> anyhow::Result<Layout> {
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
    let names = chosen_name.map_or(names, |name| vec![name]);
    let numbers = chosen_number.map_or(numbers, Vec::from_iter);
    let (&[name], [] | [_]) = (&names[..], &numbers[..]) else {
        bail!(unclear(body.iter().find(|row| row.filled().count() > 1).unwrap_or(top), lang));
    };
    let number = numbers.first().copied();
    // It may be a header in words that we do not know.
    let is_student = |row: &Row| match number {
        Some(column) => headings::looks_like_number(row.cell(column)),
        None => columns(row, NUMBER).is_empty(),
    };
    ensure!(chosen_name.is_some() || is_student(top), unclear(top, lang));
    let first = first + rows[first..].iter().position(is_student).unwrap_or(0);
    let blocks = vec![Block { number, name, family_name: None, class: None }];
    Ok(Layout { header: None, first, blocks })
}
