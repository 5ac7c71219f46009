//! SGF's codes for games and colours.

use crate::gomoku::Colour;

pub const GOMOKU: &str = "4";
pub const GO: &str = "1";
pub const COLOUR_LETTERS: [&str; 2] = ["B", "W"];

pub fn mover(name: &str) -> Option<Colour> {
    Colour::BOTH.into_iter().find(|colour| COLOUR_LETTERS[colour.index()] == name)
}
