//! The top of the search: one depth after another, until a limit is reached.

use std::cmp::Reverse;
use std::time::Instant;

use gridhall_games::gomoku::Point;

use super::limits::PLY;
use super::pruning;
use super::state::Search;
use super::window::Node;
use crate::analysis::{Analysis, Candidate};
use crate::board::{Cell, CellSet, Threat, mix_bits};
use crate::score::{self, INFINITY, win_at};
use crate::tactics::{self, Urgency};

/// Each search is this much deeper than the last.
const DEEPENING: usize = 3 * PLY as usize / 2;

struct RootMove {
    cell: Cell,
    /// How far its prior lies below the best one.
    prior_gap: i32,
    /// Added to its score, to vary the play.
    bonus: i32,
    /// Exact for the best move. For the others, a score that they are no better than.
    score: i32,
    nodes: u64,
    /// Last move first.
    line: Vec<Cell>,
}

impl RootMove {
    fn new(cell: Cell, score: i32) -> Self {
        Self { cell, prior_gap: 0, bonus: 0, score, nodes: 0, line: vec![cell] }
    }
}

impl Search<'_> {
    /// The best move, or `None` if there is no legal one.
    pub fn run(&mut self, progress: &mut dyn FnMut(&Analysis)) -> Option<Analysis> {
        self.nodes = 1;
        if self.limits.excluded.is_empty()
            && let Some((first, plies)) = self.immediate_win()
        {
            let analysis = self.report(&[RootMove::new(first, win_at(plies.into()))], plies);
            progress(&analysis);
            return Some(analysis);
        }
        let mut moves = self.root_moves()?;
        let (mut finished, mut depths_since_proof) = (1, 0);
        let mut proven: Option<Analysis> = None;
        for depth in (PLY..=self.limits.depth * PLY).step_by(DEEPENING) {
            self.search_with_aspiration(&mut moves, depth);
            if self.stopped {
                break;
            }
            finished = (depth / PLY) as u16;
            let analysis = keep_proof(self.report(&moves, finished), proven.take());
            progress(&analysis);
            // A little more depth often finds a quicker win.
            depths_since_proof += i32::from(score::is_proven(analysis.score));
            proven = analysis.win_in.is_some().then_some(analysis);
            let hopeful = moves.iter().filter(|root| !score::is_loss(root.score)).count();
            self.check_limits();
            if self.stopped
                || depths_since_proof > 2
                || (hopeful <= 1 && !self.limits.wants_score)
                || self.limits.soft_deadline.is_some_and(|time| Instant::now() >= time)
            {
                break;
            }
        }
        Some(keep_proof(self.report(&moves, finished), proven))
    }

    fn immediate_win(&mut self) -> Option<(Cell, u16)> {
        match tactics::urgency(&mut self.board) {
            Urgency::Win { first, plies } => Some((first, plies)),
            _ if self.limits.checks_short_wins => tactics::short_win(&mut self.board),
            _ => None,
        }
    }

    /// The moves worth searching, most promising first.
    fn root_moves(&mut self) -> Option<Vec<RootMove>> {
        let evaluation = self.evaluator.evaluate(&self.board);
        let legal = self.board.legal(self.board.empty());
        let mut cells = self.sensible_moves(legal);
        if self.limits.checks_short_wins {
            let safe = self.without_short_losses(cells);
            cells = if safe.is_empty() { cells } else { safe };
        }
        let cells = cells.without(self.limits.excluded);
        let random_key =
            |cell: Cell| mix_bits(self.limits.seed ^ mix_bits(cell.index() as u64 + 1));
        let mut rated = self.evaluator.priors(&self.board, &evaluation, cells);
        rated.sort_by_key(|&(prior, cell)| (Reverse(prior), random_key(cell)));
        let top_prior = rated.first()?.0;
        let root_move = |(prior, cell)| RootMove {
            prior_gap: top_prior - prior,
            bonus: (random_key(cell) % (self.limits.noise as u64 + 1)) as i32,
            ..RootMove::new(cell, evaluation.score)
        };
        Some(rated.into_iter().map(root_move).collect())
    }

    /// The answers to the opponent's threat if there are any, so that even a lost game is
    /// defended in a way that people recognise.
    fn sensible_moves(&mut self, legal: CellSet) -> CellSet {
        let them = self.board.turn().other();
        let mut answers = if self.board.has(them, Threat::Five) {
            self.board.cells(them, Threat::Five)
        } else {
            let threats = self.board.cells(them, Threat::OpenFour);
            tactics::answers_to_threes(&self.board).map_or(legal, |answers| answers | threats)
        };
        answers &= legal;
        if answers.is_empty() { legal } else { answers }
    }

    fn without_short_losses(&mut self, cells: CellSet) -> CellSet {
        let is_safe = |&cell: &Cell| {
            self.board.play(cell);
            let refutation = tactics::wins_within(&mut self.board, 5);
            self.board.undo();
            refutation.is_none()
        };
        cells.into_iter().filter(is_safe).collect()
    }

    /// Guesses that the score has moved little since the last depth, as a narrow window is
    /// quicker, and widens the window until the guess holds.
    fn search_with_aspiration(&mut self, moves: &mut [RootMove], depth: i32) {
        let mut margin = 40;
        let guess = moves[0].score;
        let (mut alpha, mut beta) = (-INFINITY, INFINITY);
        if depth > 3 * PLY && !score::is_proven(guess) {
            (alpha, beta) = (guess - margin, guess + margin + self.limits.noise);
        }
        loop {
            let score = self.search_root(moves, Node { alpha, beta, depth, ply: 0 });
            margin *= 2;
            if self.stopped || (alpha < score && score < beta) {
                return;
            } else if score <= alpha {
                alpha = if score::is_proven(score) { -INFINITY } else { score - margin };
            } else {
                beta = if score::is_proven(score) { INFINITY } else { score + margin };
            }
        }
    }

    /// Searches the moves in order. Each that beats those before it goes to the front, so the
    /// first is the one to play even if the search is cut short.
    fn search_root(&mut self, moves: &mut [RootMove], mut node: Node) -> i32 {
        let mut best = -INFINITY;
        for index in 0..moves.len() {
            let RootMove { cell, prior_gap, bonus, score: earlier, .. } = moves[index];
            let reduction = pruning::reduction(node, index as i32, prior_gap);
            if index > 0 && score::is_loss(earlier) && earlier <= best {
                continue;
            }
            if !score::is_loss(best)
                && pruning::is_pruned_by_move_count(node, index as i32, reduction)
            {
                continue;
            }
            let shifted = |score, by| if score::is_proven(score) { score } else { score + by };
            let (alpha, beta) = (shifted(node.alpha, -bonus), shifted(node.beta, -bonus));
            let nodes_before = self.nodes;
            let window = Node { alpha, beta, ..node };
            let score = self.score_move(window, cell, node.depth - PLY, reduction, index == 0);
            if self.stopped {
                break;
            }
            let root = &mut moves[index];
            root.nodes += self.nodes - nodes_before;
            root.score = score;
            let leader_is_lost = score::is_loss(best) && score > best;
            best = best.max(shifted(score, bonus));
            if score > alpha || leader_is_lost {
                // A line that the table has cut short says less than the one before it.
                let line = [&self.lines[1][..], &[cell]].concat();
                if !root.line.ends_with(&line) {
                    root.line = line;
                }
                moves[..=index].rotate_right(1);
                node.alpha = node.alpha.max(best);
            }
            if best >= node.beta {
                break;
            }
        }
        best
    }

    fn report(&self, moves: &[RootMove], depth: u16) -> Analysis {
        // A search cut short may have refuted its favourite and not yet found another.
        let is_hopeful = |root: &&RootMove| !score::is_loss(root.score);
        let best = moves.iter().find(is_hopeful).unwrap_or(&moves[0]);
        // The moves that took longest to dismiss are the serious ones.
        let mut rivals: Vec<_> = moves.iter().filter(|root| root.cell != best.cell).collect();
        rivals.retain(|root| root.nodes > 0);
        rivals.sort_by_key(|root| Reverse(root.nodes));
        rivals.truncate(Analysis::MAX_CANDIDATES - 1);
        rivals.sort_by_key(|root| Reverse(root.score));
        let candidate = |root: &RootMove| Candidate {
            point: root.cell.into(),
            score: root.score.min(best.score),
        };
        let candidates = [best].into_iter().chain(rivals).map(candidate).collect();
        let line = best.line.iter().rev().map(|&cell| Point::from(cell)).collect();
        Analysis::new(line, best.score, depth, self.nodes, candidates)
    }
}

/// A deeper search may prune the very move that proved a win, but the proof stands.
fn keep_proof(latest: Analysis, proven: Option<Analysis>) -> Analysis {
    match proven {
        Some(win) if win.score > latest.score => {
            Analysis { depth: latest.depth, nodes: latest.nodes, ..win }
        }
        _ => latest,
    }
}
