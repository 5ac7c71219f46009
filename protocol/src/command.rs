//! What a client asks for. Commands are imperative; each gets exactly one reply.

use macro_rules_attribute::apply;
use serde::{Deserialize, Serialize};

pub use crate::kinds::NewRoom;
use crate::macros::{commands, wire_type};
use crate::{Lang, RoomId, class, gomoku, hall, puzzle, tour};

#[apply(wire_type)]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Request {
    /// Chosen by the client, and repeated in the reply.
    pub id: u64,
    pub command: Command,
}

impl Request {
    pub fn new(id: u64, command: Command) -> Self {
        Self { id, command }
    }
}

commands! {
    session {
        Hello(Box<Hello>),
        /// Does nothing. A browser cannot send WebSocket pings, and uses this to notice a dead link.
        Ping(Nothing),
        SetLang(SetLang),
        Look(hall::Look),
        History(hall::HistoryQuery),

        Create(NewRoom),
    }
    room {
        /// Takes a free seat.
        Join(InRoom),
        Watch(InRoom),
        /// Stops looking at a room. A seat in a game that has begun stays yours.
        Leave(InRoom),
        /// Ends a room of yours in which nobody else is playing.
        Close(InRoom),
        /// Begins the same again, in a new room.
        Rematch(InRoom),
        Hint(InRoom),
        Undo(AtPosition),
        Pace(Pace),
        Step(InRoom),

        Place(gomoku::Place),
        Clear(AtPosition),
        Draw(AtPosition),
        Answer(gomoku::Answer),
        Seat(gomoku::ChangeSeat),
        Resign(InRoom),
        Choose(gomoku::Choose),
        /// Asks the engine to mark a finished game's missed wins and losing moves.
        Review(InRoom),

        /// Begins a race's countdown.
        Start(InRoom),
        Slide(puzzle::Slide),
        Puzzle(puzzle::Ask),

        /// Begins a tour again, from the next start in row order that has one.
        NewStart(InRoom),
        Tour(tour::Ask),

        /// For the teacher only.
        Adjudicate(gomoku::Adjudicate),
        /// Wins a game whose opponent has given up the seat.
        Claim(InRoom),
        /// Loses a game, and records why. It is for a program that has failed.
        Forfeit(gomoku::Forfeit),
    }
    teacher {
        /// Seats every connected student. The odd one gets the AI.
        PairAll(class::Games),
        /// Seats every connected student against the AI.
        AiForAll(class::Games),
        /// Starts one race for every connected student.
        RaceForAll(puzzle::NewRace),
        PauseAll(class::PauseAll),
        Announce(class::Announce),
        /// Brings every screen to one room, or lets them go again.
        Gather(class::AnyRoom),
        /// Puts one room on the wall, or all of them again.
        Feature(class::AnyRoom),
        SetHall(class::SetHall),
        Rename(class::Rename),
        /// Signs a student out, and keeps them out until `release` or a new lesson.
        Remove(class::Who),
        /// Lets a student sign in once more by name: from another computer, or after `remove`.
        Release(class::Who),
        NewCode(class::NewCode),
        /// Closes the rooms and frees the names. Results are kept.
        NewLesson(Nothing),
        StartTournament(class::NewTournament),
        NextRound(class::NextRound),
        EndTournament(Nothing),
        /// Writes the results into the host's data folder.
        Export(class::Export),
        /// Replaces the class list. Those who have already come stay.
        SetRoster(class::SetRoster),
    }
}

/// The first command on every connection.
#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Hello {
    pub name: String,
    pub code: String,
    /// From an earlier welcome. If the hall knows it, the name and code are not looked at.
    pub token: Option<String>,
    /// A random secret of 32 to 128 characters, to be the token if the player is new. With it, a
    /// hello can be repeated when its welcome was lost.
    pub new_token: Option<String>,
    pub teacher_key: Option<String>,
    pub lang: Lang,
    pub role: Role,
    /// What this client can read beyond the first release's messages: see [`KNOWS`].
    pub knows: Vec<String>,
    /// Up to 50 tokens that this computer holds. If `name` means a student whose token is among
    /// them, the hello resumes that student. The code is still needed.
    pub tokens: Vec<String>,
}

/// What this version's clients put in [`Hello::knows`].
///
/// `any_value`: a value that the client does not know costs it that value, not the whole message.
/// A host sends a new rule, algorithm, phase, ranking, tournament system or cause of giving up only
/// to a client that says this, or in a room that could not exist without the value.
pub const KNOWS: &[&str] = &["any_value"];

#[apply(wire_type)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    #[default]
    Student,
    /// A projector. It needs the code but no name, can only look and watch, and is not stored.
    Wall,
    /// A simulated student, who stays out of exports. With a roster or a lock it needs the
    /// teacher's key, which then only lets it in.
    Rehearsal,
    /// The screen of the program that runs the hall. It needs the teacher's key, and is always the
    /// same player, whatever name it gives.
    Console,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Nothing {}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SetLang {
    pub lang: Lang,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct InRoom {
    pub room: RoomId,
}

impl From<&RoomId> for InRoom {
    fn from(room: &RoomId) -> Self {
        Self { room: room.clone() }
    }
}

/// Names the position that a command was meant for, so that a late or repeated one is refused.
#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AtPosition {
    pub room: RoomId,
    pub position: u64,
}

/// Sets how a room that runs by itself goes on. What is left out stays as it is.
#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", ts(optional_fields = nullable))]
pub struct Pace {
    pub room: RoomId,
    pub paused: Option<bool>,
    pub step_ms: Option<u32>,
}
