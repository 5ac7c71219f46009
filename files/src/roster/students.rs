//! Rows into students, each of whom can be told from every other.

use std::collections::{HashMap, HashSet};

use anyhow::{anyhow, ensure};
use gridhall_games::typed;
use gridhall_protocol::class::Listed;
use gridhall_protocol::roster_file::{Choices, Content, Line, Reading};
use gridhall_protocol::{FullName, Lang, Name, complete, printable, tr};

use super::headings;
use super::layout::{self, Block, Layout, MOST_TITLE_ROWS};
use super::row::{MOST_CLASSES, MOST_ROWS, MOST_STUDENTS, Row, Sheet};

/// Where several sheets hold a list, each is a class, unless a column names the classes.
pub fn read(mut sheets: Vec<Sheet>, choices: &Choices, lang: Lang) -> Reading {
    sheets.retain(|sheet| !sheet.rows.is_empty());
    let has_header = |sheet: &Sheet| layout::header_index(&sheet.rows, choices).is_some();
    if sheets.iter().any(has_header) {
        sheets.retain(has_header);
    }
    let columns = sheets.first().map(|sheet| layout::column_labels(&sheet.rows, choices));
    let has_sheets = sheets.len() > 1 && sheets.iter().all(|sheet| !sheet.name.is_empty());
    let mut reading =
        Reading { columns: columns.unwrap_or_default(), has_sheets, ..Reading::default() };
    for Sheet { name, rows } in &sheets {
        let class = has_sheets.then(|| printable(name, FullName::MAX_CHARS));
        match layout::of(rows, choices, lang) {
            Ok(layout) => add_lines(&mut reading.lines, rows, &layout, class, choices, lang),
            Err(cause) => {
                reading.problem.get_or_insert(cause.to_string());
                reading.lines.extend(rows.iter().map(|row| line(row, None, Content::LeftOut)));
            }
        }
    }
    reading.problem = reading.problem.take().or_else(|| first_problem(&reading, lang));
    reading
}

fn line(row: &Row, class: Option<String>, content: Content) -> Line {
    Line { row: row.number, text: row.excerpt(), class, content }
}

fn add_lines(
    lines: &mut Vec<Line>,
    rows: &[Row],
    layout: &Layout,
    mut class: Option<String>,
    choices: &Choices,
    lang: Lang,
) {
    let header = layout.header.map(|index| &rows[index]);
    // A printed list has its title and header again on every page.
    let is_repeat = |row: &Row| {
        rows[..layout.first].iter().take(MOST_TITLE_ROWS).any(|above| above.cells == row.cells)
    };
    for (block_index, block) in layout.blocks.iter().enumerate() {
        for (index, row) in rows.iter().enumerate().filter(|&(at, _)| Some(at) != layout.header) {
            if lines.len() > MOST_ROWS {
                return;
            }
            let name = whole_name(row.cell(block.name), cell(row, block.family_name));
            let is_aside = index < layout.first
                || is_repeat(row)
                || headings::is_footer(row)
                || headings::is_no_student(&name);
            let is_blank =
                name.is_empty() && cell(row, block.number).trim_matches(['-', '/']).is_empty();
            if (is_aside && block_index > 0) || (is_blank && !is_aside) {
                continue;
            }
            // A merged cell has its text only in its first row.
            let own_class = Some(cell(row, block.class)).filter(|it| !it.is_empty() && !is_aside);
            class = own_class.map(|name| printable(name, FullName::MAX_CHARS)).or(class);
            let is_taken = is_aside == choices.reversed_lines.contains(&lines.len())
                && !choices.skipped_rows.contains(&row.number);
            let content = match is_taken.then(|| student(row, &name, block, header, lang)) {
                None => Content::LeftOut,
                Some(Ok(student)) => Content::Student(student),
                Some(Err(cause)) => Content::Problem(cause.to_string()),
            };
            lines.push(line(row, class.clone(), content));
        }
    }
}

fn cell(row: &Row, column: Option<usize>) -> &str {
    column.map_or("", |column| row.cell(column))
}

fn first_problem(reading: &Reading, lang: Lang) -> Option<String> {
    let in_row = reading.lines.iter().find_map(|Line { row, text, content, .. }| match content {
        Content::Problem(cause) => {
            Some(tr!(lang, "roster.in_row", row = row, text = text, cause = cause))
        }
        _ => None,
    });
    let classes: HashSet<_> = reading.students().map(|(_, class)| class).collect();
    let in_class = |class: &Option<&str>| {
        let students = reading.lines.iter().filter_map(|line| match &line.content {
            Content::Student(student) if line.class.as_deref() == *class => {
                Some((line.row, student))
            }
            _ => None,
        });
        first_clash(students, lang)
    };
    in_row.or_else(|| match reading.students().count() {
        _ if reading.lines.len() > MOST_ROWS => {
            Some(tr!(lang, "roster.too_many_rows", most = MOST_ROWS))
        }
        0 => Some(tr!(lang, "roster.empty")),
        count if count > MOST_STUDENTS => Some(tr!(lang, "roster.too_many", most = MOST_STUDENTS)),
        _ if classes.len() > MOST_CLASSES => {
            Some(tr!(lang, "roster.too_many_classes", most = MOST_CLASSES))
        }
        _ => classes.iter().filter_map(in_class).min(),
    })
}

fn student(
    row: &Row,
    name: &str,
    block: &Block,
    header: Option<&Row>,
    lang: Lang,
) -> anyhow::Result<Listed> {
    let width = header.map(|header| header.cells.len());
    // A list of names alone has no other use for a second cell than the rest of a name.
    let is_cut = width == Some(1) && row.filled().any(|(column, _)| column > 0);
    let is_shifted = width == Some(block.name + 1)
        && row.cells.len() == block.name + 2
        && !row.cell(block.name + 1).is_empty();
    ensure!(
        (!is_cut && !is_shifted) || block.family_name.is_some(),
        tr!(lang, "roster.extra_cells")
    );
    ensure!(!name.is_empty(), tr!(lang, "roster.no_name"));
    let number = number(cell(row, block.number), lang)?;
    let is_lost = name.contains(['\u{fffd}', '?']) || name.contains("锟斤拷");
    ensure!(!is_lost, tr!(lang, "roster.lost_letters"));
    let is_name = name.contains(char::is_alphabetic) && !name.starts_with('#');
    ensure!(is_name, tr!(lang, "roster.not_a_name", name = printable(name, 30)));
    let name = FullName::new(name).map_err(|bad| anyhow!(bad.sentence(lang)))?.to_string();
    Ok(complete!(Listed { number, name }))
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

/// Two students of one number, or two of one name who do not both have a number. Each comes with
/// their row.
pub fn first_clash<'a>(
    students: impl Iterator<Item = (usize, &'a Listed)>,
    lang: Lang,
) -> Option<String> {
    let (mut numbers, mut names) = (HashMap::new(), HashMap::new());
    for (second, Listed { number, name, .. }) in students {
        if let Some(number) = number
            && let Some(first) = numbers.insert(Name::key_of(number), second)
        {
            return Some(tr!(
                lang,
                "roster.same_number",
                first = first,
                second = second,
                number = number
            ));
        }
        if let Some((first, other)) = names.insert(Name::key_of(name), (second, number))
            && (number.is_none() || other.is_none())
        {
            return Some(tr!(
                lang,
                "roster.same_name",
                first = first,
                second = second,
                name = name
            ));
        }
    }
    None
}
