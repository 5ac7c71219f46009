//! Commands that several kinds of room send.

use gridhall_protocol::command::Pace;
use gridhall_protocol::{Command, RoomId, complete};

pub fn pause(room: RoomId, paused: bool) -> Command {
    Command::Pace(complete!(Pace { room, paused: Some(paused), step_ms: None }))
}

pub fn set_speed(room: RoomId, step_ms: u32) -> Command {
    Command::Pace(complete!(Pace { room, paused: None, step_ms: Some(step_ms) }))
}
