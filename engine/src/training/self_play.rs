//! The engine against itself.

use std::sync::atomic::AtomicBool;

use gridhall_games::gomoku::{Game, Point, Rule};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use super::{Record, Weights};
use crate::analysis::Analysis;
use crate::board::Board;
use crate::level::{choices, sample_policy};
use crate::network::Network;
use crate::opening::random_game;
use crate::search::{Search, SearchLimits, TranspositionTable};

pub struct SelfPlay {
    network: Network,
    table: TranspositionTable,
    nodes: u64,
}

impl SelfPlay {
    /// Beyond this, games are slow draws that teach little.
    const MAX_MOVES: usize = 90;
    /// An opening that scores further from level than this is drawn again.
    const MAX_IMBALANCE: i32 = 250;
    /// A search meets poor moves far more often than a game does, so games must have some too.
    const RANDOM_MOVE_SHARE: f64 = 0.1;

    pub fn new(weights: Weights, nodes: u64) -> Self {
        Self { network: Network::new(weights.0), table: TranspositionTable::new(1 << 19), nodes }
    }

    pub fn play(&mut self, seed: u64) -> Record {
        let mut random = SmallRng::seed_from_u64(seed);
        let mut game = self.opening(&mut random);
        let mut advice = vec![None; game.moves().len()];
        while game.outcome().is_none() && game.moves().len() < Self::MAX_MOVES {
            let Some(analysis) = self.think(&game, self.nodes) else { break };
            let mut point = analysis.best;
            if analysis.win_in.is_none() && random.random_bool(Self::RANDOM_MOVE_SHARE) {
                let mut board = Board::of_game(&game);
                if let Some(cells) = choices(&mut board) {
                    point = sample_policy(
                        &board,
                        cells,
                        &self.network,
                        (usize::MAX, 1.2),
                        random.random(),
                    )
                    .best;
                }
            }
            game.play(point).expect("the engine plays legal moves");
            advice.push(Some((analysis.best, analysis.score)));
            if analysis.win_in.is_some_and(|plies| plies <= 5) {
                break;
            }
        }
        Record { game, advice }
    }

    /// A few stones anywhere on the board, under any rule, that are not far from level.
    fn opening(&mut self, random: &mut SmallRng) -> Game {
        let (rule, size) = match random.random_range(0..20) {
            0..4 => (Rule::Renju, 15),
            4..6 => (Rule::Standard, 15),
            6 | 7 => (Rule::Freestyle, 20),
            8 => (Rule::Freestyle, random.random_range(Game::SIZES)),
            _ => (Rule::Freestyle, 15),
        };
        self.table.clear();
        let (mut game, mut tries) = (None, 0..8);
        while game.is_none() {
            let [column, row] = [(); 2].map(|()| random.random_range(2..size - 2));
            let (stones, reach) = (random.random_range(1..=7), random.random_range(2..=4));
            let drawn = random_game(size, rule, stones, Point::new(column, row), reach, random);
            let score = self.think(&drawn, 100).map_or(0, |analysis| analysis.score);
            // An untrained network may call nothing level.
            game = (score.abs() <= Self::MAX_IMBALANCE || tries.next().is_none()).then_some(drawn);
        }
        game.expect("the loop ends with a game")
    }

    fn think(&self, game: &Game, nodes: u64) -> Option<Analysis> {
        let limits = SearchLimits { checks_short_wins: false, ..SearchLimits::nodes(nodes) };
        let stop = AtomicBool::new(false);
        Search::new(Board::of_game(game), &self.network, &self.table, limits, &stop)
            .run(&mut |_| {})
    }
}
