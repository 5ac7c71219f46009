//! A small memory of boards that IDA* has been to.
//!
//! Plain IDA* searches a board again for every path that leads there. This table has a fixed size
//! and forgets freely, which costs time but never an answer.

use std::hint;

use crate::puzzle::Board;

const SLOT_BITS: u32 = 15;

/// Each slot holds 49 bits that identify a board, 7 for its depth and 8 for the bound at the time.
pub struct Visited(Vec<u64>);

impl Visited {
    pub fn new() -> Self {
        Self(vec![0; 1 << SLOT_BITS])
    }

    /// Notes a visit, and tells whether it can find anything new. It cannot if a shorter path
    /// leads to this board, or if one of the same length was followed under this very bound.
    #[inline]
    pub fn enter(&mut self, board: Board, depth: u8, bound: u8) -> bool {
        // Multiplying by an odd number loses nothing, so slot and tag together *are* the board.
        let hash = board.key().wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = &mut self.0[(hash >> (64 - SLOT_BITS)) as usize];
        let tag = hash << SLOT_BITS;
        // Bounds only grow. Inverted, they make "no deeper, and not before" one comparison.
        let visit = tag | u64::from(depth) << 8 | u64::from(!bound);
        let is_new = !(tag + 1..=visit).contains(slot);
        *slot = hint::select_unpredictable(is_new, visit, *slot);
        is_new
    }
}
