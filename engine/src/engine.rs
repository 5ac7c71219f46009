//! The engine as the rest of the program sees it.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use gridhall_games::gomoku::{Colour, Game, Level};

use crate::analysis::Analysis;
use crate::board::Board;
use crate::level::Strategy;
use crate::review::{self, Remark};
use crate::search::{SearchLimits, TranspositionTable};

/// A gomoku player for any size and rule. It owns 8 MiB of tables, and remembers nothing from one
/// call to the next, so one engine can serve many games.
pub struct Engine {
    pub(crate) table: TranspositionTable,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    pub fn new() -> Self {
        Self { table: TranspositionTable::new(8 << 20) }
    }

    /// The move that `level` plays, or `None` when the game is over.
    ///
    /// `seed` varies the play among equal moves, or nearly equal ones at low levels. `progress`
    /// is called after each finished depth. Soon after `stop` is set, the best move so far comes.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Option<Analysis> {
        self.play(game, Strategy::of(level, seed), stop, progress)
    }

    /// The best move that so many threads, up to 64, find in `time`, or `None` when the game is
    /// over. A proven result ends the search early.
    pub fn analyse(
        &mut self,
        game: &Game,
        time: Duration,
        threads: usize,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Option<Analysis> {
        let limits = SearchLimits {
            deadline: Instant::now().checked_add(time),
            ..SearchLimits::nodes(u64::MAX)
        };
        self.play(game, Strategy::Search { limits, threads }, stop, progress)
    }

    /// The turning points of a game, in the order of its moves. It takes a second or two at most.
    /// If `stop` is set, earlier moves go unexamined.
    pub fn review(&mut self, game: &Game, stop: &AtomicBool) -> Vec<Remark> {
        self.table.clear();
        review::review(game, &self.table, stop)
    }

    /// The colour that `level` takes in Swap2, with three or five stones down.
    pub fn swap2_colour(&mut self, game: &Game, level: Level, stop: &AtomicBool) -> Colour {
        let analysis = self.choose(game, level, 0, stop, &mut |_| {});
        if analysis.is_some_and(|mover| mover.score >= 0) {
            game.turn()
        } else {
            game.turn().other()
        }
    }

    fn play(
        &mut self,
        game: &Game,
        strategy: Strategy,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Option<Analysis> {
        if game.outcome().is_some() {
            return None;
        }
        self.table.clear();
        strategy.play(Board::of_game(game), &self.table, stop, progress)
    }
}
