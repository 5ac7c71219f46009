//! The work that a search has done.

use serde::{Deserialize, Serialize};

/// The work that a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Counters {
    /// Moves made, whether or not they were later taken back.
    pub moves: u64,
    /// Arrivals on a square with no way on, short of a tour.
    pub dead_ends: u64,
    /// Moves taken back.
    pub backtracks: u64,
}

impl Counters {
    /// What a [`Budget`](super::Budget) and a [`Stepper`](super::Stepper) count: moves made and moves taken back.
    pub fn steps(self) -> u64 {
        self.moves + self.backtracks
    }
}
