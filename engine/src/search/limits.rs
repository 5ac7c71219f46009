//! The limits of a search.

use std::time::Instant;

use super::table;
use crate::board::CellSet;

/// Depth is counted in these fractions of a ply, since a forcing move costs less than a whole one.
pub const PLY: i32 = 32;
/// No line is followed further than this.
pub const MAX_PLY: usize = 120;

/// How far one search goes, and how it varies its play.
#[derive(Clone, Copy, Debug)]
pub struct SearchLimits {
    pub nodes: u64,
    pub depth: i32,
    /// No new depth is begun after this.
    pub soft_deadline: Option<Instant>,
    pub deadline: Option<Instant>,
    /// Each first move gets a random bonus of up to this many points.
    pub noise: i32,
    pub seed: u64,
    /// Whether to check for every win and loss within five plies first.
    pub checks_short_wins: bool,
    /// Whether to go on when there is only one sensible move, for the sake of the score.
    pub wants_score: bool,
    /// First moves that are left out, to find the best of the others.
    pub excluded: CellSet,
}

impl SearchLimits {
    pub fn nodes(nodes: u64) -> Self {
        Self {
            nodes,
            depth: table::Entry::MAX_DEPTH / PLY,
            soft_deadline: None,
            deadline: None,
            noise: 0,
            seed: 0,
            checks_short_wins: true,
            wants_score: true,
            excluded: CellSet::default(),
        }
    }
}
