//! What can happen in a race. This is the stored format: it may grow, but never change.
//!
//! Each `at_ms` is race time: from the end of the countdown, less any pause.

use gridhall_games::puzzle::{Board, Moves};
use gridhall_protocol::{PlayerId, RoomId};
use serde::{Deserialize, Serialize};

use crate::kinds::puzzle::deal::Dealt;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    Opened {
        setup: Setup,
        racers: Vec<PlayerId>,
    },
    Joined {
        player: PlayerId,
    },
    /// Left before the race ran.
    Withdrew {
        player: PlayerId,
    },
    LeadPassed {
        to: PlayerId,
    },
    Dealt(Dealt),
    CountdownBegun,
    Began,
    Slid {
        player: PlayerId,
        moves: Moves,
        at_ms: u64,
    },
    Resigned {
        player: PlayerId,
    },
    ClockStopped {
        at_ms: u64,
    },
    Ended {
        at_ms: u64,
    },
    RematchBegun {
        room: RoomId,
    },
    /// Not stored.
    ReplayAsked {
        viewer: PlayerId,
        racer: PlayerId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub leader: PlayerId,
    /// The teacher made it for the class.
    pub assigned: bool,
    pub goal: Board,
    pub distance: u8,
    /// It fixes the board, so no view may give any of it away.
    pub seed: u64,
    pub ranking: Ranking,
    pub limit_ms: u64,
}

/// What orders those who solved the board. The other breaks a tie.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ranking {
    Time,
    Moves,
}
