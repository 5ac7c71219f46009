//! Lower bounds on the distance to the goal.

use std::array;

use super::frontier::Node;
use crate::puzzle::Board;

/// A heuristic that adds up a cost for each tile. The blank is no tile and costs nothing.
///
/// A move changes each of these by at most one. That makes them *consistent*: A* expands every board
/// at most once, and reaches it by a shortest path.
pub struct Heuristic {
    /// Indexed by tile, then by cell.
    costs: [[u8; 16]; 16],
}

impl Heuristic {
    /// Knows nothing, and so turns A* into breadth-first search.
    pub fn zero() -> Self {
        Self { costs: [[0; 16]; 16] }
    }

    pub fn misplaced(goal: Board) -> Self {
        Self::new(goal, |cell, home| u8::from(cell != home))
    }

    pub fn manhattan(goal: Board) -> Self {
        let side = goal.size().side();
        Self::new(goal, |cell, home| {
            (cell / side).abs_diff(home / side) + (cell % side).abs_diff(home % side)
        })
    }

    fn new(goal: Board, cost: impl Fn(u8, u8) -> u8) -> Self {
        let mut costs =
            goal.cells_by_tile().map(|home| array::from_fn(|cell| cost(cell as u8, home)));
        costs[0] = [0; 16];
        Self { costs }
    }

    /// The node for a board that is `g` moves from the start.
    pub fn node(&self, board: Board, g: u8) -> Node {
        let costs =
            board.tiles().enumerate().map(|(cell, tile)| self.costs[usize::from(tile)][cell]);
        Node { board, g, h: costs.sum() }
    }
}
