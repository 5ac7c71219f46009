//! Seeded random games, for the tests of the board and of what reads it.

use gridhall_games::gomoku::{Game, Point, Rule};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use super::Board;

/// Calls `check` before each move of games whose stones crowd into a random corner or the middle.
pub fn in_random_games(games: u64, mut check: impl FnMut(&Game, &mut Board)) {
    for seed in 0..games {
        let mut random = SmallRng::seed_from_u64(seed);
        let size = random.random_range(Game::SIZES);
        let mut game = Game::new(size, Rule::ALL[seed as usize % 3]).unwrap();
        let mut board = Board::of_game(&game);
        let corner = [(); 2].map(|()| random.random_range(0..=size - 8));
        for _ in 0..120 {
            let [column, row] = corner.map(|start| start + random.random_range(0..8));
            let (point, mut next) = (Point::new(column, row), game.clone());
            if next.play(point).is_ok() && next.outcome().is_none() {
                game = next;
                board.play(point.into());
                check(&game, &mut board);
            }
        }
    }
}
