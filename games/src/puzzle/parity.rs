//! Which boards can reach which.
//!
//! Read the tiles row by row, leaving out the blank, and count the *inversions*: pairs in which the
//! bigger tile comes first. A sideways move keeps that order. A move up or down carries one tile
//! past `side - 1` others, and each of those pairs gains or loses an inversion.
//!
//! - On 3x3 that is two pairs, so the count stays odd or stays even.
//! - On 4x4 it is three, but the blank changes row too, so *count + row* stays odd or stays even.
//!
//! Boards that agree in this can always reach each other.

use serde::{Deserialize, Serialize};

use super::{Board, Size};

/// What the parity argument counts on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct InversionCount {
    pub inversions: u8,
    /// From 1 at the top. It is counted on 4x4 only.
    pub blank_row: Option<u8>,
}

impl InversionCount {
    pub fn of(board: Board) -> Self {
        let tiles: Vec<u8> = board.tiles().filter(|&tile| tile != 0).collect();
        let smaller_after = |i: usize| tiles[i..].iter().filter(|&&tile| tile < tiles[i]).count();
        Self {
            inversions: (0..tiles.len()).map(smaller_after).sum::<usize>() as u8,
            blank_row: (board.size() == Size::Four).then(|| board.blank() / 4 + 1),
        }
    }

    /// The number that no move can turn from odd to even, or back.
    pub fn total(self) -> u16 {
        u16::from(self.inversions) + u16::from(self.blank_row.unwrap_or(0))
    }
}

/// The proof that a start cannot reach a goal: one total is odd and the other even.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Parity {
    pub start: InversionCount,
    pub goal: InversionCount,
}

/// Why no moves lead from a start to a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Impossible {
    #[error("the start and the goal differ in size")]
    SizesDiffer,
    #[error("the start and the goal differ in parity")]
    Unsolvable(Parity),
}

/// A start, and a goal that it can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    start: Board,
    goal: Board,
}

impl Puzzle {
    pub fn new(start: Board, goal: Board) -> Result<Self, Impossible> {
        if start.size() != goal.size() {
            return Err(Impossible::SizesDiffer);
        }
        let parity = Parity { start: InversionCount::of(start), goal: InversionCount::of(goal) };
        if parity.start.total() % 2 != parity.goal.total() % 2 {
            return Err(Impossible::Unsolvable(parity));
        }
        Ok(Self { start, goal })
    }

    pub fn start(self) -> Board {
        self.start
    }

    pub fn goal(self) -> Board {
        self.goal
    }
}
