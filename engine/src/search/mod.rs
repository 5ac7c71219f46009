//! Alpha-beta search with iterative deepening.
//!
//! It skips most moves, but never while all that it has tried lose. So a score can be a poor
//! estimate, but a win or a loss is always a proof.

mod moves;
mod node;
mod pruning;
mod root;
mod table;
mod threads;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use moves::MoveList;
pub use table::TranspositionTable;
pub use threads::{MAX_THREADS, search_together};

use crate::board::{Board, Cell};
use crate::network::{Evaluator, Network};

/// Depth is counted in these fractions of a ply, since a forcing move costs less than a whole one.
const PLY: i32 = 8;
/// No line is followed further than this.
const MAX_PLY: usize = 120;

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
        }
    }
}

/// One thread's search of one position.
pub struct Search<'a> {
    board: Board,
    evaluator: Evaluator<'a>,
    table: &'a TranspositionTable,
    limits: SearchLimits,
    stop: &'a AtomicBool,
    nodes: u64,
    next_check: u64,
    /// Once set, every score on the way back up is meaningless.
    stopped: bool,
    /// For each ply, the best line found from there, last move first.
    lines: Vec<Vec<Cell>>,
    lists: Vec<MoveList>,
}

impl<'a> Search<'a> {
    pub fn new(
        board: Board,
        network: &'a Network,
        table: &'a TranspositionTable,
        limits: SearchLimits,
        stop: &'a AtomicBool,
    ) -> Self {
        Self {
            board,
            evaluator: Evaluator::new(network),
            table,
            limits,
            stop,
            nodes: 0,
            // The first depth is never cut short, so that there is always an answer.
            next_check: u64::MAX,
            stopped: false,
            lines: vec![Vec::new(); MAX_PLY + 2],
            lists: (0..=MAX_PLY).map(|_| MoveList::default()).collect(),
        }
    }

    #[inline]
    fn undo(&mut self) {
        self.evaluator.before_undo(&self.board);
        self.board.undo();
    }

    #[inline]
    fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.next_check {
            self.check_limits();
        }
    }

    fn check_limits(&mut self) {
        const NODES_BETWEEN_CHECKS: u64 = 256;
        self.next_check = (self.nodes + NODES_BETWEEN_CHECKS).min(self.limits.nodes);
        self.stopped |= self.nodes >= self.limits.nodes
            || self.stop.load(Relaxed)
            || self.limits.deadline.is_some_and(|deadline| Instant::now() >= deadline);
    }

    /// Makes `cell`, and then the line of the next ply, the line of this one.
    fn extend_line(&mut self, ply: usize, cell: Cell) {
        self.lines.swap(ply, ply + 1);
        self.lines[ply].push(cell);
    }
}
