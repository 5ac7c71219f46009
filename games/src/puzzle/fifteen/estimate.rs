//! A lower bound on a real board's distance, kept up to date as its tiles slide.

use std::array;

use super::numbering::Placement;
use super::pattern::{Entry, GroupState, Pattern};
use super::tables::{BlankPosition, PatternTables};
use crate::puzzle::{Board, permutation};

/// One way of looking at boards: turned so that the goal's blank is where a split has it.
pub struct Orientation<'a> {
    patterns: [Pattern<'a>; 3],
    /// For each real cell, the cell that the tables know it as.
    turned: [u8; 16],
    /// For each tile, the turned cell that it belongs in.
    homes: [u8; 16],
    /// For each tile, the pattern that it is in.
    pattern_of: [u8; 16],
}

/// What one view makes of one board.
#[derive(Clone, Copy)]
pub struct Estimate {
    states: [GroupState; 3],
    /// The sum of the states' distances. It is 0 only at the goal.
    pub total: u8,
}

/// What sliding one tile does to an estimate. It is too great until it is [settled](Self::settle).
#[derive(Clone, Copy)]
pub struct Change<'a> {
    pattern: u8,
    state: GroupState,
    entry: Entry<'a>,
    pub total: u8,
}

impl<'a> Orientation<'a> {
    /// The two views that these tables offer.
    pub fn pair(tables: &'a PatternTables, goal: Board) -> [Self; 2] {
        let patterns = tables.patterns();
        let (splits, _) = patterns.as_chunks::<3>();
        let turned = turn_to_top_left(goal.blank());
        match tables.home() {
            BlankPosition::Edge => [(splits[0], turned), (splits[1], turned)],
            BlankPosition::Corner | BlankPosition::Centre => {
                [(splits[0], turned), (splits[0], turned.map(mirror))]
            }
        }
        .map(|(patterns, turned)| Self::new(patterns, turned, goal))
    }

    fn new(patterns: [Pattern<'a>; 3], turned: [u8; 16], goal: Board) -> Self {
        let homes = goal.cells_by_tile().map(|cell| turned[usize::from(cell)]);
        let pattern_of = homes.map(|home| {
            let owner = patterns.iter().position(|pattern| pattern.home() & (1 << home) != 0);
            // The blank is in no pattern, and is never asked about.
            owner.unwrap_or(0) as u8
        });
        Self { patterns, turned, homes, pattern_of }
    }

    /// An estimate from scratch, which is slow.
    pub fn estimate(&self, board: Board) -> Estimate {
        let now = board.cells_by_tile().map(|cell| self.turned[usize::from(cell)]);
        let states: [GroupState; 3] = array::from_fn(|pattern| {
            let mut tiles: Vec<usize> =
                (1..16).filter(|&tile| usize::from(self.pattern_of[tile]) == pattern).collect();
            tiles.sort_by_key(|&tile| now[tile]);
            let order: Vec<u8> = tiles.iter().map(|&tile| self.homes[tile]).collect();
            let cells = tiles.iter().map(|&tile| 1 << now[tile]).sum();
            let placement = Placement { cells, order: permutation::rank(&order) as u16 };
            self.patterns[pattern].state(placement, now[0])
        });
        Estimate { states, total: states.iter().map(|state| state.distance).sum() }
    }

    /// The change when the tile in `cell` slides into the blank.
    #[inline(always)]
    pub fn slide(&self, before: &Estimate, board: Board, cell: u8) -> Change<'a> {
        let pattern = self.pattern_of[usize::from(board.tile(cell))];
        let turn = |cell: u8| self.turned[usize::from(cell % 16)];
        let state = before.states[usize::from(pattern)];
        let (state, entry) =
            self.patterns[usize::from(pattern)].slide(state, turn(cell), turn(board.blank()));
        Change { pattern, state, entry, total: before.total + 1 }
    }
}

impl Change<'_> {
    /// Reads the table.
    pub fn settle(&mut self) {
        let excess = self.entry.excess(self.state);
        self.state.distance -= excess;
        self.total -= excess;
    }

    pub fn apply(&self, estimate: &mut Estimate) {
        estimate.states[usize::from(self.pattern)] = self.state;
        estimate.total = self.total;
    }
}

/// The image of a cell in the diagonal from the top left.
fn mirror(cell: u8) -> u8 {
    cell % 4 * 4 + cell / 4
}

/// The symmetry of the square that takes `blank` to cell 0, 1 or 5.
fn turn_to_top_left(blank: u8) -> [u8; 16] {
    // A cell's number is two bits of row and two of column, and inverting two bits flips that axis.
    let flips = if blank / 4 >= 2 { 0b1100 } else { 0 } | if blank % 4 >= 2 { 0b0011 } else { 0 };
    let flipped = array::from_fn(|cell| cell as u8 ^ flips);
    if blank ^ flips == 4 { flipped.map(mirror) } else { flipped }
}
