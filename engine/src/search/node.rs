//! The search of one position below the root.

use super::limits::{MAX_PLY, PLY};
use super::pruning::{self, COST_UNDER_FOURS, COST_UNDER_THREE, THREE_EXTENSION};
use super::state::Search;
use super::table::{Bound, Entry};
use super::window::Node;
use crate::board::{Board, Cell, CellSet};
use crate::network::Evaluation;
use crate::score::{self, INFINITY, loss_at, win_at};
use crate::tactics::{self, Urgency};

/// How the moves of one position have scored so far.
struct TriedMoves {
    score: i32,
    best: Option<Cell>,
    tried: CellSet,
    count: i32,
}

impl Search<'_> {
    /// The score of the position for the side to move. Outside the window, it is only a bound.
    fn search(&mut self, node: Node) -> i32 {
        let ply = node.ply;
        self.count_node();
        self.lines[ply].clear();
        match tactics::urgency(&mut self.board) {
            Urgency::Win { first, plies } => return self.won(ply, first, plies),
            Urgency::Loss => return loss_at(ply + 2),
            _ if ply >= MAX_PLY => return self.evaluator.evaluate(&self.board).score,
            Urgency::Block(cell) => {
                // A forced reply costs no depth.
                self.board.play(cell);
                let score = -self.search(node.child(node.depth));
                self.undo();
                self.extend_line(ply, cell);
                return score;
            }
            Urgency::Free => {}
        }
        if node.alpha >= win_at(ply + 3) {
            return node.alpha;
        }
        let threes = tactics::answers_to_threes(&self.board);
        if threes.is_some_and(|answers| answers.is_empty()) {
            return loss_at(ply + 4);
        }
        if node.depth + threes.map_or(0, |_| THREE_EXTENSION) <= 0 {
            return self.leaf(node);
        }
        self.branch(node, threes)
    }

    /// A position with depth left and a choice of moves. `threes` are the answers to any open three.
    fn branch(&mut self, mut node: Node, threes: Option<CellSet>) -> i32 {
        let ply = node.ply;
        let known = self.table.get(self.board.hash(), ply);
        if let Some(entry) = known
            && entry.settles(node.alpha, node.beta)
            && !node.is_principal()
            && (entry.depth >= node.depth || is_proof(entry))
        {
            return entry.score;
        }
        let evaluation = self.evaluator.evaluate(&self.board);
        if threes.is_none() && pruning::is_futile(node, evaluation.score) {
            return evaluation.score;
        }
        // An ordinary entry means that an earlier visit found no quick win.
        if (node.is_principal() || known.is_none_or(is_proof))
            && let Some(score) = self.quick_win(ply)
        {
            return score;
        }
        if pruning::is_razored(node, evaluation.score) {
            return evaluation.score;
        }
        let hint = known.and_then(|entry| entry.best);
        // A deep position that no earlier depth has reached is seldom an important one.
        if hint.is_none() && node.depth >= 4 * PLY {
            node.depth -= PLY / 2;
        }

        let progress = self.try_moves(node, &evaluation, threes, hint);
        if !self.stopped {
            let bound = match progress.score {
                score if score >= node.beta => Bound::AtLeast,
                score if score > node.alpha => Bound::Exact,
                _ => Bound::AtMost,
            };
            let best = progress.best.or(hint);
            let entry = Entry { best, score: progress.score, depth: node.depth, bound };
            self.table.put(self.board.hash(), ply, entry);
        }
        progress.score
    }

    /// Where the depth runs out, the network's score is used unless there is a quick win.
    fn leaf(&mut self, node: Node) -> i32 {
        if self.board.empty().is_empty() {
            return 0;
        }
        let score = self.evaluator.evaluate(&self.board).score;
        if score >= node.beta {
            return score;
        }
        self.quick_win(node.ply).unwrap_or(score)
    }

    fn quick_win(&mut self, ply: usize) -> Option<i32> {
        if let Some(first) = tactics::win_by_double_three(&mut self.board) {
            return Some(self.won(ply, first, 5));
        }
        let chain = self.with_tries(tactics::win_by_fours)?;
        Some(self.won(ply, chain.first, chain.plies))
    }

    /// Runs a search by fours within its allowance, and counts its positions as nodes.
    fn with_tries<T>(&mut self, search: impl Fn(&mut Board, &mut u32) -> T) -> T {
        const FOURS_TO_TRY: u32 = 40;
        let mut tries = FOURS_TO_TRY;
        let answer = search(&mut self.board, &mut tries);
        self.nodes += u64::from(FOURS_TO_TRY - tries);
        answer
    }

    fn won(&mut self, ply: usize, first: Cell, plies: u16) -> i32 {
        self.lines[ply].push(first);
        win_at(ply + usize::from(plies))
    }

    fn try_moves(
        &mut self,
        mut node: Node,
        evaluation: &Evaluation,
        threes: Option<CellSet>,
        hint: Option<Cell>,
    ) -> TriedMoves {
        let ply = node.ply;
        // Under a threat, the moves that ignore it are known to lose, and need no search.
        let threat = match threes {
            Some(answers) => Some((answers, 3)),
            None => self.with_tries(tactics::answers_to_fours),
        };
        let (candidates, floor, cost) = match threat {
            Some((answers, 3)) => (answers, loss_at(ply + 4), COST_UNDER_THREE),
            Some((answers, plies)) => {
                (answers, loss_at(ply + 1 + usize::from(plies)), COST_UNDER_FOURS)
            }
            None => (self.evaluator.live(), -INFINITY, PLY),
        };
        let candidates = self.board.legal(candidates);
        let mut progress =
            TriedMoves { score: floor, best: None, tried: CellSet::default(), count: 0 };
        let depth = node.depth - cost;

        // The move that was best last time often settles it before any other is rated.
        if let Some(cell) = hint.filter(|&cell| candidates.contains(cell))
            && self.try_move(&mut node, &mut progress, cell, depth, 0)
        {
            return progress;
        }
        self.rate_moves(ply, evaluation, candidates);
        let mut top_prior = None;
        while let Some((cell, prior)) = self.lists[ply].pop_best() {
            let prior_gap = *top_prior.get_or_insert(prior) - prior;
            if progress.tried.contains(cell) {
                continue;
            }
            let reduction = pruning::reduction(node, progress.count, prior_gap)
                + pruning::reduction_when_behind(node, evaluation.score, threat.is_some());
            if !score::is_loss(progress.score)
                && pruning::is_pruned_by_move_count(node, progress.count, reduction)
            {
                break;
            }
            if self.try_move(&mut node, &mut progress, cell, depth, reduction) {
                return progress;
            }
        }
        // A loss is proven only when even the points far from every stone have failed.
        if threat.is_none() && score::is_loss(progress.score) {
            for cell in self.board.legal(self.board.empty().without(progress.tried)) {
                if self.try_move(&mut node, &mut progress, cell, depth, depth / 2)
                    || !score::is_loss(progress.score)
                {
                    break;
                }
            }
        }
        if progress.count == 0 && !self.board.can_move() {
            progress.score = 0;
        }
        progress
    }

    fn rate_moves(&mut self, ply: usize, evaluation: &Evaluation, cells: CellSet) {
        let list = &mut self.lists[ply];
        list.clear();
        self.evaluator.rate(&self.board, evaluation, cells, |cell, prior| list.push(cell, prior));
    }

    /// Searches one move, and says whether that ends the search of this position.
    fn try_move(
        &mut self,
        node: &mut Node,
        progress: &mut TriedMoves,
        cell: Cell,
        depth: i32,
        reduction: i32,
    ) -> bool {
        let score = self.score_move(*node, cell, depth, reduction, progress.count == 0);
        progress.score = progress.score.max(score);
        if score > node.alpha {
            node.alpha = score;
            progress.best = Some(cell);
            self.extend_line(node.ply, cell);
        }
        progress.count += 1;
        progress.tried.insert(cell);
        score >= node.beta || self.stopped
    }

    /// Principal-variation search: after the first move, each other has only to be shown no
    /// better, which a shallow null-window search usually does. If not, it is searched in full.
    pub(super) fn score_move(
        &mut self,
        node: Node,
        cell: Cell,
        depth: i32,
        reduction: i32,
        is_first: bool,
    ) -> i32 {
        self.board.play(cell);
        let mut score = INFINITY;
        if !is_first {
            score = -self.search(node.null_window(depth - reduction));
            if score > node.alpha
                && reduction > 0
                && depth + THREE_EXTENSION > 0
                && !score::is_win(score)
            {
                score = -self.search(node.null_window(depth));
            }
        }
        if is_first || (score > node.alpha && score < node.beta) {
            score = -self.search(node.child(depth));
        }
        self.undo();
        score
    }
}

fn is_proof(entry: Entry) -> bool {
    match entry.bound {
        Bound::AtMost => score::is_loss(entry.score),
        Bound::AtLeast => score::is_win(entry.score),
        Bound::Exact => score::is_proven(entry.score),
    }
}
