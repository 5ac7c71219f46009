//! Colours, rules and AI levels.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Colour {
    #[default]
    Black,
    White,
}

impl Colour {
    /// Both colours, in the order of [`Colour::index`].
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    pub fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// 0 for Black and 1 for White, for arrays that hold one thing for each.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The colour of the stone at this place in a move list, counted from 0.
    pub fn of_move(index: usize) -> Self {
        Self::BOTH[index % 2]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Rule {
    /// Five or more in a row wins.
    #[default]
    Freestyle,
    /// Exactly five wins. A longer line is legal but wins nothing.
    Standard,
    /// White wins with five or more. Black needs exactly five and has [forbidden](super::Forbidden) points.
    Renju,
}

impl Rule {
    pub const ALL: &[Self] = &[Self::Freestyle, Self::Standard, Self::Renju];

    /// Whether an unbroken line of this many stones wins for `colour`.
    pub fn wins(self, colour: Colour, length: usize) -> bool {
        match (self, colour) {
            (Self::Freestyle, _) | (Self::Renju, Colour::White) => length >= 5,
            (Self::Standard, _) | (Self::Renju, Colour::Black) => length == 5,
        }
    }

    /// The rule's name on the wire and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
        }
    }
}

/// How well the AI plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "number"))]
pub struct Level(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level {0}: levels go from 1 to 8")]
pub struct BadLevel(pub u8);

impl Level {
    pub const EASIEST: Self = Self(1);
    pub const HARDEST: Self = Self(8);

    /// The level nearest to `number`.
    pub const fn nearest(number: u8) -> Self {
        match number {
            0 => Self::EASIEST,
            1..=8 => Self(number),
            _ => Self::HARDEST,
        }
    }

    pub fn number(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Level {
    type Error = BadLevel;

    fn try_from(number: u8) -> Result<Self, BadLevel> {
        Some(Self::nearest(number)).filter(|level| level.0 == number).ok_or(BadLevel(number))
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
