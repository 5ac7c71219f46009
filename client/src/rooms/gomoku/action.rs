//! What the user can do at a gomoku board.

use gridhall_games::gomoku::Point;
use gridhall_protocol::Command;
use gridhall_protocol::command::{AtPosition, InRoom};
use gridhall_protocol::gomoku::Choice;

/// None holds a position: the game may go on while the menu is open, so that is read when it is sent.
#[derive(Clone)]
pub enum Action {
    /// Sends a command that names only the room.
    Send(fn(InRoom) -> Command),
    /// Sends a command that names the room and its position.
    SendAtPosition(fn(AtPosition) -> Command),
    /// Asks the question with this translation key first.
    Confirm(&'static str, fn(InRoom) -> Command),
    MoveCursor(i8, i8),
    Place(Point),
    PlaceTyped,
    CancelTyping,
    /// Shows the board after this many moves.
    ShowMove(usize),
    ToggleNumbers,
    Clear,
    Answer {
        offer: u32,
        accept: bool,
    },
    Choose(Choice),
    Adjudicate,
    Seats,
    Pause(bool),
    Speed(u32),
    Menu,
    Leave,
}
