//! What can happen in a tour room. This is the stored format: it may grow, but never change.

use gridhall_games::tour::Square;
use gridhall_protocol::PlayerId;
use gridhall_protocol::tour::{NewTour, Showing};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    /// Here and in `Reset`, the settings always name their start.
    Opened {
        leader: PlayerId,
        settings: NewTour,
    },
    Reset {
        settings: NewTour,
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
