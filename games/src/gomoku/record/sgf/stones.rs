//! The moves of a main line: stones that are played, set up or removed, and passes.

use std::mem::discriminant;

use super::codes::mover;
use super::tree::Property;
use crate::gomoku::record::fields::from_top_left;
use crate::gomoku::record::{BadRecord, Warning};
use crate::gomoku::{Colour, Point};

pub struct Stones {
    pub moves: Vec<Point>,
    /// Who ended the game with one empty move.
    pub resigned: Option<Colour>,
    pub warnings: Vec<Warning>,
}

/// Stones that were set up count as played, if the colours could have alternated.
pub fn read(line: &[Property], size: u8) -> Result<Stones, BadRecord> {
    let mut board = Board { size, stones: Default::default(), warnings: Vec::new() };
    let (mut played, mut passes) = (0, Vec::new());
    // How many stones stood before the latest run of setup properties.
    let mut set_up_after = None;
    for property @ (name, value) in line {
        let count = board.count();
        if count > usize::from(size).pow(2) {
            // Some point is played twice, and the replay will say which.
            break;
        } else if let Some(colour) = mover(name) {
            if is_pass(value.trim(), size) {
                passes.push((colour, value.trim()));
                continue;
            } else if !passes.is_empty() {
                return Err(BadRecord::Pass { number: count + 1 });
            }
            board.ensure_alternation(set_up_after.take())?;
            let expected = Colour::of_move(count);
            if colour != expected {
                return Err(BadRecord::OutOfTurn { number: count + 1, expected });
            }
            let point = board.point(value, property)?;
            board.stones[colour.index()].push(point);
            played += 1;
        } else if ["AB", "AW", "AE"].contains(&name.as_str()) && !value.trim().is_empty() {
            let after = *set_up_after.get_or_insert(count);
            if played > 0 {
                board.warn_once(Warning::SetUp { after });
            }
            board.set_up(mover(&name[1..]), property)?;
        }
    }
    board.ensure_alternation(set_up_after)?;
    if !passes.is_empty() {
        board.warn_once(Warning::ClosingPass);
    }
    let moves = (0..board.count()).map(|index| board.stones[index % 2][index / 2]).collect();
    let resigned = if let [(colour, "")] = passes[..] { Some(colour) } else { None };
    Ok(Stones { moves, resigned, warnings: board.warnings })
}

fn is_pass(value: &str, size: u8) -> bool {
    value.is_empty() || value.eq_ignore_ascii_case("pass") || (value == "tt" && size < 20)
}

struct Board {
    size: u8,
    /// Black's and White's, in the order in which they came.
    stones: [Vec<Point>; 2],
    warnings: Vec<Warning>,
}

impl Board {
    fn count(&self) -> usize {
        self.stones.iter().map(Vec::len).sum()
    }

    fn warn_once(&mut self, warning: Warning) {
        if self.warnings.iter().all(|given| discriminant(given) != discriminant(&warning)) {
            self.warnings.push(warning);
        }
    }

    fn ensure_alternation(&self, set_up_after: Option<usize>) -> Result<(), BadRecord> {
        match self.stones[0].len().checked_sub(self.stones[1].len()) {
            Some(0 | 1) => Ok(()),
            _ => Err(BadRecord::SetUp { after: set_up_after.unwrap_or_default() }),
        }
    }

    /// Reads `hh`, or with a warning `HH` or `h8`.
    fn point(&mut self, text: &str, (name, value): &Property) -> Result<Point, BadRecord> {
        let text = text.trim();
        let point = match text.to_ascii_lowercase().as_bytes() {
            &[x @ b'a'..=b'z', y @ b'a'..=b'z'] => from_top_left(x - b'a', y - b'a', self.size),
            _ => text.parse().ok().filter(|point: &Point| point.is_on(self.size)),
        };
        if !text.bytes().all(|byte| byte.is_ascii_lowercase()) {
            self.warn_once(Warning::PointForm(text.to_owned()));
        }
        let number = self.count() + 1;
        point.ok_or_else(|| BadRecord::Unreadable { number, text: format!("{name}[{value}]") })
    }

    /// Fills a point, or a rectangle such as `hh:ij`, with one colour, or empties it.
    fn set_up(&mut self, colour: Option<Colour>, property: &Property) -> Result<(), BadRecord> {
        let (_, value) = property;
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (from, to) = (self.point(from, property)?, self.point(to, property)?);
        let between = |a: u8, b: u8| a.min(b)..=a.max(b);
        let (columns, rows) = (between(from.column(), to.column()), between(from.row(), to.row()));
        for stones in &mut self.stones {
            stones.retain(|at| !(columns.contains(&at.column()) && rows.contains(&at.row())));
        }
        if let Some(colour) = colour {
            let row = |row| columns.clone().map(move |column| Point::new(column, row));
            self.stones[colour.index()].extend(rows.rev().flat_map(row));
        }
        Ok(())
    }
}
