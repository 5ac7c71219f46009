//! Rows as CSV and as XLSX. In both, what a student typed stays text.

use std::fs::File;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

use gridhall_games::typed;
use gridhall_protocol::Lang;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, XlsxError, cell_autofit_width};

use super::table::{Activity, Cell, Column, Row};

/// Without it, Excel reads the file in the system's code page, and garbles Chinese.
const UTF8_MARK: &str = "\u{feff}";
const TIME_WIDTH: f64 = 18.0;
/// The width of the button that a filter adds to a heading.
const FILTER_PIXELS: u32 = 16;

pub struct CsvFile(csv::Writer<File>);

impl CsvFile {
    pub fn create(path: &Path, lang: Lang) -> csv::Result<Self> {
        let mut file = File::create(path)?;
        file.write_all(UTF8_MARK.as_bytes())?;
        let mut file =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(file);
        file.write_record(Column::ALL.iter().map(|column| column.heading(lang)))?;
        Ok(Self(file))
    }

    pub fn add(&mut self, row: &Row) -> csv::Result<()> {
        let cells = Column::ALL.iter().map(|column| row.cells.get(column));
        self.0.write_record(
            cells.map(|cell| without_formulas(&cell.map(Cell::to_string).unwrap_or_default())),
        )
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Puts an apostrophe before whatever a spreadsheet would run as a formula. Some split lines at
/// semicolons, so a cell can begin after one of those too.
fn without_formulas(text: &str) -> String {
    let part = |part: &str| {
        let plain = typed::plain(part);
        let is_formula = plain.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    text.split(';').map(part).collect::<Vec<_>>().join(";")
}

/// A sheet for each activity. Only each sheet's last row is in memory.
pub struct XlsxFile {
    book: Workbook,
    /// In the order of [`Activity::ALL`].
    sheets: Vec<Sheet>,
    as_text: Format,
    as_time: Format,
}

struct Sheet {
    columns: Vec<Column>,
    /// In pixels. The library cannot fit a column to rows that have left memory.
    widths: Vec<u32>,
    last_row: u32,
}

impl XlsxFile {
    /// Rows wait in nameless files in `scratch`. The system's temporary folder may be in memory.
    pub fn create(scratch: &Path, lang: Lang) -> Result<Self, XlsxError> {
        let bold = Format::new().set_bold();
        let (mut book, mut sheets) = (Workbook::new(), Vec::new());
        book.set_tempdir(scratch)?;
        for activity in Activity::ALL {
            let columns = activity.columns();
            let headings: Vec<_> = columns.iter().map(|column| column.heading(lang)).collect();
            (book.add_worksheet_with_constant_memory()?.set_name(activity.name(lang))?)
                .write_row_with_format(0, 0, &headings, &bold)?;
            let widths = headings.iter().map(|text| cell_autofit_width(text) + FILTER_PIXELS);
            sheets.push(Sheet { columns, widths: widths.collect(), last_row: 0 });
        }
        // In this format, `007` stays so even after the teacher has edited the cell.
        let as_text = Format::new().set_num_format("@");
        let as_time = Format::new().set_num_format("yyyy-mm-dd hh:mm");
        Ok(Self { book, sheets, as_text, as_time })
    }

    pub fn add(&mut self, row: &Row) -> Result<(), XlsxError> {
        let Sheet { columns, widths, last_row } = &mut self.sheets[row.activity as usize];
        let sheet = self.book.worksheet_from_index(row.activity as usize)?;
        *last_row += 1;
        let y = *last_row;
        with_panic_as_error(|| {
            for ((x, column), width) in (0..).zip(&*columns).zip(widths) {
                let Some(cell) = row.cells.get(column) else { continue };
                match cell {
                    Cell::Text(text) => {
                        sheet.write_string_with_format(y, x, text, &self.as_text)?
                    }
                    Cell::Number(number) => sheet.write_number(y, x, *number)?,
                    Cell::Time(time) => {
                        let time = ExcelDateTime::from_timestamp(time.and_utc().timestamp())?;
                        sheet.write_datetime_with_format(y, x, time, &self.as_time)?
                    }
                };
                *width = cell_autofit_width(&cell.to_string()).max(*width);
            }
            Ok(())
        })
    }

    pub fn save(mut self, path: &Path) -> Result<(), XlsxError> {
        for (sheet, Sheet { columns, widths, last_row }) in
            self.book.worksheets_mut().iter_mut().zip(self.sheets)
        {
            sheet.set_freeze_panes(1, 0)?.autofilter(0, 0, last_row, columns.len() as u16 - 1)?;
            for (x, width) in (0..).zip(widths) {
                sheet.set_column_autofit_width(x, width)?;
            }
            sheet.set_column_width(0, TIME_WIDTH)?;
        }
        with_panic_as_error(|| self.book.save(path))
    }
}

/// rust_xlsxwriter panics when it cannot write to a file of waiting rows, as on a full disk.
fn with_panic_as_error(write: impl FnOnce() -> Result<(), XlsxError>) -> Result<(), XlsxError> {
    panic::catch_unwind(AssertUnwindSafe(write)).unwrap_or_else(|panic| {
        let cause = panic.downcast::<String>().map(|cause| *cause).unwrap_or_default();
        Err(io::Error::other(cause).into())
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_part_of_a_cell_can_be_a_formula() {
        let cells = ["=1+1", "＠x", "a;-1", "a-b; c", "李雷"].map(super::without_formulas);
        assert_eq!(cells, ["'=1+1", "'＠x", "a;'-1", "a-b; c", "李雷"]);
    }
}
