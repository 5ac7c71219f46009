//! A row of a class list, and the limits on rows and cells.

use gridhall_protocol::printable;

/// As many as a hall admits.
pub const MOST_STUDENTS: usize = 10_000;
/// Leaves room for titles, repeated headers and totals.
pub const MOST_ROWS: usize = 2 * MOST_STUDENTS;
/// Columns beyond it are not read.
pub const MOST_COLUMNS: usize = 100;
/// Far more than any name or number has, so that cutting a cell never makes a bad one good.
pub const MOST_CELL_CHARS: usize = 100;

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
