//! What a client asks for. Commands are imperative; each gets exactly one reply.

use serde::{Deserialize, Serialize};

use crate::{Lang, RoomId, class, gomoku, hall, puzzle, tour};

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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Command {
    Hello(Box<Hello>),
    /// Does nothing. A browser cannot send WebSocket pings, and uses this to notice a dead link.
    Ping(Nothing),
    SetLang(SetLang),
    Look(hall::Look),
    History(hall::HistoryQuery),

    Create(NewRoom),
    /// Takes a free seat.
    Join(InRoom),
    Watch(InRoom),
    /// Stops watching. A seat in a game that has begun stays yours.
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

    // The rest are the teacher's.
    Adjudicate(gomoku::Adjudicate),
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
    Remove(class::Who),
    /// Lets a student sign in once more by name, from another computer.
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

impl Command {
    /// The room that decides this command, or `None` if the hall does.
    pub fn room(&self) -> Option<&RoomId> {
        match self {
            Self::Join(InRoom { room })
            | Self::Watch(InRoom { room })
            | Self::Leave(InRoom { room })
            | Self::Close(InRoom { room })
            | Self::Rematch(InRoom { room })
            | Self::Hint(InRoom { room })
            | Self::Step(InRoom { room })
            | Self::Resign(InRoom { room })
            | Self::Start(InRoom { room })
            | Self::Slide(puzzle::Slide { room, .. })
            | Self::Puzzle(puzzle::Ask { room, .. })
            | Self::Review(InRoom { room })
            | Self::NewStart(InRoom { room })
            | Self::Tour(tour::Ask { room, .. })
            | Self::Undo(AtPosition { room, .. })
            | Self::Clear(AtPosition { room, .. })
            | Self::Draw(AtPosition { room, .. })
            | Self::Pace(Pace { room, .. })
            | Self::Place(gomoku::Place { room, .. })
            | Self::Answer(gomoku::Answer { room, .. })
            | Self::Choose(gomoku::Choose { room, .. })
            | Self::Adjudicate(gomoku::Adjudicate { room, .. })
            | Self::Seat(gomoku::ChangeSeat { room, .. }) => Some(room),
            _ => None,
        }
    }
}

/// The first command on every connection.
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
}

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
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Nothing {}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SetLang {
    pub lang: Lang,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum NewRoom {
    Gomoku(gomoku::NewGame),
    Tour(tour::NewTour),
    Race(puzzle::NewRace),
    Puzzle(puzzle::NewPuzzle),
    Search(puzzle::NewSearch),
}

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
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AtPosition {
    pub room: RoomId,
    pub position: u64,
}

/// Sets how a room that runs by itself goes on. What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pace {
    pub room: RoomId,
    pub paused: Option<bool>,
    pub step_ms: Option<u32>,
}
