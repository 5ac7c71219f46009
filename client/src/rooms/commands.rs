//! Commands that several kinds of room send.

use gridhall_protocol::command::{AtPosition, Pace};
use gridhall_protocol::message::RoomUpdate;
use gridhall_protocol::{Command, RoomId, complete};

pub fn undo(update: &RoomUpdate) -> Option<Command> {
    Some(Command::Undo(at_position(update)))
}

pub fn at_position(update: &RoomUpdate) -> AtPosition {
    complete!(AtPosition { room: update.room.clone(), position: update.position })
}

/// The next of `speeds` after `step_ms`. They are milliseconds for a step, and the fastest is first.
pub fn next_speed(speeds: &[u32], step_ms: u32, faster: bool) -> Option<u32> {
    let mut speeds = speeds.iter().copied();
    if faster { speeds.rfind(|&ms| ms < step_ms) } else { speeds.find(|&ms| ms > step_ms) }
}

pub fn pause(room: RoomId, paused: bool) -> Command {
    Command::Pace(complete!(Pace { room, paused: Some(paused), step_ms: None }))
}

pub fn set_speed(room: RoomId, step_ms: u32) -> Command {
    Command::Pace(complete!(Pace { room, paused: None, step_ms: Some(step_ms) }))
}
