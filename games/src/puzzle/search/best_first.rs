//! A*, and breadth-first search as A* with h = 0.

use std::collections::{BTreeMap, HashMap};

use super::frontier::{Frontier, Node};
use super::heuristic::Heuristic;
use crate::puzzle::{Board, Move, Moves};

/// The open list's order: least f, then least h (the nearest to the goal), then first come.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    f: u8,
    h: u8,
    arrival: u32,
}

/// The best way known to a board.
#[derive(Clone, Copy)]
struct BestPath {
    g: u8,
    last_move: Option<Move>,
    /// Finds the board in the open list, should a shorter way turn up.
    arrival: u32,
}

pub struct BestFirst {
    heuristic: Heuristic,
    /// A sorted map rather than a heap, so that its head can be shown in order.
    open: BTreeMap<Priority, Board>,
    /// Every board reached, open or closed.
    ways: HashMap<u64, BestPath>,
    arrivals: u32,
}

impl BestFirst {
    pub fn new(start: Board, heuristic: Heuristic) -> Self {
        let node = heuristic.node(start, 0);
        let mut search =
            Self { heuristic, open: BTreeMap::new(), ways: HashMap::new(), arrivals: 0 };
        search.offer(node, None);
        search
    }

    /// Opens `node`, unless a way to its board is known that is no longer.
    fn offer(&mut self, node: Node, last_move: Option<Move>) {
        let Node { board, g, h } = node;
        if let Some(known) = self.ways.get(&board.key()) {
            if known.g <= g {
                return;
            }
            self.open.remove(&Priority { f: known.g + h, h, arrival: known.arrival });
        }
        self.arrivals += 1;
        self.ways.insert(board.key(), BestPath { g, last_move, arrival: self.arrivals });
        self.open.insert(Priority { f: node.f(), h, arrival: self.arrivals }, board);
    }

    fn last_move(&self, board: Board) -> Option<Move> {
        self.ways[&board.key()].last_move
    }
}

fn node(priority: Priority, board: Board) -> Node {
    Node { board, g: priority.f - priority.h, h: priority.h }
}

impl Frontier for BestFirst {
    fn take(&mut self) -> Node {
        let (priority, board) = self.open.pop_first().expect("a path to the goal is still open");
        node(priority, board)
    }

    fn expand(&mut self, node: Node) -> u64 {
        let back = self.last_move(node.board).map(Move::opposite);
        let mut generated = 0;
        for (step, board) in node.board.successors().filter(|&(step, _)| Some(step) != back) {
            self.offer(self.heuristic.node(board, node.g + 1), Some(step));
            generated += 1;
        }
        generated
    }

    fn path_to(&self, current: Node) -> Moves {
        let mut board = current.board;
        let mut backwards = Vec::new();
        while let Some(step) = self.last_move(board) {
            backwards.push(step);
            board = board.slide(step.opposite()).expect("a move can be undone");
        }
        backwards.into_iter().rev().collect()
    }

    fn head(&self, count: usize) -> Vec<Node> {
        self.open.iter().take(count).map(|(&priority, &board)| node(priority, board)).collect()
    }

    fn waiting(&self) -> usize {
        self.open.len()
    }

    fn memory(&self) -> (usize, usize) {
        let reached = self.ways.len() * size_of::<(u64, BestPath)>();
        (self.ways.len(), reached + self.open.len() * size_of::<(Priority, Board)>())
    }

    fn bound(&self) -> Option<u8> {
        None
    }
}
