//! The table that Warnsdorff's rule reads: how many free squares each square leads to.

use super::{Order, Size, Square};

/// A place in the table. The table has a margin, so a move never needs a test for the edge.
pub(super) type Cell = usize;

const MARGIN: usize = 2;
/// Added to the count of a cell that is visited or in the margin, so that it is never the fewest.
const TAKEN: u8 = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Exits {
    width: usize,
    /// How far each move goes in `counts`, in the order of trial.
    leaps: [isize; 8],
    counts: Vec<u8>,
}

impl Exits {
    pub fn new(size: Size, order: Order) -> Self {
        let width = usize::from(size.columns()) + 2 * MARGIN;
        let height = usize::from(size.rows()) + 2 * MARGIN;
        let leap = |(right, down)| isize::from(down) * width as isize + isize::from(right);
        let leaps = order.steps().map(leap);
        let mut exits = Self { width, leaps, counts: vec![TAKEN; width * height] };
        for square in size.squares() {
            exits.leave(exits.cell(square));
        }
        exits
    }

    pub fn cell(&self, square: Square) -> Cell {
        (usize::from(square.row) + MARGIN - 1) * self.width + usize::from(square.column) + MARGIN
            - 1
    }

    pub fn square(&self, cell: Cell) -> Square {
        Square::new(
            (cell / self.width + 1 - MARGIN) as u16,
            (cell % self.width + 1 - MARGIN) as u16,
        )
    }

    /// The eight cells one move away, free or not, in the order of trial.
    pub fn around(&self, cell: Cell) -> [Cell; 8] {
        self.leaps.map(|leap| cell.wrapping_add_signed(leap))
    }

    /// The exits of a free cell.
    pub fn of(&self, cell: Cell) -> Option<u8> {
        Some(self.counts[cell]).filter(|&count| count < TAKEN)
    }

    pub fn visit(&mut self, cell: Cell) {
        self.counts[cell] += TAKEN;
        for next in self.around(cell) {
            self.counts[next] -= 1;
        }
    }

    pub fn leave(&mut self, cell: Cell) {
        self.counts[cell] -= TAKEN;
        for next in self.around(cell) {
            self.counts[next] += 1;
        }
    }

    /// Warnsdorff's rule: the free cell one move away that has the fewest exits.
    pub fn fewest(&self, cell: Cell) -> Option<Cell> {
        // One number holds the count and then the move, so that a plain minimum breaks ties by the
        // order of trial, with no branch for the processor to guess.
        let around = self.around(cell);
        let rank = |way: usize| usize::from(self.counts[around[way]]) * 8 + way;
        let best = (0..8).map(rank).fold(usize::MAX, usize::min);
        (best / 8 < usize::from(TAKEN)).then(|| cell.wrapping_add_signed(self.leaps[best % 8]))
    }
}
