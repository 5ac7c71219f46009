//! Boards as people type or paste them.

use std::str::FromStr;

use super::separator::is_separator;
use super::{Board, WrongTiles};
use crate::typed;

/// What people write for the blank, besides 0.
const BLANKS: [char; 7] = ['_', '*', '#', 'x', 'X', '□', '空'];
/// The blank in `7.5` or `7 - 5`, but punctuation in `283-164-705`.
const BLANKS_OR_PUNCTUATION: [char; 2] = ['.', '-'];

/// Why a text is no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadBoard {
    #[error("a board's text is at most {} bytes long", Board::MAX_TEXT_BYTES)]
    TooLong,
    #[error("{0:?} is not a tile")]
    Stray(char),
    #[error(transparent)]
    Tiles(#[from] WrongTiles),
}

impl Board {
    /// The longest text that is read as a board.
    pub const MAX_TEXT_BYTES: usize = 2000;
}

impl FromStr for Board {
    type Err = BadBoard;

    fn from_str(text: &str) -> Result<Self, BadBoard> {
        if text.len() > Self::MAX_TEXT_BYTES {
            return Err(BadBoard::TooLong);
        }
        let plain = typed::plain(text);
        let numbers = match hexadecimal(plain.trim()) {
            Some(numbers) => numbers,
            None => numbers(&words(&plain)?),
        };
        Ok(Self::from_numbers(&numbers)?)
    }
}

/// Reads `123456789ABCDEF0`.
fn hexadecimal(text: &str) -> Option<Vec<u32>> {
    let plausible = text.len() == 16 && text.contains(char::is_alphabetic);
    text.chars().map(|c| c.to_digit(16).filter(|_| plausible)).collect()
}

/// The runs of digits in `text`, with `"0"` for a blank.
fn words(text: &str) -> Result<Vec<&str>, BadBoard> {
    let is_digit = |c: char| c.is_ascii_digit();
    let has_zero = text.split(|c| !is_digit(c)).any(|run| run.contains('0') && run != "10");
    let mark_is_blank =
        !has_zero && !text.contains(BLANKS) && text.matches(BLANKS_OR_PUNCTUATION).count() == 1;

    let mut words = Vec::new();
    let mut rest = text;
    let mut after_digit = false;
    while let Some(c) = rest.chars().next() {
        let mut after = &rest[c.len_utf8()..];
        if is_digit(c) {
            after = rest.trim_start_matches(is_digit);
            words.push(&rest[..rest.len() - after.len()]);
        } else if BLANKS.contains(&c) || (mark_is_blank && BLANKS_OR_PUNCTUATION.contains(&c)) {
            // `__` is one blank, as wide as the numbers around it.
            after = rest.trim_start_matches(c);
            words.push("0");
        } else {
            let is_minus_sign = c == '-' && !after_digit && after.starts_with(is_digit);
            if is_minus_sign || !(is_separator(c) || BLANKS_OR_PUNCTUATION.contains(&c)) {
                return Err(BadBoard::Stray(c));
            }
        }
        after_digit = is_digit(c);
        rest = after;
    }
    Ok(words)
}

/// Decides whether each word is a tile, as in `12 3 15`, or each digit is, as in `283 164 705`.
fn numbers(words: &[&str]) -> Vec<u32> {
    let run_together = !matches!(words.len(), 9 | 16) && words.iter().any(|word| word.len() > 2);
    if run_together {
        words.iter().flat_map(|word| word.chars()).filter_map(|c| c.to_digit(10)).collect()
    } else {
        words.iter().map(|word| word.parse().unwrap_or(u32::MAX)).collect()
    }
}
