//! The engine as the rest of the program sees it.

use std::sync::atomic::AtomicBool;

use gridhall_games::gomoku::{Game, Level, Point};

use crate::analysis::{Analysis, Candidate};
use crate::board::Board;
use crate::level::{Style, glance};
use crate::network::Network;
use crate::search::{Search, Table};

/// A gomoku player for any size and rule. It owns 8 MiB of tables, and remembers nothing from one
/// call to the next, so one engine can serve many games.
pub struct Engine {
    table: Table,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    pub fn new() -> Self {
        Self { table: Table::new(8 << 20) }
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
        if game.outcome().is_some() {
            return None;
        }
        if game.moves().is_empty() {
            return Some(centre(game.size())).inspect(|analysis| progress(analysis));
        }
        let (mut board, network) = (Board::of_game(game), Network::built_in());
        match Style::of(level, seed) {
            Style::Glance { temperature } => {
                glance(&mut board, network, temperature, seed).inspect(|found| progress(found))
            }
            Style::Search(effort) => {
                self.table.forget();
                Search::new(board, network, &self.table, effort, stop).run(progress)
            }
        }
    }
}

/// On an empty board the network has nothing to look at.
fn centre(size: u8) -> Analysis {
    let point = Point::new(size / 2, size / 2);
    Analysis::new(vec![point], 0, 1, 1, vec![Candidate { point, score: 0 }])
}
