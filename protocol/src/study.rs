//! A study board: a leader places stones for both sides, and the AI judges each position.

use base64::prelude::{BASE64_STANDARD, Engine};
use gridhall_games::gomoku::{Colour, Point, Rule};
use macro_rules_attribute::apply;
use serde::{Deserialize, Serialize};

use crate::gomoku::{Analysis, Commentary};
use crate::macros::wire_type;
use crate::minimax::TypedList;
use crate::{PlayerId, RoomId, Text};

/// Of a record, typed or as a file. With its encoding, it must fit in one request.
pub const MOST_RECORD_BYTES: usize = 12_000;

/// With neither `moves` nor `file`, the board is empty.
#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct NewStudy {
    /// A list of moves, or a record in any format.
    pub moves: Option<TypedList>,
    pub file: Option<FileBytes>,
    /// For a record that does not say.
    pub size: Option<u8>,
    pub rule: Option<Rule>,
    /// How many of the moves are on the board at first. Without it, all.
    pub shown: Option<u16>,
    /// Begins with an exercise on each mistake of these colours.
    pub mistakes_of: Vec<Colour>,
}

/// In Base64. The host finds out which encoding the text in it has.
#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct FileBytes(String);

impl FileBytes {
    pub fn new(bytes: &[u8]) -> Self {
        Self(BASE64_STANDARD.encode(bytes))
    }

    /// `None` if it is not Base64.
    pub fn bytes(&self) -> Option<Vec<u8>> {
        BASE64_STANDARD.decode(&self.0).ok()
    }
}

#[apply(wire_type)]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", ts(rename = "StudyAsk"))]
pub struct Ask {
    pub room: RoomId,
    pub position: u64,
    pub action: Action,
}

impl Ask {
    pub fn new(room: &RoomId, position: u64, action: Action) -> Self {
        Self { room: room.clone(), position, action }
    }
}

#[apply(wire_type)]
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", ts(rename = "StudyAction"))]
pub enum Action {
    /// Shows so many moves of a variation, or all that it has.
    Seek { variation: u16, shown: u16 },
    /// Does what the exercise's `next` says.
    Next,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct StudyView {
    pub size: u8,
    pub rule: Rule,
    pub leader: PlayerId,
    pub name: String,
    /// The stones on the board.
    pub moves: Vec<Point>,
    /// All the moves of the variation that the board is on. It begins with `moves`.
    pub line: Vec<Point>,
    /// Its place in `variations`.
    pub variation: u16,
    /// The main line is the first.
    pub variations: Vec<Variation>,
    pub forbidden: Vec<Point>,
    pub winning_line: Vec<Point>,
    /// The stones after so many are a sequence to be read, and should show numbers.
    pub numbered_from: Option<u16>,
    /// Whose move it is, who has won, or what the exercise says.
    pub sentence: Text,
    pub commentary: Option<Commentary>,
    /// Of the position on the board. Its `candidates` are the first moves of `best`.
    pub analysis: Option<Analysis>,
    pub best: Vec<BestMove>,
    pub exercise: Option<Exercise>,
    /// What was unusual in the record, and why there is no analysis.
    pub notes: Vec<Text>,
    /// The whole study, as a file.
    pub sgf: String,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Variation {
    /// How many moves it shares with an earlier one.
    pub fork: u16,
    /// Its first moves after those.
    pub name: Text,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct BestMove {
    /// The move, and the play that the AI expects after it.
    pub line: Vec<Point>,
    /// In percent.
    pub black_chance: u8,
    /// The chance of the side to move, or who wins by force.
    pub verdict: Text,
}

/// One turning point of a game, at which the leader looks for a better move.
#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Exercise {
    pub title: Text,
    /// The move that was played, and those that have been tried in vain.
    pub wrong: Vec<Point>,
    /// Whether the move that was last tried is good, until the exercise goes on.
    pub is_right: Option<bool>,
    /// The label of the action `next`.
    pub next: Text,
}
