//! The parts that several formats write in the same way.

use super::BadRecord;
use crate::gomoku::{Game, Point};

/// Reads `15`, or `15x15` with this separator.
pub fn board_size(text: &str, separator: char) -> Result<u8, BadRecord> {
    let (width, height) = text.split_once(separator).unwrap_or((text, text));
    let size = width.trim().parse().ok().filter(|size| Game::SIZES.contains(size));
    size.filter(|_| width.trim() == height.trim()).ok_or_else(|| BadRecord::Size(text.to_owned()))
}

/// Files count rows from the top, from 0 here. `None` if the point is off the board.
pub fn from_top_left(column: u8, row: u8, size: u8) -> Option<Point> {
    (column < size && row < size).then(|| Point::new(column, size - 1 - row))
}

pub fn unreadable(moves_before: &[Point], text: &str) -> BadRecord {
    BadRecord::Unreadable { number: moves_before.len() + 1, text: text.to_owned() }
}
