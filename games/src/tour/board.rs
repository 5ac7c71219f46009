//! Boards and squares, and how they are written: `5x6` and `2,3`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::typed;

/// A square, counted from 1 from the top left. Whether it is on a board is for [`Size`] to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(u16, u16)", into = "(u16, u16)")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "[number, number]"))]
pub struct Square {
    pub row: u16,
    pub column: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a square: write ROW,COL, like 2,3")]
pub struct BadSquare(pub String);

impl Square {
    pub const fn new(row: u16, column: u16) -> Self {
        Self { row, column }
    }

    /// Whether it has the colour of the top left corner.
    pub fn is_light(self) -> bool {
        self.row % 2 == self.column % 2
    }

    /// Whether a knight goes from here to `other` in one move.
    pub fn leaps_to(self, other: Self) -> bool {
        let apart = (self.row.abs_diff(other.row), self.column.abs_diff(other.column));
        matches!(apart, (1, 2) | (2, 1))
    }

    pub(super) fn transposed(self) -> Self {
        Self::new(self.column, self.row)
    }
}

impl From<(u16, u16)> for Square {
    fn from((row, column): (u16, u16)) -> Self {
        Self { row, column }
    }
}

impl From<Square> for (u16, u16) {
    fn from(square: Square) -> Self {
        (square.row, square.column)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.column)
    }
}

impl FromStr for Square {
    type Err = BadSquare;

    /// Reads `2,3`, `2 3` or `(2, 3)`, at either width.
    fn from_str(text: &str) -> Result<Self, BadSquare> {
        let plain = typed::plain(text);
        let bare = plain.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']).trim();
        let read = || {
            let (row, column) = bare.split_once([',', '、']).or_else(|| bare.split_once(' '))?;
            Some(Self::new(digits(row)?.parse().ok()?, digits(column)?.parse().ok()?))
        };
        read().ok_or_else(|| BadSquare(text.to_owned()))
    }
}

/// The rows and columns of a board, each from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(u16, u16)", into = "(u16, u16)")]
pub struct Size {
    rows: u16,
    columns: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadSize {
    #[error("{0:?} is not a size: write 8 or 5x6")]
    Unreadable(String),
    #[error("a side must be from 1 to {}", Size::MAX_SIDE)]
    OutOfRange,
}

impl Size {
    pub const MAX_SIDE: u16 = 5_000;
    /// The longest side for searching, stepping and playing by hand.
    pub const MAX_SEARCH_SIDE: u16 = 100;

    pub fn new(rows: u16, columns: u16) -> Result<Self, BadSize> {
        let fits = |side| (1..=Self::MAX_SIDE).contains(&side);
        if fits(rows) && fits(columns) {
            Ok(Self { rows, columns })
        } else {
            Err(BadSize::OutOfRange)
        }
    }

    pub fn rows(self) -> u16 {
        self.rows
    }

    pub fn columns(self) -> u16 {
        self.columns
    }

    pub fn area(self) -> usize {
        usize::from(self.rows) * usize::from(self.columns)
    }

    pub fn contains(self, square: Square) -> bool {
        (1..=self.rows).contains(&square.row) && (1..=self.columns).contains(&square.column)
    }

    /// Every square, in row order.
    pub fn squares(self) -> impl ExactSizeIterator<Item = Square> + Clone {
        (0..self.area()).map(move |index| self.square(index))
    }

    /// The place in row order, from 0, of a square that is on the board.
    pub(super) fn index(self, square: Square) -> usize {
        usize::from(square.row - 1) * usize::from(self.columns) + usize::from(square.column - 1)
    }

    pub(super) fn square(self, index: usize) -> Square {
        let (index, columns) = (index as u32, u32::from(self.columns));
        Square::new((index / columns + 1) as u16, (index % columns + 1) as u16)
    }

    pub(super) fn transposed(self) -> Self {
        Self { rows: self.columns, columns: self.rows }
    }
}

impl TryFrom<(u16, u16)> for Size {
    type Error = BadSize;

    fn try_from((rows, columns): (u16, u16)) -> Result<Self, BadSize> {
        Self::new(rows, columns)
    }
}

impl From<Size> for (u16, u16) {
    fn from(size: Size) -> Self {
        (size.rows, size.columns)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

impl FromStr for Size {
    type Err = BadSize;

    /// Reads `8`, or `5x6` for five rows, also as `5X6`, `5×6` or `5*6`, at either width.
    fn from_str(text: &str) -> Result<Self, BadSize> {
        let plain = typed::plain(text);
        let (rows, columns) = plain.split_once(['x', 'X', '×', '*']).unwrap_or((&plain, &plain));
        let side = |side| {
            let side = digits(side).ok_or_else(|| BadSize::Unreadable(text.to_owned()))?;
            side.parse().map_err(|_| BadSize::OutOfRange)
        };
        Self::new(side(rows)?, side(columns)?)
    }
}

fn digits(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn squares_are_read_as_people_type_them() {
        for typed in ["2,3", " 2 , 3 ", "2 3", "(2, 3)", "[2,3]", "（２，３）", "2、3"] {
            assert_eq!(typed.parse(), Ok(Square::new(2, 3)), "{typed}");
        }
        for typed in ["", "2", "2,", "2,3,4", "-2,3", "b3", "2.3", "99999,1"] {
            assert_eq!(typed.parse::<Square>(), Err(BadSquare(typed.to_owned())));
        }
    }

    #[test]
    fn sizes_are_read_as_people_type_them() {
        for typed in ["5x6", "5 X 6", "5×6", "5*6", "５ｘ６"] {
            assert_eq!(typed.parse(), Size::new(5, 6), "{typed}");
        }
        assert_eq!("8".parse(), Size::new(8, 8));
        for typed in ["0", "5001", "3x0", "99999999999999999999999"] {
            assert_eq!(typed.parse::<Size>(), Err(BadSize::OutOfRange), "{typed}");
        }
        for typed in ["", "x", "5x", "-5", "5x6x7", "eight"] {
            assert_eq!(typed.parse::<Size>(), Err(BadSize::Unreadable(typed.to_owned())));
        }
    }
}
