//! Running a lesson: the teacher's commands, and what everyone is told of them.

use gridhall_games::gomoku::{Game, Level, Rule};
use macro_rules_attribute::apply;
use serde::{Deserialize, Serialize};

use crate::gomoku::TimeControl;
use crate::macros::wire_type;
use crate::{PlayerId, RoomId};

/// The longest announcement, in characters.
pub const MAX_ANNOUNCEMENT: usize = 200;

/// What holds for the whole hall. It follows each welcome, and comes again when it changes.
#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct HallState {
    pub paused: bool,
    pub announcement: Option<String>,
    /// The room that every student's screen should show.
    pub gathered: Option<RoomId>,
    /// The room that the wall should show.
    pub featured: Option<RoomId>,
    /// Nobody new is let in.
    pub locked: bool,
    pub no_hints: bool,
    /// Students cannot make rooms.
    pub no_free_play: bool,
    pub tournament: Option<Tournament>,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Class {
    pub code: String,
    /// Where other computers reach the hall, as `192.168.1.20:7878`, the likeliest first.
    pub addresses: Vec<String>,
    /// Those who have come, in that order, and then those on the roster who have not. The wall is
    /// sent only those who are connected, and no numbers.
    pub students: Vec<Student>,
    /// Those whom the teacher has removed in this lesson. `release` lets one in again. The wall is
    /// sent none.
    pub removed: Vec<Student>,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Student {
    /// `None` for someone on the roster who has not come.
    pub player: Option<PlayerId>,
    pub name: String,
    /// From the roster.
    pub number: Option<String>,
    pub presence: Presence,
    /// The newest unfinished room that they are in.
    pub room: Option<RoomId>,
    pub rehearsal: bool,
}

#[apply(wire_type)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Presence {
    /// Connected, and in no game.
    Idle,
    Playing,
    Disconnected,
    Absent,
    #[default]
    #[serde(other)]
    Unknown,
}

/// The settings of the games that the teacher makes for the class.
#[apply(wire_type)]
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Games {
    pub rule: Rule,
    pub size: u8,
    pub clock: Option<TimeControl>,
    pub swap2: bool,
    /// For whoever plays the AI.
    pub level: Level,
}

impl Default for Games {
    fn default() -> Self {
        Self {
            rule: Rule::default(),
            size: Game::DEFAULT_SIZE,
            clock: None,
            swap2: false,
            level: Level::nearest(3),
        }
    }
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PauseAll {
    pub paused: bool,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Announce {
    /// Empty takes the announcement down.
    pub text: String,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct AnyRoom {
    pub room: Option<RoomId>,
}

/// What is left out stays as it is.
#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct SetHall {
    pub locked: Option<bool>,
    pub no_hints: Option<bool>,
    pub no_free_play: Option<bool>,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Who {
    pub player: PlayerId,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rename {
    pub player: PlayerId,
    pub name: String,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct NewCode {
    /// Without one, the hall makes one up.
    pub code: Option<String>,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Export {
    /// Only what finished today, by the host's clock.
    pub today: bool,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct NewTournament {
    pub system: System,
    /// For a Swiss tournament. Without it, enough to find a winner.
    pub rounds: Option<u16>,
    pub games: Games,
}

#[apply(wire_type)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum System {
    #[default]
    Swiss,
    RoundRobin,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NextRound {
    /// The round that has just ended, so that a repeated command begins no second one.
    pub after: u16,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Tournament {
    pub system: System,
    /// The newest round, from 1.
    pub round: u16,
    pub rounds: u16,
    /// How many of this round's games are still going on.
    pub playing: u16,
    pub finished: bool,
    /// Best first.
    pub standings: Vec<Standing>,
    /// Those who were present and have no opponent in the newest round.
    pub byes: Vec<PlayerId>,
}

/// Scores count half points, so that they are whole numbers: a win is 2, and a draw 1.
#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", ts(rename = "TournamentStanding"))]
pub struct Standing {
    /// From 1. Those who are level on every tie-break share one.
    pub rank: u16,
    pub player: PlayerId,
    pub name: String,
    pub half_points: u16,
    /// The sum of the opponents' half points.
    pub buchholz: u32,
    /// Sonneborn-Berger in quarter points: each opponent's half points, times those taken from them.
    pub berger: u32,
    pub wins: u16,
    pub draws: u16,
    pub losses: u16,
    pub byes: u16,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SetRoster {
    /// With none, anyone who has the code can come in.
    pub students: Vec<Listed>,
}

/// A student on the class list.
#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", ts(optional_fields = nullable))]
pub struct Listed {
    pub number: Option<String>,
    pub name: String,
}
