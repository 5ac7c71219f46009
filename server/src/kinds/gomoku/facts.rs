//! What can happen in a gomoku room. This is the stored format: it may grow, but never change.

use gridhall_games::gomoku::{Colour, Level, Point, Rule};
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
    /// Comes before `OfferClosed` if the other side said no. Not stored.
    OfferDeclined,
    OfferClosed,
    /// Someone takes a seat from which no stone was played, and gets its whole time.
    ClockReset {
        colour: Colour,
    },
    InvitationDeclined,
    Forfeited {
        colour: Colour,
        cause: String,
    },
    /// The teacher has corrected the result of a finished game.
    Overruled {
        winner: Option<Colour>,
    },
    /// An end that the stones do not show. A five or a full board needs no fact of its own.
    Ended {
        winner: Option<Colour>,
        reason: Reason,
    },
    RematchBegun {
        room: RoomId,
    },
    HintAsked,
    /// The player of the AI sees the threats from now on.
    ThreatsAsked,
    /// Comes before the first stone that a program places for this player.
    ProgramPlayed {
        player: PlayerId,
    },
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
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_tournament: bool,
    /// Whom the open seat is kept for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invited: Option<PlayerId>,
    /// The stones that are on the board before anyone plays.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub start: Vec<Point>,
    /// In a rematch: how many games in a row the player has just lost to the AI.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub losses_before: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TimeControl {
    pub base_ms: u64,
    pub increment_ms: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    Undo,
    Clear,
    Draw,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Five,
    Resign,
    Time,
    Agreement,
    FullBoard,
    /// Nobody won, and it is no draw.
    Closed,
    Adjudication,
    Forfeit,
    /// The loser gave up the seat, and the winner claimed the game.
    Abandoned,
}

/// The settings of the games that the teacher makes. A tournament stores them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassGames {
    pub rule: Rule,
    pub size: u8,
    pub clock: Option<TimeControl>,
    pub swap2: bool,
    /// For whoever plays the AI.
    pub level: Level,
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
