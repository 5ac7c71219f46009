//! What a client asks for. Commands are imperative; each gets exactly one reply.

use macro_rules_attribute::apply;
use serde::{Deserialize, Serialize};

pub use crate::hello::{Hello, KNOWS, Role};
pub use crate::kinds::NewRoom;
use crate::lesson::{Games, Listed, System};
use crate::macros::{commands, wire_type};
use crate::{Lang, PlayerId, RoomId, gomoku, hall, minimax, puzzle, question, study, teach, tour};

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

        Minimax(minimax::Ask),
        Question(question::Ask),
        /// Asks for the room's tree as an SVG file.
        Picture(InRoom),

        Study(study::Ask),
        /// Against the AI: shows the threats for the rest of the game. It counts as a hint.
        Threats(InRoom),
    }
    teacher {
        /// Seats every connected student. The odd one gets the AI.
        PairAll(Games),
        /// Seats every connected student against the AI.
        AiForAll(Games),
        /// Starts one race for every connected student.
        RaceForAll(puzzle::NewRace),
        PauseAll(PauseAll),
        Announce(Announce),
        /// Brings every screen to one room, or lets them go again.
        Gather(AnyRoom),
        /// Puts one room on the wall, or all of them again.
        Feature(AnyRoom),
        SetHall(SetHall),
        Rename(Rename),
        /// Signs a student out, and keeps them out until `release` or a new lesson.
        Remove(Who),
        /// Lets a student sign in once more by name: from another computer, or after `remove`.
        Release(Who),
        NewCode(NewCode),
        /// Closes the rooms and signs the students out. It keeps the class in hand, and all results.
        NewLesson(Nothing),
        StartTournament(NewTournament),
        NextRound(NextRound),
        EndTournament(Nothing),
        /// Writes the results into the host's data folder.
        Export(Export),
        /// Replaces the class list. Those who have already come stay.
        SetRoster(SetRoster),
        /// Says what `set_roster` would change, and changes nothing.
        PreviewRoster(SetRoster),
        RosterPart(RosterPart),
        /// As `new_lesson`, with another class.
        BeginLesson(BeginLesson),
        RenameClass(RenameClass),
        /// Marks a class as one whose term is over. `begin_lesson` brings it back.
        PutAwayClass(NamedClass),
        /// Deletes a class with its students and all that they played.
        DeleteClass(DeleteClass),
        NewPin(Who),
        SetAttendance(SetAttendance),
        SetBreak(SetBreak),
        SetMark(teach::SetMark),
        /// Takes the teacher's rights from one browser, or one console on another computer.
        SignOut(Who),
        /// Replaces the teacher's key, and signs out all but the asker.
        NewKey(Nothing),
    }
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

// The fields of the teacher's commands.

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
    /// It is kept for the class in hand, from lesson to lesson. `true` also writes the slips.
    pub pins: Option<bool>,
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
    /// With it, each round begins by itself, so long after the one before has ended.
    pub break_seconds: Option<u16>,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct SetBreak {
    /// As in [`NewTournament`]. Without it, the teacher begins each round.
    pub break_seconds: Option<u16>,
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
#[non_exhaustive]
#[cfg_attr(feature = "typescript", ts(optional_fields = nullable))]
pub struct SetRoster {
    /// With none, anyone who has the code can come in.
    pub students: Vec<Listed>,
    /// Made if it is new. Without it, the list is for the class in hand.
    pub class: Option<String>,
    /// How many students this connection has sent before these, with `roster_part`.
    pub after: Option<u32>,
}

/// The beginning of a list that is too long for one frame.
#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RosterPart {
    pub students: Vec<Listed>,
    /// How many students were in the parts before. 0 begins a new list.
    pub after: u32,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct BeginLesson {
    /// Made if it is new. Without it, the lesson has no class.
    pub class: Option<String>,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RenameClass {
    pub class: String,
    pub name: String,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NamedClass {
    pub class: String,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DeleteClass {
    pub class: String,
    /// Makes a new automatic backup, and deletes the older ones, which still hold the class.
    #[serde(default)]
    pub replace_backups: bool,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", ts(optional_fields = nullable))]
pub struct SetAttendance {
    pub player: PlayerId,
    pub present: bool,
    /// Without it, the lesson that is going on.
    pub lesson: Option<u32>,
}
