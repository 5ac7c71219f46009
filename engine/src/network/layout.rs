//! All the weights are rows of one table. These are the first rows of its parts.

use super::row::HIDDEN;
use crate::board::Crossing;

/// The lines that one colour can see from a point, four points each way: 31 rays make 496 pairs.
const SHAPES: usize = 496;

pub const CROSSINGS: usize = SHAPES;
pub const HIDDEN_WEIGHTS: usize = CROSSINGS + Crossing::KINDS;
pub const HIDDEN_BIAS: usize = HIDDEN_WEIGHTS + HIDDEN;
pub const VALUE: usize = HIDDEN_BIAS + 1;
pub const POLICY_WEIGHTS: usize = VALUE + 1;
pub const POLICY_BIAS: usize = POLICY_WEIGHTS + HIDDEN;
/// Two rows: a move's bonus by its distance from the last stone, and from the one before.
pub const NEARNESS: usize = POLICY_BIAS + 1;
pub const ROWS: usize = NEARNESS + 2;
