//! The number formats of an XLS workbook's cells, which calamine does not give. Without them, 9 in
//! the format `"2024"000` would be read as `9`. The records are those of [MS-XLS], section 2.4.

use std::collections::HashMap;
use std::io::{Cursor, Read};

const BEGIN: u16 = 0x0809;
const SHEET: u16 = 0x0085;
const FORMAT: u16 = 0x041e;
const STYLE: u16 = 0x00e0;
/// A number, a short number, and a formula. Each begins with its row, its column and its style.
const ONE_CELL: [u16; 3] = [0x0203, 0x027e, 0x0006];
/// A row, a first column, and then six bytes for each cell, which begin with its style.
const SEVERAL_CELLS: u16 = 0x00bd;

#[derive(Default)]
pub struct NumberFormats {
    codes: HashMap<u16, String>,
    /// For each style, its key in `codes`.
    styles: Vec<u16>,
    /// The style of each number, by its sheet's index, its row and its column.
    cells: HashMap<(usize, usize, usize), u16>,
}

impl NumberFormats {
    /// It has none for a file from before Excel 97, which names its stream otherwise.
    pub fn of(file: &[u8]) -> Self {
        let (mut formats, mut stream) = (Self::default(), Vec::new());
        let read = |mut parts: cfb::CompoundFile<_>| {
            // A damaged file can claim a stream that is longer than itself.
            parts.open_stream("Workbook")?.take(file.len() as u64).read_to_end(&mut stream)
        };
        cfb::CompoundFile::open(Cursor::new(file)).and_then(read).ok();
        let (mut at, mut sheet_starts, mut sheet) = (0, HashMap::new(), 0);
        while let Some((kind, length)) = word(&stream, at).zip(word(&stream, at + 2))
            && let Some(data) = stream.get(at + 4..at + 4 + usize::from(length))
        {
            match (kind, data.first_chunk()) {
                (SHEET, Some(&start)) => {
                    sheet_starts.insert(u32::from_le_bytes(start) as usize, sheet_starts.len());
                }
                (BEGIN, _) => sheet = sheet_starts.get(&at).copied().unwrap_or(sheet),
                _ => _ = formats.add(kind, data, sheet),
            }
            at += 4 + data.len();
        }
        formats
    }

    fn add(&mut self, kind: u16, data: &[u8], sheet: usize) -> Option<()> {
        let (first, second) = (word(data, 0)?, word(data, 2)?);
        match kind {
            FORMAT => {
                let is_wide = data.get(4)? & 1 == 1;
                let units = data[5..].chunks_exact(if is_wide { 2 } else { 1 }).take(second.into());
                let units = units.map(|unit| word(unit, 0).unwrap_or(unit[0].into()));
                self.codes.insert(first, String::from_utf16_lossy(&Vec::from_iter(units)));
            }
            STYLE => self.styles.push(second),
            _ if kind == SEVERAL_CELLS || ONE_CELL.contains(&kind) => {
                let count =
                    if kind == SEVERAL_CELLS { data.len().saturating_sub(6) / 6 } else { 1 };
                for index in 0..count {
                    let place = (sheet, first.into(), usize::from(second) + index);
                    self.cells.insert(place, word(data, 4 + 6 * index)?);
                }
            }
            _ => {}
        }
        Some(())
    }

    /// All three count from 0. `None` also for Excel's own formats, none of which adds digits.
    pub fn code(&self, sheet: usize, row: usize, column: usize) -> Option<&str> {
        let style = usize::from(*self.cells.get(&(sheet, row, column))?);
        self.codes.get(self.styles.get(style)?).map(String::as_str)
    }
}

fn word(bytes: &[u8], at: usize) -> Option<u16> {
    bytes.get(at..)?.first_chunk().map(|&pair| u16::from_le_bytes(pair))
}
