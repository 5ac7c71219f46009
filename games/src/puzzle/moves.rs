//! Moves, and how lists of them are written: `UULDR`.

use std::fmt::{self, Write};
use std::ops::Deref;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::separator::is_separator;
use crate::typed;

/// Where the **blank** goes. The tile that slides goes the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Move {
    #[serde(rename = "U")]
    Up,
    #[serde(rename = "D")]
    Down,
    #[serde(rename = "L")]
    Left,
    #[serde(rename = "R")]
    Right,
}

impl Move {
    /// In the order in which every search tries them.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The move that undoes this one.
    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// Whole words come first, or `up` would be read as `u` and a stray `p`.
    fn spellings(self) -> [&'static str; 4] {
        match self {
            Self::Up => ["up", "u", "上", "↑"],
            Self::Down => ["down", "d", "下", "↓"],
            Self::Left => ["left", "l", "左", "←"],
            Self::Right => ["right", "r", "右", "→"],
        }
    }

    /// The move that `text` begins with, and the text after it.
    fn strip_from(text: &str) -> Option<(Self, &str)> {
        Self::ALL.into_iter().find_map(|step| {
            let rest = step.spellings().into_iter().find_map(|word| text.strip_prefix(word))?;
            Some((step, rest))
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        })
    }
}

/// A list of moves. In messages it is a string such as `"UULDR"`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Moves(Vec<Move>);

/// Why a text is no list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadMoves {
    #[error("a list holds at most {} moves", Moves::MAX)]
    TooLong,
    /// `index` counts the moves before the stray character.
    #[error("move {} is {found:?}: write U, D, L or R", index + 1)]
    Stray { index: usize, found: char },
}

impl Moves {
    /// The longest list that is read, from a person or from a message.
    pub const MAX: usize = 10_000;
    /// Room for a word and some punctuation for each move.
    const MAX_BYTES: usize = 12 * Self::MAX;

    pub fn push(&mut self, step: Move) {
        self.0.push(step);
    }

    pub fn pop(&mut self) -> Option<Move> {
        self.0.pop()
    }
}

impl FromStr for Moves {
    type Err = BadMoves;

    /// Reads letters, English words, `上下左右` or arrows, with or without punctuation between.
    fn from_str(text: &str) -> Result<Self, BadMoves> {
        if text.len() > Self::MAX_BYTES {
            return Err(BadMoves::TooLong);
        }
        let mut plain = typed::plain(text).to_ascii_lowercase();
        if plain.contains(char::is_alphabetic) {
            // In `U → L` the arrow only joins two moves.
            plain = plain.replace('→', " ");
        }
        let mut moves = Self::default();
        let mut rest = plain.as_str();
        loop {
            rest = rest.trim_start_matches(|c| is_separator(c) || ".->".contains(c));
            let Some(found) = rest.chars().next() else { return Ok(moves) };
            let stray = BadMoves::Stray { index: moves.len(), found };
            let (step, after) = Move::strip_from(rest).ok_or(stray)?;
            if moves.len() == Self::MAX {
                return Err(BadMoves::TooLong);
            }
            moves.push(step);
            rest = after;
        }
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|step| step.fmt(f))
    }
}

impl Deref for Moves {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl FromIterator<Move> for Moves {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(moves.into_iter().collect())
    }
}

impl Extend<Move> for Moves {
    fn extend<I: IntoIterator<Item = Move>>(&mut self, moves: I) {
        self.0.extend(moves);
    }
}

impl From<Moves> for String {
    fn from(moves: Moves) -> Self {
        moves.to_string()
    }
}

impl TryFrom<String> for Moves {
    type Error = BadMoves;

    fn try_from(text: String) -> Result<Self, BadMoves> {
        text.parse()
    }
}
