//! Rows into students, each of whom can be told from every other.

use std::collections::HashMap;

use anyhow::{Context, anyhow, bail, ensure};
use gridhall_games::typed;
use gridhall_protocol::{Lang, Name, printable, tr};

use super::headings;
use super::layout::{Block, Layout};
use super::row::{MOST_STUDENTS, Row};
use crate::text::Encoding;

/// One student. No two share a number, and two who share a name both have one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub number: Option<String>,
    pub name: Name,
}

#[derive(Debug, Default)]
pub struct Roster {
    pub students: Vec<Entry>,
    /// Titles and totals, so that a person can see that no student is among them.
    pub passed_over: Vec<Row>,
    /// `None` for a workbook.
    pub encoding: Option<&'static Encoding>,
}

pub fn read(rows: &[Row], layout: &Layout, lang: Lang) -> anyhow::Result<Roster> {
    let (above, body) = rows.split_at(layout.first);
    let (header, titles) = match above.split_last().filter(|_| layout.width.is_some()) {
        Some((header, titles)) => (Some(header), titles),
        None => (None, above),
    };
    // A printed list has its title and header again on every page.
    let is_repeat = |row: &Row| header.iter().copied().chain(titles).any(|r| r.cells == row.cells);
    let (asides, body): (Vec<&Row>, Vec<&Row>) =
        body.iter().partition(|row| is_repeat(row) || headings::is_footer(row));

    let mut found = Vec::new();
    for block in &layout.blocks {
        for row in &body {
            let in_row = || tr!(lang, "roster.in_row", row = row.number, text = row.excerpt());
            let student = student(row, block, layout, lang).with_context(in_row)?;
            found.extend(student.map(|student| (row.number, student)));
            ensure!(
                found.len() <= MOST_STUDENTS,
                tr!(lang, "roster.too_many", most = MOST_STUDENTS)
            );
        }
    }
    ensure!(!found.is_empty(), tr!(lang, "roster.empty"));
    ensure_distinct(&found, lang)?;
    Ok(Roster {
        students: found.into_iter().map(|(_, student)| student).collect(),
        passed_over: titles.iter().chain(asides).cloned().collect(),
        encoding: None,
    })
}

fn student(row: &Row, block: &Block, layout: &Layout, lang: Lang) -> anyhow::Result<Option<Entry>> {
    let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
    // A list of names alone has no other use for a second cell than the rest of a name.
    let is_cut = layout.width == Some(1) && row.filled().any(|(column, _)| column > 0);
    let is_shifted = layout.width == Some(block.name + 1)
        && row.cells.len() == block.name + 2
        && !row.cell(block.name + 1).is_empty();
    ensure!(!is_cut && !is_shifted, tr!(lang, "roster.extra_cells"));

    let name = whole_name(row.cell(block.name), cell(block.family_name));
    let number = number(cell(block.number), lang)?;
    if name.is_empty() {
        ensure!(number.is_none(), tr!(lang, "roster.no_name"));
        return Ok(None);
    }
    let is_lost = name.contains(['\u{fffd}', '?']) || name.contains("锟斤拷");
    ensure!(!is_lost, tr!(lang, "roster.lost_letters"));
    let is_name = name.contains(char::is_alphabetic) && !name.starts_with('#');
    ensure!(is_name, tr!(lang, "roster.not_a_name", name = printable(&name, 30)));
    let name = Name::new(&name).map_err(|bad| anyhow!(bad.sentence(lang)))?;
    Ok(Some(Entry { number, name }))
}

fn whole_name(given: &str, family: &str) -> String {
    let is_han = |c: char| matches!(c, '\u{3400}'..='\u{9fff}' | '\u{20000}'..='\u{323af}');
    let joined = format!("{family}{given}").replace(' ', "");
    // Chinese lists space out a name of two characters, to line it up with those of three.
    if joined.chars().all(is_han) { joined } else { format!("{given} {family}").trim().to_owned() }
}

fn number(cell: &str, lang: Lang) -> anyhow::Result<Option<String>> {
    let plain = typed::plain(cell);
    // An apostrophe tells a spreadsheet to keep zeros, and `.0` comes from a script's export.
    let number = plain.trim_start_matches('\'');
    let number = number.strip_suffix(".0").unwrap_or(number);
    let is_rounded = number.to_uppercase().contains("E+");
    ensure!(!is_rounded, tr!(lang, "roster.rounded_number"));
    if number.trim_matches(['-', '/']).is_empty() {
        return Ok(None);
    }
    // A student types it where a name goes.
    let fits = Name::new(number).is_ok() && !number.starts_with('#');
    ensure!(fits, tr!(lang, "roster.bad_number", most = Name::MAX_CHARS));
    Ok(Some(ungrouped(number)))
}

/// Undoes a number format that writes 20240101 as `20,240,101`.
fn ungrouped(number: &str) -> String {
    let groups: Vec<_> = number.split([',', ' ']).collect();
    let is_grouped = groups.iter().all(|group| group.bytes().all(|byte| byte.is_ascii_digit()))
        && groups[1..].iter().all(|group| group.len() == 3);
    if is_grouped { groups.concat() } else { number.to_owned() }
}

fn ensure_distinct(found: &[(usize, Entry)], lang: Lang) -> anyhow::Result<()> {
    let (mut numbers, mut names) = (HashMap::new(), HashMap::new());
    for (second, Entry { number, name }) in found {
        if let Some(number) = number
            && let Some(first) = numbers.insert(Name::key_of(number), second)
        {
            bail!(tr!(lang, "roster.same_number", first = first, second = second, number = number));
        }
        if let Some((first, other)) = names.insert(name.key(), (second, number))
            && (number.is_none() || other.is_none())
        {
            bail!(tr!(lang, "roster.same_name", first = first, second = second, name = name));
        }
    }
    Ok(())
}
