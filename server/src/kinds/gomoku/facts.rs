//! What can happen in a gomoku room. This is the stored format: it may grow, but never change.

use gridhall_games::gomoku::{Colour, Level, Point, Rule};
use gridhall_protocol::gomoku::{OfferKind, Reason, TimeControl};
use gridhall_protocol::{PlayerId, RoomId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    Opened(Setup),
    SeatChanged {
        colour: Colour,
        to: Seat,
    },
    StonePlaced {
        at: Point,
        /// In percent, if an AI placed the stone.
        #[serde(skip_serializing_if = "Option::is_none")]
        black_chance: Option<u8>,
    },
    /// Only the first `keep` stones are left.
    Undone {
        keep: usize,
    },
    Cleared,
    /// In Swap2, the chooser took this colour.
    ColourTaken {
        colour: Colour,
    },
    /// In Swap2, the second player chose to add two stones.
    ChoicePassed,
    /// Comes before any fact that stops a running clock.
    TimeSpent {
        colour: Colour,
        ms: u64,
    },
    Offered {
        kind: OfferKind,
        by: Colour,
    },
    OfferClosed,
    /// An end that the stones do not show. A five or a full board needs no fact of its own.
    Ended {
        winner: Option<Colour>,
        reason: Reason,
    },
    RematchBegun {
        room: RoomId,
    },
    HintAsked,
    PaceSet {
        paused: bool,
        step_ms: u32,
    },
    /// Lets the AI make one move in a paused game. Not stored.
    Stepped,
    /// Not stored: the engine can always work it out again.
    ReviewAsked,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub size: u8,
    pub rule: Rule,
    pub clock: Option<TimeControl>,
    pub swap2: bool,
    /// Black's, then White's.
    pub seats: [Seat; 2],
    /// `None` in a game that the teacher made for the class.
    pub creator: Option<PlayerId>,
    /// Varies the AI's play from game to game.
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Open,
    Player(PlayerId),
    Ai(Level),
}

impl Seat {
    pub fn player(self) -> Option<PlayerId> {
        if let Self::Player(player) = self { Some(player) } else { None }
    }

    pub fn level(self) -> Option<Level> {
        if let Self::Ai(level) = self { Some(level) } else { None }
    }
}
