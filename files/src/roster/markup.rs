//! Tables in markup into sheets. Many registrars send HTML, or Excel 2003's XML, as an `.xls` file.
//! An OpenDocument workbook holds the same structure under other names.

use std::collections::HashSet;

use anyhow::ensure;
use gridhall_protocol::{Lang, tr};
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::row::{MOST_CELL_CHARS, MOST_COLUMNS, MOST_ROWS, Sheet, Sheets};

/// Their text is not shown in a cell.
const UNSHOWN: [&[u8]; 4] = [b"script", b"style", b"comment", b"office:annotation"];

#[derive(Default)]
struct Table {
    row: usize,
    /// OpenDocument writes equal rows, and equal cells, once.
    row_repeats: usize,
    column: usize,
    /// The cells of this row so far, each with its column.
    cells: Vec<(usize, String)>,
    /// For the last of `cells`, while it is open.
    cell_repeats: Option<usize>,
    /// For each column, the last row that a merged cell from above covers.
    covered_until: Vec<usize>,
    is_hidden: bool,
}

pub fn sheets(text: &str, lang: Lang) -> anyhow::Result<Vec<Sheet>> {
    let (mut sheets, mut table) = (Sheets::new(lang), Table::default());
    let (mut style, mut hidden_styles, mut is_shown) = (None, HashSet::new(), true);
    let (mut has_table, mut in_worksheet) = (false, false);
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(!text.contains("urn:schemas-microsoft-com:office:spreadsheet"));
    for Ok(token) in Tokenizer::new_with_emitter(text, emitter) {
        match token {
            Token::StartTag(tag) => match tag.name.strip_prefix(b"ss:").unwrap_or(&tag.name) {
                b"table" if in_worksheet => {}
                name @ (b"table" | b"table:table" | b"worksheet") => {
                    table.end_row(&mut sheets)?;
                    let title = attribute(&tag, &["table:name", "ss:name"]);
                    sheets.begin(&title.unwrap_or_default())?;
                    let is_hidden = hidden_styles.contains(&attribute(&tag, &["table:style-name"]));
                    table = Table { is_hidden, row_repeats: 1, ..Table::default() };
                    (has_table, in_worksheet) = (true, name == b"worksheet");
                }
                b"tr" | b"row" | b"table:table-row" => {
                    table.end_row(&mut sheets)?;
                    table.row =
                        number(&tag, &["ss:index"]).unwrap_or(table.row + table.row_repeats);
                    table.row_repeats = number(&tag, &["table:number-rows-repeated"]).unwrap_or(1);
                }
                b"td" | b"th" | b"cell" | b"table:table-cell" | b"table:covered-table-cell" => {
                    table.begin_cell(&tag);
                }
                b"br" | b"p" | b"text:p" | b"text:s" | b"text:tab" => table.add_text(" "),
                b"style:style" => style = attribute(&tag, &["style:name"]),
                b"style:table-properties" => {
                    if attribute(&tag, &["table:display"]).is_some_and(|shown| shown == "false") {
                        hidden_styles.extend(style.take().map(Some));
                    }
                }
                name => is_shown &= tag.self_closing || !UNSHOWN.contains(&name),
            },
            Token::EndTag(tag) => match tag.name.strip_prefix(b"ss:").unwrap_or(&tag.name) {
                b"td" | b"th" | b"cell" | b"tr" | b"table" | b"table:table-cell" => {
                    table.end_cell()
                }
                name => is_shown |= UNSHOWN.contains(&name),
            },
            Token::String(text) if is_shown => table.add_text(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    table.end_row(&mut sheets)?;
    ensure!(has_table, tr!(lang, "roster.no_table"));
    Ok(sheets.all)
}

fn attribute(tag: &StartTag<()>, names: &[&str]) -> Option<String> {
    let value = names.iter().find_map(|name| tag.attributes.get(name.as_bytes()))?;
    Some(String::from_utf8_lossy(value).into_owned())
}

fn number(tag: &StartTag<()>, names: &[&str]) -> Option<usize> {
    attribute(tag, names)?.trim().parse::<u32>().ok().filter(|&n| n > 0).map(|n| n as usize)
}

impl Table {
    fn begin_cell(&mut self, tag: &StartTag<()>) {
        self.end_cell();
        self.covered_until.resize(MOST_COLUMNS, 0);
        self.column = number(tag, &["ss:index"]).map_or(self.column, |index| index - 1);
        while self.covered_until.get(self.column).is_some_and(|&last| last > 0 && last >= self.row)
        {
            self.column += 1;
        }
        let span =
            |html, excel| number(tag, &[html]).or(number(tag, &[excel]).map(|more| more + 1));
        let repeats = number(tag, &["table:number-columns-repeated"]).unwrap_or(1);
        let width = span("colspan", "ss:mergeacross").unwrap_or(repeats);
        if let Some(height) = span("rowspan", "ss:mergedown") {
            let covered = self.covered_until.iter_mut().skip(self.column).take(width);
            covered.for_each(|last| *last = self.row + height - 1);
        }
        if self.column < MOST_COLUMNS && self.cells.len() < MOST_COLUMNS {
            self.cells.push((self.column, String::new()));
            self.cell_repeats = Some(repeats).filter(|_| !tag.self_closing);
        }
        self.column += width;
    }

    fn add_text(&mut self, text: &str) {
        if let (Some((_, cell)), Some(_)) = (self.cells.last_mut(), self.cell_repeats) {
            let text = if cell.is_empty() { text.trim_start() } else { text };
            cell.extend(text.chars().take(MOST_CELL_CHARS.saturating_sub(cell.chars().count())));
        }
    }

    fn end_cell(&mut self) {
        if let (Some(repeats), Some((column, text))) =
            (self.cell_repeats.take(), self.cells.last().cloned())
        {
            let copies = (column + 1..MOST_COLUMNS).take(repeats - 1);
            self.cells.extend(copies.map(|column| (column, text.clone())));
        }
    }

    fn end_row(&mut self, sheets: &mut Sheets) -> anyhow::Result<()> {
        self.end_cell();
        self.column = 0;
        let mut cells = std::mem::take(&mut self.cells);
        cells.retain(|(_, text)| !text.trim().is_empty() && !self.is_hidden);
        let repeats = if cells.is_empty() { 0 } else { self.row_repeats.min(MOST_ROWS + 1) };
        for row in self.row..self.row + repeats {
            cells.iter().try_for_each(|(column, text)| sheets.put(row, *column, text))?;
        }
        Ok(())
    }
}
