//! What a viewer may do in a room.

use macro_rules_attribute::apply;
use serde::{Deserialize, Serialize};

use crate::macros::wire_type;

/// An action is listed when the host would accept it from this viewer now, and it would change
/// something. So `place` and `hint` come and go with the turn, and a student has none during a pause.
///
/// Each is named after its command. `watch` and `leave` are always allowed, and never listed.
#[apply(wire_type)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RoomAction {
    Join,
    Close,
    Rematch,
    Resign,
    Hint,
    /// In a tour or a study, one step back.
    Undo,
    /// Pausing what runs, or running what is paused. In a puzzle, stopping the solution.
    Pace,
    /// In a tour, also `next_dead_end`.
    Step,

    Place,
    /// In a study, it removes the last move on the board, with all that follows it.
    Clear,
    /// Offering one. The AI can still say no.
    Draw,
    /// `answer` with yes.
    Accept,
    /// `answer` with no. For the one who made the offer, it withdraws the offer.
    Decline,
    /// `seat`, for Black's seat.
    SeatBlack,
    SeatWhite,
    /// A seat that the viewer may change can also go to the AI.
    SeatAi,
    Choose,
    Review,
    Claim,
    Adjudicate,
    /// `adjudicate` with `overrule`, in a finished game.
    Overrule,

    Start,
    Slide,
    /// The `puzzle` command's `replay`.
    Replay,
    /// The `puzzle` command's `restart`.
    Restart,
    /// The `puzzle` command's `solve`.
    Solve,
    /// `seek` in a search, a tour, minimax or a study. Also a search's `algorithm` and `bound`, and minimax's `set`.
    Seek,

    NewStart,
    /// The `tour` command's `set`, `stride` and `show`.
    Set,
    /// The `tour` command's `leap`.
    Leap,

    /// The `question` command's `ask`, `reveal`, `practise`, `end` and `answer`.
    Ask,
    Reveal,
    Practise,
    EndQuestion,
    AnswerQuestion,

    Threats,
    /// The `study` command's `next`.
    Next,

    /// An action from a newer host.
    #[serde(other)]
    Unknown,
}
