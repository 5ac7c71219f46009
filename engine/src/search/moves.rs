//! The moves of one position, handed out best first.

use crate::board::Cell;

/// Most positions need only their first few moves, so each is picked when asked for, not sorted.
#[derive(Default)]
pub struct MoveList {
    /// The prior above the cell, so that comparing numbers compares priors.
    packed: Vec<i32>,
}

impl MoveList {
    #[inline]
    pub fn clear(&mut self) {
        self.packed.clear();
    }

    #[inline]
    pub fn push(&mut self, cell: Cell, prior: i32) {
        self.packed.push(prior << Cell::BITS | cell.index() as i32);
    }

    /// Removes the move with the highest prior, and gives both.
    #[inline]
    pub fn pop_best(&mut self) -> Option<(Cell, i32)> {
        let best = self.packed.iter().copied().max()?;
        let place = self.packed.iter().position(|&packed| packed == best)?;
        self.packed.swap_remove(place);
        Some((Cell::from_index(best as usize), best >> Cell::BITS))
    }
}
