//! The first three stones of a game.

use std::sync::atomic::AtomicBool;

use gridhall_games::gomoku::{ClassicalOpening, Game, Point, Rule};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::board::Board;
use crate::network::{Evaluator, Network};
use crate::search::{Search, SearchLimits, TranspositionTable};

/// Three stones that leave the game roughly level, different for each seed. Finding them takes
/// about 10,000 nodes. They lie near the centre, or near a corner of a board
/// larger than 15x15. Far from every edge, whoever attacks first wins.
///
/// # Panics
/// If `size` is not in [`Game::SIZES`].
pub fn opening(size: u8, rule: Rule, seed: u64) -> Vec<Point> {
    let middle = if size > 15 { 3 } else { size / 2 };
    balanced_stones(size, rule, seed, (middle, 4), 5, 2000).to_vec()
}

/// The black, white and black stone that begin Swap2. The opponent picks a side, so they may
/// lie anywhere, and are weighed for about 150,000 nodes.
///
/// # Panics
/// If `size` is not in [`Game::SIZES`].
pub fn swap2_opening(size: u8, rule: Rule, seed: u64) -> [Point; 3] {
    balanced_stones(size, rule, seed, (size / 2, size as i8 / 2), 10, 15_000)
}

/// One of the classical openings, turned or mirrored at random. It is the most level of a few,
/// since a level opening gives a long game.
///
/// # Panics
/// If `size` is not in [`Game::SIZES`].
pub fn classical_opening(size: u8, rule: Rule, seed: u64) -> [Point; 3] {
    const DRAWN: usize = 6;
    let mut random = SmallRng::seed_from_u64(seed);
    let symmetry = random.random_range(0..ClassicalOpening::SYMMETRIES);
    let game = |opening: &ClassicalOpening| {
        let stones = opening.stones(size, symmetry);
        Game::of_moves(size, rule, &stones).expect("three stones near the centre are legal")
    };
    let games = ClassicalOpening::ALL.choose_multiple(&mut random, DRAWN).map(game);
    most_level(&Vec::from_iter(games), 2000)
}

/// The network picks a few finalists from many random openings, and a search picks among those.
/// The stones lie within `reach` of the point whose column and row are `middle`.
fn balanced_stones(
    size: u8,
    rule: Rule,
    seed: u64,
    (middle, reach): (u8, i8),
    finalists: usize,
    nodes: u64,
) -> [Point; 3] {
    let mut random = SmallRng::seed_from_u64(seed);
    let (middle, network) = (Point::new(middle, middle), Network::built_in());
    let draw = |_| random_game(size, rule, 3, middle, reach, &mut random);
    let mut games: Vec<Game> = (0..40 * finalists).map(draw).collect();
    let mut board = Board::of_game(&random_game(size, rule, 0, middle, 0, &mut random));
    let mut evaluator = Evaluator::new(network);
    games.sort_by_cached_key(|game| {
        game.moves().iter().for_each(|&point| board.play(point.into()));
        let score = evaluator.evaluate(&board).score;
        for _ in game.moves() {
            evaluator.before_undo(&board);
            board.undo();
        }
        score.abs()
    });
    most_level(&games[..finalists], nodes)
}

fn most_level(games: &[Game], nodes: u64) -> [Point; 3] {
    let (table, stop) = (TranspositionTable::new(1 << 20), AtomicBool::new(false));
    let imbalance = |game: &&Game| {
        let (board, limits) = (Board::of_game(game), SearchLimits::nodes(nodes));
        let mut search = Search::new(board, Network::built_in(), &table, limits, &stop);
        search.run(&mut |_| {}).map_or(i32::MAX, |analysis| analysis.score.abs())
    };
    let best = games.iter().min_by_key(imbalance).expect("several openings");
    best.moves().try_into().expect("three stones")
}

/// A game of so many random stones, none further than `reach` from `middle` in either direction.
pub fn random_game(
    size: u8,
    rule: Rule,
    stones: usize,
    middle: Point,
    reach: i8,
    random: &mut impl Rng,
) -> Game {
    let mut game = Game::new(size, rule).expect("a size that the rulebook allows");
    while game.moves().len() < stones {
        let [columns, rows] = [(); 2].map(|()| random.random_range(-reach..=reach));
        if let Some(point) = middle.shifted(columns, rows, size) {
            // A refused stone changes nothing, and another is drawn.
            let _ = game.play(point);
        }
    }
    game
}
