//! Rows as CSV and as XLSX. In both, what a student typed stays text.

use std::io;

use gridhall_games::typed;
use gridhall_protocol::Lang;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, XlsxError};

use super::table::{Activity, Cell, Column, Row};

/// Without it, Excel reads the file in the system's code page, and garbles Chinese.
const UTF8_MARK: &str = "\u{feff}";
const TIME_WIDTH: f64 = 18.0;

pub fn csv(rows: &[Row], lang: Lang) -> io::Result<Vec<u8>> {
    let mut builder = csv::WriterBuilder::new();
    let mut file = builder.terminator(csv::Terminator::CRLF).from_writer(Vec::from(UTF8_MARK));
    file.write_record(Column::ALL.iter().map(|column| column.heading(lang)))?;
    for row in rows {
        let cells = Column::ALL.iter().map(|column| row.cells.get(column));
        file.write_record(
            cells.map(|cell| disarmed(&cell.map(Cell::to_string).unwrap_or_default())),
        )?;
    }
    file.into_inner().map_err(|error| error.into_error())
}

/// Puts an apostrophe before whatever a spreadsheet would run as a formula. Some split lines at
/// semicolons, so a cell can begin after one of those too.
fn disarmed(text: &str) -> String {
    let part = |part: &str| {
        let plain = typed::plain(part);
        let is_formula = plain.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    text.split(';').map(part).collect::<Vec<_>>().join(";")
}

/// A sheet for each activity.
pub fn xlsx(rows: &[Row], lang: Lang) -> Result<Vec<u8>, XlsxError> {
    let bold = Format::new().set_bold();
    // In this format, `007` stays so even after the teacher has edited the cell.
    let as_text = Format::new().set_num_format("@");
    let as_time = Format::new().set_num_format("yyyy-mm-dd hh:mm");
    let mut book = Workbook::new();
    for activity in Activity::ALL {
        let sheet = book.add_worksheet().set_name(activity.name(lang))?;
        let columns = activity.columns();
        let headings = columns.iter().map(|column| column.heading(lang));
        sheet.write_row_with_format(0, 0, headings, &bold)?;
        let mut y = 0;
        for row in rows.iter().filter(|row| row.activity == activity) {
            y += 1;
            for (x, column) in (0..).zip(&columns) {
                match row.cells.get(column) {
                    Some(Cell::Text(text)) => {
                        sheet.write_string_with_format(y, x, text, &as_text)?
                    }
                    Some(Cell::Number(number)) => sheet.write_number(y, x, *number)?,
                    Some(Cell::Time(time)) => {
                        let time = ExcelDateTime::from_timestamp(time.and_utc().timestamp())?;
                        sheet.write_datetime_with_format(y, x, time, &as_time)?
                    }
                    None => continue,
                };
            }
        }
        sheet.set_freeze_panes(1, 0)?.autofilter(0, 0, y, columns.len() as u16 - 1)?;
        sheet.autofit().set_column_width(0, TIME_WIDTH)?;
    }
    book.save_to_buffer()
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_part_of_a_cell_can_be_a_formula() {
        let cells = ["=1+1", "＠x", "a;-1", "a-b; c", "李雷"].map(super::disarmed);
        assert_eq!(cells, ["'=1+1", "'＠x", "a;'-1", "a-b; c", "李雷"]);
    }
}
