//! Level openings.

use std::sync::atomic::AtomicBool;

use gridhall_games::gomoku::{Game, Point, Rule};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use crate::board::Board;
use crate::network::Network;
use crate::search::{Effort, Search, Table};

/// Three stones near the centre that leave the game roughly level, different for each seed.
/// Finding them takes about as long as a few moves at level 5.
///
/// # Panics
/// If `size` is not in [`Game::SIZES`].
pub fn opening(size: u8, rule: Rule, seed: u64) -> Vec<Point> {
    const TRIES: usize = 12;
    const NODES: u64 = 1500;
    let mut random = SmallRng::seed_from_u64(seed);
    let (mut table, stop) = (Table::new(1 << 16), AtomicBool::new(false));
    let mut imbalance = |game: &Game| {
        table.forget();
        let (board, effort) = (Board::of_game(game), Effort::nodes(NODES));
        let analysis =
            Search::new(board, Network::built_in(), &table, effort, &stop).run(&mut |_| {});
        analysis.map_or(i32::MAX, |analysis| analysis.score.abs())
    };
    let games = (0..TRIES).map(|_| scatter(size, rule, 3, &mut random));
    games.min_by_key(|game| imbalance(game)).expect("several tries").moves().to_vec()
}

/// A game of so many random stones within three points of the centre.
fn scatter(size: u8, rule: Rule, stones: usize, random: &mut impl Rng) -> Game {
    let mut game = Game::new(size, rule).expect("a size that the rulebook allows");
    while game.moves().len() < stones {
        let [column, row] = [(); 2].map(|()| random.random_range(size / 2 - 3..=size / 2 + 3));
        // A refused stone changes nothing, and another is drawn.
        let _ = game.play(Point::new(column, row));
    }
    game
}
