//! The ways to find a tour.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "TourAlgorithm"))]
pub enum Algorithm {
    /// Recursive backtracking that tries the moves in the order of trial.
    Backtracking,
    /// Recursive backtracking that tries the square with the fewest exits first.
    Warnsdorff,
    /// The same moves as `Warnsdorff`, made by a loop with an explicit stack.
    Stack,
    /// The construction from blocks, which never takes a move back.
    #[default]
    Linear,
}

impl Algorithm {
    pub const ALL: &[Self] = &[Self::Backtracking, Self::Warnsdorff, Self::Stack, Self::Linear];

    /// Its name on the command line and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Backtracking => "backtracking",
            Self::Warnsdorff => "warnsdorff",
            Self::Stack => "stack",
            Self::Linear => "linear",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|algorithm| algorithm.name() == name)
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
