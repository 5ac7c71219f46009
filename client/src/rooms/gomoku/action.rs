//! What the user can do at a gomoku board.

use gridhall_games::gomoku::Point;
use gridhall_protocol::Command;
use gridhall_protocol::command::InRoom;
use gridhall_protocol::gomoku::Choice;

/// None holds a position: the game may go on while the menu is open, so that is read when it is sent.
#[derive(Clone)]
pub enum Action {
    /// Sends a command that names only the room.
    Send(fn(InRoom) -> Command),
    Undo,
    Draw,
    Resign,
    MoveCursor(i8, i8),
    Place(Point),
    PlaceTyped,
    CancelTyping,
    /// Shows the board after this many moves.
    ShowMove(usize),
    ToggleNumbers,
    ToggleCommentary,
    /// Opens a study board on the position that is shown, or with an exercise on each mistake.
    Study {
        of_mistakes: bool,
    },
    PlaySuggested,
    Clear,
    Answer {
        /// `None` answers an invitation.
        offer: Option<u32>,
        accept: bool,
    },
    Choose(Choice),
    Adjudicate {
        overrule: bool,
    },
    Seats,
    /// Opens minimax on the position that is shown, with or without a question to the class.
    Minimax {
        ask: bool,
    },
    Pause(bool),
    Speed {
        faster: bool,
    },
    Menu,
    Leave,
}
