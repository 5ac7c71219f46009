//! The search of one position below the root.

use super::table::{Bound, Entry};
use super::{MAX_PLY, PLY, Search};
use crate::board::{Board, Cell, CellSet, Threat};
use crate::network::{Opinion, PRIOR_UNIT};
use crate::score::{self, INFINITY, loss_at, win_at};
use crate::tactics::{self, Urgency};
use crate::tune::p;

/// What is asked of a position: its score, if that lies strictly between `alpha` and `beta`.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: usize,
}

impl Node {
    /// Whether this position may be on the expected line. Elsewhere, the window is empty and the
    /// only question is which side of it the score lies.
    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn child(self, depth: i32) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, depth, ply: self.ply + 1 }
    }

    fn scout(self, depth: i32) -> Self {
        Self { beta: self.alpha + 1, ..self }.child(depth)
    }
}

/// How the moves of one position have fared so far.
struct Tally {
    score: i32,
    best: Option<Cell>,
    tried: CellSet,
    count: i32,
}

impl Search<'_> {
    /// The score of the position for the side to move. Outside the window, it is only a bound.
    fn search(&mut self, mut node: Node) -> i32 {
        let ply = node.ply;
        self.count_node();
        self.lines[ply].clear();
        match tactics::urgency(&mut self.board) {
            Urgency::Win { first, plies } => return self.won(ply, first, plies),
            Urgency::Loss => return loss_at(ply + 2),
            _ if ply >= MAX_PLY => return self.evaluator.opinion(&self.board).score,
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
        if node.depth <= 0 {
            return self.leaf(node);
        }

        let known = self.table.get(self.board.hash(), ply);
        if let Some(entry) = known
            && entry.settles(node.alpha, node.beta)
            && !node.is_principal()
            && (entry.depth >= node.depth || is_proof(entry))
        {
            return entry.score;
        }
        let opinion = self.evaluator.opinion(&self.board);
        let threes = tactics::answers_to_threes(&self.board);
        // Futility: so far ahead that the little depth left is unlikely to change it.
        if !node.is_principal()
            && threes.is_none()
            && !score::is_proven(node.beta)
            && opinion.score - p(0, 40) - p(1, 50) * node.depth / PLY >= node.beta
        {
            return opinion.score;
        }
        if (known.is_none() || node.is_principal() || known.is_some_and(is_proof))
            && let Some(score) = self.quick_win(ply)
        {
            return score;
        }
        // Razoring: so far behind that only a shallower look is worth its cost.
        if !node.is_principal()
            && !score::is_proven(node.alpha)
            && opinion.score + p(2, 200) + p(3, 150) * node.depth / PLY <= node.alpha
        {
            return opinion.score;
        }
        let hint = known.and_then(|entry| entry.best);
        if hint.is_none() && node.depth >= 4 * PLY {
            node.depth -= p(4, 4);
        }

        let tally = self.try_moves(node, &opinion, threes, hint);
        if !self.stopped {
            let bound = match tally.score {
                score if score >= node.beta => Bound::AtLeast,
                score if score > node.alpha => Bound::Exact,
                _ => Bound::AtMost,
            };
            let best = tally.best.or(hint);
            let entry = Entry { best, score: tally.score, depth: node.depth, bound };
            self.table.put(self.board.hash(), ply, entry);
        }
        tally.score
    }

    /// Where the depth runs out, the network's word stands unless tactics overrule it.
    fn leaf(&mut self, node: Node) -> i32 {
        if tactics::answers_to_threes(&self.board).is_some_and(|answers| answers.is_empty()) {
            return loss_at(node.ply + 4);
        }
        if self.board.empty().is_empty() {
            return 0;
        }
        let score = self.evaluator.opinion(&self.board).score;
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
        opinion: &Opinion,
        threes: Option<CellSet>,
        hint: Option<Cell>,
    ) -> Tally {
        let ply = node.ply;
        // Under a threat, the moves that ignore it are known to lose, and need no search.
        let threat = match threes {
            Some(answers) => Some((answers, 3)),
            None => self.with_tries(tactics::answers_to_fours),
        };
        let (candidates, floor, cost) = match threat {
            Some((answers, 3)) => (answers, loss_at(ply + 4), p(5, 4)),
            Some((answers, plies)) => (answers, loss_at(ply + 1 + usize::from(plies)), p(6, 6)),
            None => (self.evaluator.live(), -INFINITY, PLY),
        };
        let candidates = self.board.legal(candidates);
        let mut tally = Tally { score: floor, best: None, tried: CellSet::default(), count: 0 };
        let depth = node.depth - cost;

        // The move that was best last time often settles it before any other is rated.
        if let Some(cell) = hint.filter(|&cell| candidates.contains(cell))
            && self.try_move(&mut node, &mut tally, cell, depth, 0)
        {
            return tally;
        }
        self.rate_moves(ply, opinion, candidates);
        let mut top_prior = None;
        while let Some((cell, prior)) = self.lists[ply].pop_best() {
            let doubt = *top_prior.get_or_insert(prior) - prior;
            if tally.tried.contains(cell) {
                continue;
            }
            let reduction = reduction(node, tally.count, doubt);
            if !score::is_loss(tally.score) && is_too_late(node, tally.count, reduction) {
                break;
            }
            if self.try_move(&mut node, &mut tally, cell, depth, reduction) {
                return tally;
            }
        }
        // A loss is proven only when even the points far from every stone have failed.
        if threat.is_none() && score::is_loss(tally.score) {
            for cell in self.board.legal(self.board.empty().without(tally.tried)) {
                if self.try_move(&mut node, &mut tally, cell, depth, depth / 2)
                    || !score::is_loss(tally.score)
                {
                    break;
                }
            }
        }
        if tally.count == 0 && !self.board.can_move() {
            tally.score = 0;
        }
        tally
    }

    fn rate_moves(&mut self, ply: usize, opinion: &Opinion, cells: CellSet) {
        let policy = self.evaluator.policy(&self.board, opinion);
        let (list, side) = (&mut self.lists[ply], self.board.turn().index());
        list.clear();
        for cell in cells {
            list.push(cell, policy(cell) + self.history[cell][side] / 16);
        }
    }

    /// Searches one move, and says whether that ends the search of this position.
    fn try_move(
        &mut self,
        node: &mut Node,
        tally: &mut Tally,
        cell: Cell,
        depth: i32,
        reduction: i32,
    ) -> bool {
        let score = self.score_move(*node, cell, depth, reduction, tally.count == 0);
        tally.score = tally.score.max(score);
        if score > node.alpha {
            node.alpha = score;
            tally.best = Some(cell);
            self.extend_line(node.ply, cell);
        }
        if score >= node.beta {
            self.reward(cell, tally, node.depth);
        }
        tally.count += 1;
        tally.tried.insert(cell);
        score >= node.beta || self.stopped
    }

    /// Principal-variation search: after the first move, each other has only to be shown no
    /// better, which a shallow scout usually does. If it surprises, it is searched in earnest.
    pub(super) fn score_move(
        &mut self,
        node: Node,
        cell: Cell,
        mut depth: i32,
        reduction: i32,
        is_first: bool,
    ) -> i32 {
        if self.board.sight(cell, self.board.turn()).crossing.threat() >= Threat::LoneFour {
            depth += p(7, 0);
        }
        self.board.play(cell);
        let mut score = INFINITY;
        if !is_first {
            score = -self.search(node.scout(depth - reduction));
            if score > node.alpha && reduction > 0 && depth > 0 && !score::is_win(score) {
                score = -self.search(node.scout(depth));
            }
        }
        if is_first || (score > node.alpha && score < node.beta) {
            score = -self.search(node.child(depth));
        }
        self.undo();
        score
    }

    /// Remembers that `cell` refuted the opponent's move where the earlier tries did not.
    fn reward(&mut self, cell: Cell, tally: &Tally, depth: i32) {
        let limit = p(8, 16) * PRIOR_UNIT;
        let side = self.board.turn().index();
        let bonus = (depth * p(9, 4)).min(limit / 2);
        let mut nudge = |cell: Cell, by: i32| {
            let record = &mut self.history[cell][side];
            *record += by - *record * by.abs() / limit;
        };
        if tally.count > 0 {
            nudge(cell, bonus);
            tally.tried.into_iter().for_each(|failed| nudge(failed, -bonus / 2));
        }
    }
}

fn is_proof(entry: Entry) -> bool {
    match entry.bound {
        Bound::AtMost => score::is_loss(entry.score),
        Bound::AtLeast => score::is_win(entry.score),
        Bound::Exact => score::is_proven(entry.score),
    }
}

/// Late-move reduction: the less the policy believes in a move, the less depth it gets.
/// `doubt` is how far its prior lies below the best one.
pub(super) fn reduction(node: Node, earlier_moves: i32, doubt: i32) -> i32 {
    if earlier_moves == 0 {
        return 0;
    }
    let lateness = (earlier_moves * earlier_moves).ilog2() as i32 * p(10, 16) / 8;
    let reduction = p(11, 2) + lateness + doubt * p(12, 5) / PRIOR_UNIT;
    let reduction = reduction * (p(16, 48) + node.depth * p(17, 4) / 8) / 64;
    if node.is_principal() { reduction * p(13, 6) / 8 } else { reduction }
}

/// Move-count pruning: whether this move, and so every later one, is not worth even a glance.
fn is_too_late(node: Node, earlier_moves: i32, reduction: i32) -> bool {
    earlier_moves >= p(15, 2) && reduction > node.depth + p(14, 6)
}
