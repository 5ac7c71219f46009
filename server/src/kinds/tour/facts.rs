//! What can happen in a tour room. This is the stored format: it may grow, but never change.

use gridhall_games::tour::{Algorithm, Order, Square};
use gridhall_protocol::PlayerId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    Opened {
        leader: PlayerId,
        settings: Settings,
    },
    Reset {
        settings: Settings,
    },
    /// The algorithm stands after this many steps, or at its end if that comes first.
    Moved {
        to: u64,
    },
    /// As `Moved`, when the tour runs by itself. Not stored.
    Ran {
        to: u64,
    },
    PaceSet {
        paused: bool,
        step_ms: u32,
        stride: u32,
    },
    Leapt {
        to: Square,
    },
    LeapUndone,
    /// Not stored.
    HintAsked,
    Shown {
        showing: Showing,
    },
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub rows: u16,
    pub cols: u16,
    pub start: Square,
    pub closed: bool,
    pub algorithm: Algorithm,
    pub order: Order,
    pub budget: u64,
    pub by_hand: bool,
    pub anyway: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Showing {
    Board,
    Comparison,
    Stuck,
}
