//! Points, and how they are written: `h8`.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::typed;

/// A crossing of two lines. Whether it is on a given board is for that board to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Point {
    column: u8,
    row: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a point: write a letter and a number, like h8")]
pub struct BadPoint(pub String);

impl Point {
    const COLUMNS: u8 = 26;
    const ROWS: u8 = 99;

    /// Columns count from 0 on the left, and rows from 0 at the bottom.
    ///
    /// # Panics
    /// If the point lies beyond `z99`, and so has no name.
    pub fn new(column: u8, row: u8) -> Self {
        Self::named(column, row).expect("a point up to z99")
    }

    fn named(column: u8, row: u8) -> Option<Self> {
        (column < Self::COLUMNS && row < Self::ROWS).then_some(Self { column, row })
    }

    pub fn column(self) -> u8 {
        self.column
    }

    pub fn row(self) -> u8 {
        self.row
    }

    /// The column's letter. `i` is used, unlike in go.
    pub fn letter(self) -> char {
        char::from(b'a' + self.column)
    }

    /// Every view names every stone, and `format!` would take a good part of a move's time.
    fn name(self, space: &mut [u8; 3]) -> &str {
        let (letter, tens, units) = (b'a' + self.column, (self.row + 1) / 10, (self.row + 1) % 10);
        *space = [letter, if tens == 0 { letter } else { b'0' + tens }, b'0' + units];
        str::from_utf8(&space[usize::from(tens == 0)..]).expect("a letter and digits")
    }

    /// The point so many columns right and rows up, if it is on a board of this size.
    pub fn shifted(self, columns: i8, rows: i8, size: u8) -> Option<Self> {
        let column = self.column.checked_add_signed(columns)?;
        let row = self.row.checked_add_signed(rows)?;
        Self::named(column, row).filter(|point| point.is_on(size))
    }

    pub fn is_on(self, size: u8) -> bool {
        self.column < size && self.row < size
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name(&mut [0; 3]))
    }
}

impl FromStr for Point {
    type Err = BadPoint;

    /// Reads `h8`, in either case and at either width.
    fn from_str(text: &str) -> Result<Self, BadPoint> {
        let plain = if text.is_ascii() { Cow::from(text) } else { typed::plain(text).into() };
        let read = || {
            let (letter, digits) = plain.trim().split_at_checked(1)?;
            let column = letter.as_bytes()[0].to_ascii_lowercase().checked_sub(b'a')?;
            let number: u8 = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
            Self::named(column, number.checked_sub(1)?)
        };
        read().ok_or_else(|| BadPoint(text.to_owned()))
    }
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_str(self.name(&mut [0; 3]))
        } else {
            (self.column, self.row).serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Point {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
        } else {
            let (column, row) = Deserialize::deserialize(deserializer)?;
            Self::named(column, row).ok_or_else(|| de::Error::custom("a point beyond z99"))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_are_read_as_people_type_them() {
        for typed in ["h8", "H8", " h8 ", "ｈ８", "h08"] {
            assert_eq!(typed.parse(), Ok(Point::new(7, 7)), "{typed}");
        }
        assert_eq!("i1".parse(), Ok(Point::new(8, 0)));
        assert_eq!(Point::new(25, 98).to_string(), "z99");
    }

    #[test]
    fn other_text_is_no_point() {
        for typed in ["", "h", "8", "h0", "h100", "h+8", "hh8", "8h", "李8", "{8", "h 8"] {
            assert_eq!(typed.parse::<Point>(), Err(BadPoint(typed.to_owned())));
        }
    }
}
