//! IDA*: depth-first searches with a growing bound on the solution's length.
//!
//! The textbook form, in `search/deepening.rs`, takes one node at a time, and with tables it would
//! spend most of its time waiting for memory. This one goes down with a batch of nodes of the same
//! depth, so that the processor can fetch many entries at once.

use std::array;

use super::estimate::{Change, Estimate, View};
use super::tables::PatternTables;
use super::visited::Visited;
use crate::puzzle::{Board, Budget, GaveUp, Move, Moves, Puzzle, Size};

/// A bigger batch gains no speed, and does more needless work before the goal is seen.
const BATCH: usize = 128;

/// A shortest solution.
pub fn solve(tables: &PatternTables, puzzle: Puzzle, budget: &mut Budget) -> Result<Moves, GaveUp> {
    let mut descent = Descent::new(tables, puzzle.start(), puzzle.goal());
    let mut bound = descent.root.h();
    loop {
        if let Some(moves) = descent.within(bound, budget)? {
            return Ok(moves);
        }
        // A board's solutions are all odd in length or all even, as its estimates are.
        bound += 2;
    }
}

/// A solution of `length` moves, for a board that is known to have no shorter one.
pub fn solve_in(
    tables: &PatternTables,
    start: Board,
    goal: Board,
    length: u8,
    budget: &mut Budget,
) -> Result<Option<Moves>, GaveUp> {
    Descent::new(tables, start, goal).within(length, budget)
}

#[derive(Clone, Copy)]
struct Node {
    board: Board,
    estimates: [Estimate; 2],
    /// The parent's place in its batch.
    parent: u16,
    /// The cell that the blank came from. Going back there is never of use.
    came_from: u8,
}

impl Node {
    fn h(&self) -> u8 {
        self.estimates[0].total.max(self.estimates[1].total)
    }
}

/// A move that may make a node. Half do not, and this is cheaper to make.
struct Candidate<'a> {
    parent: u16,
    cell: u8,
    changes: [Change<'a>; 2],
}

/// A candidate that is within the bound. The most promising sorts first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Kept {
    both_estimates: u16,
    candidate: u16,
}

struct Descent<'a> {
    views: [View<'a>; 2],
    /// The cells beside each cell.
    neighbours: [Vec<u8>; 16],
    root: Node,
    bound: u8,
    visited: Visited,
    /// Filled from the goal backwards, as the recursion returns.
    solution: Vec<Move>,
    // Lists that are kept only so that they need not be allocated again.
    candidates: Vec<Candidate<'a>>,
    kept: Vec<Kept>,
    spare: Vec<Vec<Node>>,
}

impl<'a> Descent<'a> {
    fn new(tables: &'a PatternTables, start: Board, goal: Board) -> Self {
        let views = View::pair(tables, goal);
        let estimates = views.each_ref().map(|view| view.estimate(start));
        let around = |cell| Move::ALL.map(|step| Size::Four.neighbour(cell as u8, step));
        Self {
            views,
            neighbours: array::from_fn(|cell| around(cell).into_iter().flatten().collect()),
            root: Node { board: start, estimates, parent: 0, came_from: start.blank() },
            bound: 0,
            visited: Visited::new(),
            solution: Vec::new(),
            candidates: Vec::new(),
            kept: Vec::new(),
            spare: Vec::new(),
        }
    }

    fn within(&mut self, bound: u8, budget: &mut Budget) -> Result<Option<Moves>, GaveUp> {
        self.bound = bound;
        let found = self.root.h() <= bound && self.descend(&[self.root], 0, budget)?.is_some();
        Ok(found.then(|| self.solution.drain(..).rev().collect()))
    }

    /// Searches below a batch of nodes, and tells which of them leads to the goal, if one does.
    fn descend(
        &mut self,
        batch: &[Node],
        depth: u8,
        budget: &mut Budget,
    ) -> Result<Option<usize>, GaveUp> {
        batch.iter().try_for_each(|_| budget.spend())?;
        if depth == self.bound {
            // Only the goal has an estimate that fits in no moves at all.
            return Ok(Some(0));
        }
        let mut children = self.spare.pop().unwrap_or_default();
        self.list_candidates(batch);
        self.keep_within_bound(depth + 1);
        self.make_children(batch, depth + 1, &mut children);
        for next_batch in children.chunks(BATCH) {
            if let Some(place) = self.descend(next_batch, depth + 1, budget)? {
                let child = next_batch[place];
                let parent = usize::from(child.parent);
                self.solution.extend(batch[parent].board.click(child.board.blank()));
                return Ok(Some(parent));
            }
        }
        self.spare.push(children);
        Ok(None)
    }

    fn list_candidates(&mut self, batch: &[Node]) {
        self.candidates.clear();
        for (parent, node) in (0..).zip(batch) {
            for &cell in &self.neighbours[usize::from(node.board.blank())] {
                if cell != node.came_from {
                    let changes = [
                        self.views[0].slide(&node.estimates[0], node.board, cell),
                        self.views[1].slide(&node.estimates[1], node.board, cell),
                    ];
                    self.candidates.push(Candidate { parent, cell, changes });
                }
            }
        }
    }

    /// The loop that batches are for: it is short and has no `if`, so its table reads overlap.
    fn keep_within_bound(&mut self, depth: u8) {
        self.kept.resize(self.candidates.len(), Kept::default());
        let mut count = 0;
        for (candidate, Candidate { changes, .. }) in (0..).zip(&mut self.candidates) {
            changes.iter_mut().for_each(Change::settle);
            let (first, second) = (changes[0].total, changes[1].total);
            self.kept[count] = Kept { both_estimates: u16::from(first + second), candidate };
            count += usize::from(depth + first.max(second) <= self.bound);
        }
        self.kept.truncate(count);
    }

    fn make_children(&mut self, batch: &[Node], depth: u8, children: &mut Vec<Node>) {
        self.kept.retain(|kept| {
            let Candidate { parent, cell, .. } = self.candidates[usize::from(kept.candidate)];
            self.visited.enter(batch[usize::from(parent)].board.slide_from(cell), depth, self.bound)
        });
        // The last round ends at the first solution, so the likeliest batch goes first.
        if self.kept.len() > BATCH {
            self.kept.select_nth_unstable(BATCH);
        }
        children.clear();
        for kept in &self.kept {
            let candidate = &self.candidates[usize::from(kept.candidate)];
            let parent = &batch[usize::from(candidate.parent)];
            let child = children.push_mut(*parent);
            child.board = parent.board.slide_from(candidate.cell);
            child.parent = candidate.parent;
            child.came_from = parent.board.blank();
            for (change, estimate) in candidate.changes.iter().zip(&mut child.estimates) {
                change.apply(estimate);
            }
        }
    }
}
