//! Classes that last a term: what the teacher and the students are told of them.

use macro_rules_attribute::apply;
use serde::{Deserialize, Serialize};

use crate::macros::wire_type;

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct ClassSummary {
    pub name: String,
    pub students: u32,
    pub put_away: bool,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct HeldLesson {
    /// From 1 in each class.
    pub lesson: u32,
    /// When the first student came, in milliseconds since 1970. `None` if nobody has yet.
    pub began_ms: Option<u64>,
}

/// What one player has done in all their finished games and races.
#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct OwnRecord {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub races: u32,
    pub races_solved: u32,
    /// The highest AI level that they have beaten with no hint, undo or change of seats.
    pub best_level: Option<u8>,
    /// All of this in words, in the reader's language.
    pub lines: Vec<String>,
}
