//! The sheets and rows of a class list, and the limits on them.

use anyhow::ensure;
use gridhall_protocol::{Lang, printable, tr};

/// As many as a hall admits.
pub const MOST_STUDENTS: usize = 10_000;
/// Leaves room for titles, repeated headers and totals.
pub const MOST_ROWS: usize = 2 * MOST_STUDENTS;
pub const MOST_SHEETS: usize = 50;
pub const MOST_CLASSES: usize = 100;
/// Columns beyond it are not read.
pub const MOST_COLUMNS: usize = 100;
/// Far more than any name or number has, so that cutting a cell never makes a bad one good.
pub const MOST_CELL_CHARS: usize = 100;

#[derive(Default)]
pub struct Sheet {
    /// Empty where the format has no names.
    pub name: String,
    pub rows: Vec<Row>,
}

/// The visible sheets of a file, filled cell by cell in the file's order.
pub struct Sheets {
    pub all: Vec<Sheet>,
    rows: usize,
    lang: Lang,
}

impl Sheets {
    pub fn new(lang: Lang) -> Self {
        Self { all: Vec::new(), rows: 0, lang }
    }

    /// Takes the place of the last one, if that is empty.
    pub fn begin(&mut self, name: &str) -> anyhow::Result<()> {
        self.all.pop_if(|last| last.rows.is_empty());
        let has_space = self.all.len() < MOST_SHEETS;
        ensure!(has_space, tr!(self.lang, "roster.too_many_sheets", most = MOST_SHEETS));
        self.all.push(Sheet { name: tidy(name), rows: Vec::new() });
        Ok(())
    }

    /// `number` counts from 1, and `column` from 0.
    pub fn put(&mut self, number: usize, column: usize, text: &str) -> anyhow::Result<()> {
        let (text, lang) = (tidy(text), self.lang);
        let is_kept = !text.is_empty() && column < MOST_COLUMNS;
        let Some(Sheet { rows, .. }) = self.all.last_mut().filter(|_| is_kept) else {
            return Ok(());
        };
        let mut row = rows.pop_if(|last| last.number == number).unwrap_or_else(|| {
            self.rows += 1;
            Row { number, cells: Vec::new() }
        });
        row.cells.resize(row.cells.len().max(column + 1), String::new());
        row.cells[column] = text;
        rows.push(row);
        ensure!(self.rows <= MOST_ROWS, tr!(lang, "roster.too_many_rows", most = MOST_ROWS));
        Ok(())
    }
}

/// A row in which something is written.
#[derive(Clone, Debug)]
pub struct Row {
    /// From 1, as a spreadsheet shows it.
    pub number: usize,
    pub(super) cells: Vec<String>,
}

impl Row {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that are not empty, with their columns.
    pub(super) fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// Its beginning, safe to print.
    pub fn excerpt(&self) -> String {
        printable(&self.filled().map(|(_, cell)| cell).collect::<Vec<_>>().join(", "), 60)
    }
}

/// A cell's text without the spacing and invisible marks that copying and pasting leave in it.
pub fn tidy(cell: &str) -> String {
    let is_mark = |c: &char| {
        matches!(c, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202d}')
    };
    let visible: String =
        cell.trim().chars().take(MOST_CELL_CHARS).filter(|c| !is_mark(c)).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}
