//! What the engine's tests share.

use std::sync::atomic::AtomicBool;

use gridhall_engine::{Analysis, Engine};
use gridhall_games::gomoku::{Game, Level, Rule};

pub fn game(size: u8, rule: Rule, moves: &str) -> Game {
    let mut game = Game::new(size, rule).unwrap();
    moves.split_whitespace().for_each(|point| game.play(point.parse().unwrap()).unwrap());
    game
}

pub fn choose(engine: &mut Engine, game: &Game, level: u8, seed: u64) -> Analysis {
    let stop = AtomicBool::new(false);
    engine.choose(game, Level::nearest(level), seed, &stop, &mut |_| {}).unwrap()
}
