//! IDA*: depth-first searches with a growing bound on the solution's length.
//!
//! The textbook form, in `search/deepening.rs`, takes one node at a time, and with tables it would
//! spend most of its time waiting for memory. This one goes down with a batch of nodes of the same
//! depth, so that the processor can fetch many entries at once.

use std::array;

use super::estimate::{Change, Estimate, Orientation};
use super::tables::PatternTables;
use super::visited::Visited;
use crate::puzzle::{Board, Budget, GaveUp, Move, Moves, Puzzle, Size};

/// A bigger batch gains no speed, and does more needless work before the goal is seen.
const BATCH: usize = 128;

/// A shortest solution.
pub fn solve(tables: &PatternTables, puzzle: Puzzle, budget: &mut Budget) -> Result<Moves, GaveUp> {
    let mut depth_first = DepthFirst::new(tables, puzzle.start(), puzzle.goal());
    let mut bound = depth_first.root.h();
    loop {
        if let Some(moves) = depth_first.within(bound, budget)? {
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
    DepthFirst::new(tables, start, goal).within(length, budget)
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

/// A move that may make a node. Half do not, and this is far cheaper to make.
#[derive(Clone, Copy, Default)]
struct Candidate {
    parent: u16,
    /// The cell whose tile slides.
    cell: u8,
    /// The views' estimates added up. The less it is, the likelier the move.
    both_estimates: u8,
    /// For each view, a place in its list of changes.
    changes: [u16; 2],
}

struct DepthFirst<'a> {
    views: [Orientation<'a>; 2],
    /// The four cells around each cell. One that is off the board is given as the cell itself.
    neighbours: [[u8; 4]; 16],
    root: Node,
    bound: u8,
    visited: Visited,
    /// Filled from the goal backwards, as the recursion returns.
    solution: Vec<Move>,
    // Lists that are kept only so that they need not be allocated again.
    candidates: Vec<Candidate>,
    changes: [Vec<Change<'a>>; 2],
    spare: Vec<Vec<Node>>,
}

impl<'a> DepthFirst<'a> {
    fn new(tables: &'a PatternTables, start: Board, goal: Board) -> Self {
        let views = Orientation::pair(tables, goal);
        let estimates = views.each_ref().map(|view| view.estimate(start));
        let around = |cell| Move::ALL.map(|step| Size::Four.neighbour(cell, step).unwrap_or(cell));
        Self {
            views,
            neighbours: array::from_fn(|cell| around(cell as u8)),
            root: Node { board: start, estimates, parent: 0, came_from: start.blank() },
            bound: 0,
            visited: Visited::new(),
            solution: Vec::new(),
            candidates: Vec::new(),
            changes: Default::default(),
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
        for view in 0..self.views.len() {
            self.keep_within_bound(view, batch, depth + 1);
        }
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

    /// Here and below, a list is filtered by writing every item and counting only those to keep.
    /// An `if` would go either way at random, and each wrong guess makes the processor start over.
    fn list_candidates(&mut self, batch: &[Node]) {
        self.candidates.resize(4 * batch.len(), Candidate::default());
        let candidates = self.candidates.as_mut_slice();
        let mut count = 0;
        for (parent, node) in (0..).zip(batch) {
            let blank = node.board.blank();
            for cell in self.neighbours[usize::from(blank)] {
                candidates[count] = Candidate { parent, cell, ..Candidate::default() };
                count += usize::from((cell != blank) & (cell != node.came_from));
            }
        }
        self.candidates.truncate(count);
    }

    /// Finds all of one view's table entries first and reads them after, so that the reads overlap.
    fn keep_within_bound(&mut self, view: usize, batch: &[Node], depth: u8) {
        let changes = &mut self.changes[view];
        changes.clear();
        changes.extend(self.candidates.iter().map(|candidate| {
            let parent = &batch[usize::from(candidate.parent)];
            self.views[view].slide(&parent.estimates[view], parent.board, candidate.cell)
        }));
        changes.iter_mut().for_each(Change::settle);

        let (candidates, moves_left) = (self.candidates.as_mut_slice(), self.bound - depth);
        let mut count = 0;
        for (place, change) in changes.iter().enumerate() {
            candidates[count] = candidates[place];
            candidates[count].changes[view] = place as u16;
            candidates[count].both_estimates += change.total;
            count += usize::from(change.total <= moves_left);
        }
        self.candidates.truncate(count);
    }

    fn make_children(&mut self, batch: &[Node], depth: u8, children: &mut Vec<Node>) {
        let mut count = 0;
        for place in 0..self.candidates.len() {
            let candidate = self.candidates[place];
            let board = batch[usize::from(candidate.parent)].board.slide_from(candidate.cell);
            self.candidates[count] = candidate;
            count += usize::from(self.visited.enter(board, depth, self.bound));
        }
        self.candidates.truncate(count);
        // The last round ends at the first solution, so the likeliest batch goes first.
        if count > BATCH {
            self.candidates.select_nth_unstable_by_key(BATCH, |candidate| candidate.both_estimates);
        }
        children.clear();
        for candidate in &self.candidates {
            let parent = &batch[usize::from(candidate.parent)];
            let child = children.push_mut(*parent);
            child.board = parent.board.slide_from(candidate.cell);
            child.parent = candidate.parent;
            child.came_from = parent.board.blank();
            for (view, estimate) in child.estimates.iter_mut().enumerate() {
                self.changes[view][usize::from(candidate.changes[view])].apply(estimate);
            }
        }
    }
}
