//! Running a lesson: what everyone is told of it, and the first release's commands for the teacher.
//! All commands are in [`command`](crate::command).

pub use crate::command::{
    Announce, AnyRoom, Export, NewCode, NewTournament, NextRound, PauseAll, Rename, SetHall,
    SetRoster, Who,
};
pub use crate::lesson::*;
