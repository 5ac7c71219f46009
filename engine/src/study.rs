//! What a person who studies a position wants to know: the best few moves, how good their own is,
//! and how a forced win goes.

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;

use gridhall_games::gomoku::{BoardResult, Game, Point};

use crate::analysis::{Analysis, Candidate};
use crate::board::{Board, CellSet};
use crate::engine::Engine;
use crate::level::Strategy;
use crate::score;
use crate::search::SearchLimits;

const LEAST_LINE: usize = 5;
const LENGTHENING_NODES: u64 = 300;

impl Engine {
    /// Up to `count` moves, best first, each with a search of so many nodes. A move that ignores a
    /// threat is never among them.
    #[doc(hidden)]
    pub fn best_moves(
        &mut self,
        game: &Game,
        count: usize,
        nodes: u64,
        stop: &AtomicBool,
    ) -> Vec<Analysis> {
        if game.moves().is_empty() {
            let centre = Point::new(game.size() / 2, game.size() / 2);
            return Vec::from_iter(self.judge_move(game, centre, nodes, stop));
        }
        self.table.clear();
        let mut found = Vec::<Analysis>::new();
        while found.len() < count && found.last().is_none_or(|last| last.win_in != Some(1)) {
            let excluded = found.iter().map(|earlier| earlier.best.into()).collect();
            let Some(next) = self.search(game, nodes, excluded, stop) else { break };
            found.push(next);
        }
        found.iter_mut().for_each(|analysis| self.lengthen(game, &mut analysis.line, stop));
        found.sort_by_key(|analysis| Reverse(analysis.score));
        found
    }

    /// The analysis if `point` were the only move, or `None` if it is illegal. Where a win is
    /// proven for either side, the line goes on to the five.
    #[doc(hidden)]
    pub fn judge_move(
        &mut self,
        game: &Game,
        point: Point,
        nodes: u64,
        stop: &AtomicBool,
    ) -> Option<Analysis> {
        let mut after = game.clone();
        after.play(point).ok()?;
        self.table.clear();
        let reply = self.search(&after, nodes, CellSet::default(), stop);
        let (mut line, mut score, mut effort) = (vec![point], 0, (1, 1));
        if let Some(reply) = reply {
            (score, effort) = (-reply.score, (reply.depth + 1, reply.nodes));
            if score::is_proven(score) {
                // The five is one ply further from here.
                score -= score.signum();
                line.extend(self.play_to_five(after, nodes, stop));
            } else {
                line.extend(reply.line);
            }
        } else if let Some(BoardResult::Five { .. }) = after.outcome() {
            score = score::win_at(1);
        }
        Some(Analysis::new(line, score, effort.0, effort.1, vec![Candidate { point, score }]))
    }

    /// A search's line ends where it reached a position that was in the table.
    fn lengthen(&mut self, game: &Game, line: &mut Vec<Point>, stop: &AtomicBool) {
        while line.len() < LEAST_LINE
            && let Some(end) =
                Game::of_moves(game.size(), game.rule(), &[game.moves(), line].concat())
            && let Some(next) = self.search(&end, LENGTHENING_NODES, CellSet::default(), stop)
        {
            line.extend(next.line);
        }
    }

    /// A search's line ends where the proof is certain, which a person may not yet see.
    fn play_to_five(&mut self, mut game: Game, nodes: u64, stop: &AtomicBool) -> Vec<Point> {
        let start = game.moves().len();
        while let Some(next) = self.search(&game, nodes, CellSet::default(), stop)
            && score::is_proven(next.score)
            && game.play(next.best).is_ok()
        {}
        game.moves()[start..].to_vec()
    }

    /// It keeps the table, so each search gains from those before it.
    fn search(
        &mut self,
        game: &Game,
        nodes: u64,
        excluded: CellSet,
        stop: &AtomicBool,
    ) -> Option<Analysis> {
        if game.outcome().is_some() {
            return None;
        }
        let limits = SearchLimits { excluded, ..SearchLimits::nodes(nodes) };
        let strategy = Strategy::Search { limits, threads: 1 };
        strategy.play(Board::of_game(game), &self.table, stop, &mut |_| {})
    }
}
