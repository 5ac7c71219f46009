//! Finds a grid of step numbers in what a program printed or a spreadsheet saved.

use std::borrow::Cow;

use anyhow::{anyhow, bail, ensure};
use gridhall_games::tour::{BadSize, Size};
use gridhall_games::typed;
use gridhall_protocol::{Lang, tour_text, tr};

use crate::text;

/// Room for the largest grid that `tour solve` prints.
pub const MOST_BYTES: u64 = text::MOST_BYTES as u64;
/// A square that holds no step, such as `-1` or `.`.
const UNVISITED: u32 = u32::MAX - 1;
/// An empty field. It is a square only if its column has something in it.
const EMPTY: u32 = u32::MAX;
/// The most lines with something on them, and the most fields on one line.
const MOST_LINES: usize = 4 * Size::MAX_SIDE as usize;
/// The most fields in all: the largest grid, with an empty field beside each square and margins.
const MOST_FIELDS: usize = 2 * (Size::MAX_SIDE as usize + 100).pow(2);
/// The longest row or title. Reading one takes many times its length in memory.
const MOST_ROW_BYTES: usize = 1 << 20;

/// What a line holds.
struct Line {
    number: usize,
    cells: Vec<u32>,
    /// The words that are not numbers: how many, and the first as a message quotes it.
    words: usize,
    first_word: String,
}

/// The grid's size, and its numbers in row order.
///
/// It takes the bytes over, so that a large file and its decoded text are not both kept.
pub fn read(bytes: Vec<u8>, lang: Lang) -> anyhow::Result<(Size, Vec<u32>)> {
    let lines = match text::decode(&bytes, text::detect(&bytes), lang)? {
        Cow::Borrowed(text) => lines(text, lang)?,
        Cow::Owned(text) => {
            drop(bytes);
            lines(&text, lang)?
        }
    };
    let mut rows = without_titles(lines, lang)?;
    drop_labels(&mut rows);
    let columns = columns_in_use(&rows);
    let needed = columns.last().map_or(0, |last| last + 1);
    if let Some(short) = rows.iter().find(|row| row.cells.len() < needed) {
        let full = rows.iter().find(|row| row.cells.len() >= needed).unwrap_or(short);
        let (found, wanted) = (short.filled().count(), full.filled().count());
        let (line, other) = (short.number, full.number);
        bail!(tr!(
            lang,
            "tour.check.ragged",
            line = line,
            found = found,
            other = other,
            wanted = wanted
        ));
    }
    let size = Size::new(rows.len() as u16, columns.len() as u16).map_err(|_| too_large(lang))?;
    let mut numbers = Vec::with_capacity(size.area());
    numbers.extend(rows.iter().flat_map(|row| columns.iter().map(|&column| row.cells[column])));
    Ok((size, numbers))
}

fn too_large(lang: Lang) -> anyhow::Error {
    anyhow!(tour_text::bad_size(lang, &BadSize::OutOfRange))
}

fn lines(text: &str, lang: Lang) -> anyhow::Result<Vec<Line>> {
    let (mut lines, mut fields) = (Vec::new(), 0);
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    for (line, number) in text.split(line_end).zip(1..).filter(|(line, _)| !is_decoration(line)) {
        // Java's `deepToString` and Python's `print` put all the rows on one line.
        let nested = ["[[", "{{", "［［", "｛｛"].iter().any(|start| line.contains(start));
        for row in line.split(|c| nested && "]}］｝".contains(c)).filter(|row| !is_decoration(row))
        {
            let row = if nested {
                row.rsplit(['[', '{', '［', '｛']).next().unwrap_or(row)
            } else {
                row
            };
            let fits = row.len() <= MOST_ROW_BYTES;
            ensure!(fits, tr!(lang, "tour.check.long_line", line = number, limit = MOST_ROW_BYTES));
            let row = if row.is_ascii() { Cow::from(row) } else { typed::plain(row).into() };
            if is_decoration(&row) {
                continue;
            }
            let mut line = Line::read(number, row.trim_end_matches('\r'));
            line.cells.shrink_to_fit();
            fields += line.cells.len();
            if lines.len() == MOST_LINES || line.cells.len() > MOST_LINES || fields > MOST_FIELDS {
                return Err(too_large(lang));
            }
            lines.push(line);
        }
    }
    Ok(lines)
}

/// Blank lines, a spreadsheet's empty rows, and rules such as `+---+---+`.
fn is_decoration(line: &str) -> bool {
    line.chars().all(|c| is_gap(c) || ",;|+-=_:*".contains(c))
}

fn is_gap(c: char) -> bool {
    const END_OF_FILE: char = '\u{1a}';
    let drawn = matches!(c, '\u{2500}'..='\u{257f}' | '\u{200b}' | '\u{feff}' | END_OF_FILE);
    c.is_whitespace() || drawn || matches!(c, '[' | ']' | '{' | '}' | '"' | '\'')
}

impl Line {
    fn read(number: usize, text: &str) -> Self {
        let mut line = Self { number, cells: Vec::new(), words: 0, first_word: String::new() };
        let Some(delimiter) = "\t;|,".chars().find(|&delimiter| text.contains(delimiter)) else {
            line.add_field(text);
            return line;
        };
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).delimiter(delimiter as u8);
        for record in reader.from_reader(text.as_bytes()).records().flatten() {
            record.iter().take(MOST_LINES + 1).for_each(|field| line.add_field(field));
        }
        line
    }

    fn add_field(&mut self, field: &str) {
        let words = field.split(is_gap).map(|word| word.trim_matches([',', ';']));
        let mut words = words.filter(|word| !word.is_empty()).take(MOST_LINES + 1).peekable();
        if words.peek().is_none() {
            self.cells.push(EMPTY);
        }
        for word in words.take((MOST_LINES + 1).saturating_sub(self.cells.len())) {
            match step_number(word) {
                Some(step) => self.cells.push(step),
                None if self.words == 0 => {
                    (self.words, self.first_word) = (1, tour_text::quoted(word))
                }
                None => self.words += 1,
            }
        }
    }

    fn filled(&self) -> impl Iterator<Item = u32> {
        self.cells.iter().copied().filter(|&cell| cell != EMPTY)
    }
}

/// Reads `17`, `17.0`, `1.7e+01` and `1,017`. A negative number, or a mark such as `.`, is no step.
fn step_number(word: &str) -> Option<u32> {
    if let Ok(number) = word.parse::<u32>() {
        return Some(number.min(UNVISITED));
    }
    if matches!(word, "." | "-" | "_" | "*") {
        return Some(UNVISITED);
    }
    // A comma groups thousands if threes follow it, and is otherwise a decimal comma.
    let grouped = word.split(',').skip(1).all(|group| group.len() == 3);
    let word = word.replace(',', if grouped { "" } else { "." }).replace('−', "-");
    let whole = word.parse::<f64>().ok().filter(|number| number.fract() == 0.0)?;
    Some(if whole < 0.0 { UNVISITED } else { (whole as u32).min(UNVISITED) })
}

/// Drops the text above and below the grid, but not a row with a slip in it.
fn without_titles(mut lines: Vec<Line>, lang: Lang) -> anyhow::Result<Vec<Line>> {
    let is_row = |line: &Line| line.words == 0 && line.filled().next().is_some();
    let first = lines.iter().position(is_row).unwrap_or(lines.len());
    let last = lines.iter().rposition(is_row).unwrap_or(0);
    let width = lines.get(first).map(|row| row.filled().count());
    let is_spoilt_row = |line: &Line| {
        let numbers = line.filled().count();
        let nearly_full = width.is_some_and(|width| numbers + 1 >= width.max(4));
        let as_wide = width.is_none_or(|width| numbers + line.words >= width);
        nearly_full || (as_wide && numbers > 2 * line.words)
    };
    for (place, line) in lines.iter().enumerate().filter(|(_, line)| line.words > 0) {
        if (first..last).contains(&place) || is_spoilt_row(line) {
            let text = &line.first_word;
            bail!(tr!(lang, "tour.check.not_a_number", line = line.number, text = text));
        }
    }
    lines.retain(is_row);
    ensure!(!lines.is_empty(), tr!(lang, "tour.check.no_grid"));
    Ok(lines)
}

/// Drops column numbers above the grid and row numbers beside it. No line of a tour counts 1, 2, 3,
/// but a line of a wrong answer may, so labels go only if every step fits the grid without them.
fn drop_labels(rows: &mut Vec<Line>) {
    let counts = |labels: &[u32]| {
        labels.len() >= 3 && labels[0] <= 1 && labels.iter().zip(labels[0]..).all(|(&a, b)| a == b)
    };
    let steps = rows.iter().flat_map(Line::filled).filter(|&cell| cell != UNVISITED);
    let highest = steps.max().unwrap_or(0) as usize;
    let width = columns_in_use(&rows[1..]).len();
    if counts(&rows[0].filled().collect::<Vec<_>>()) && highest <= (rows.len() - 1) * width {
        rows.remove(0);
    }
    let Some(&first) = columns_in_use(rows).first() else { return };
    let side: Vec<u32> = rows.iter().map(|row| *row.cells.get(first).unwrap_or(&EMPTY)).collect();
    let upwards: Vec<u32> = side.iter().rev().copied().collect();
    if (counts(&side) || counts(&upwards)) && highest <= rows.len() * width.saturating_sub(1) {
        rows.iter_mut().for_each(|row| row.cells[first] = EMPTY);
    }
}

fn columns_in_use(rows: &[Line]) -> Vec<usize> {
    let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let in_use = |&column: &usize| {
        rows.iter().any(|row| row.cells.get(column).is_some_and(|&cell| cell != EMPTY))
    };
    (0..widest).filter(in_use).collect()
}
