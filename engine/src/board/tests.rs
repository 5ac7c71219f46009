//! Holds the board to the rulebook, over seeded random games.

use gridhall_games::gomoku::Outcome;
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use super::*;
use crate::network::{Evaluator, Network};

/// Calls `check` before each move of games whose stones crowd into a random corner or the middle.
fn in_random_games(games: u64, mut check: impl FnMut(&Game, &mut Board)) {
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

#[test]
fn fives_and_forbidden_points_are_the_rulebooks() {
    let (mut fives, mut forbidden) = (0, 0);
    in_random_games(60, |game, board| {
        for point in game.points().filter(|&point| game.stone(point).is_none()) {
            let mut next = game.clone();
            let legal = next.play(point).is_ok();
            let five = matches!(next.outcome(), Some(Outcome::Five { .. }));
            assert_eq!(board.allows(game.turn(), point.into()), legal, "{point} in {game:?}");
            assert_eq!(board.cells(game.turn(), Threat::Five).contains(point.into()), five);
            fives += usize::from(five);
            forbidden += usize::from(!legal);
        }
    });
    assert!(fives > 100 && forbidden > 100, "{fives} fives, {forbidden} forbidden points");
}

fn sight_from_scratch(game: &Game, point: Point, colour: Colour) -> Sight {
    let mut sight = Sight::default();
    let reach = if game.rule().wins(colour, 6) { 4 } else { 5 };
    for (index, (columns, rows)) in Cell::RAYS.into_iter().enumerate() {
        let seen: Vec<_> = (1..=reach)
            .map_while(|n| point.shifted(columns * n, rows * n, game.size()))
            .map(|point| game.stone(point))
            .take_while(|&stone| stone != Some(colour.other()))
            .collect();
        let own = (0..).zip(&seen).filter(|(_, stone)| stone.is_some());
        let ray = own.fold(Ray::empty(seen.len() as u32), |ray, (at, _)| ray.with_stone(at));
        Tables::new(game.rule(), colour).look(&mut sight, index / 2, index % 2, |_| ray);
    }
    sight
}

#[test]
fn updates_and_undos_agree_with_a_fresh_look() {
    in_random_games(30, |game, board| {
        let (hash, detour) = (board.hash(), board.cells_from(game.turn(), Threat::Three));
        detour.into_iter().for_each(|cell| board.play(cell));
        detour.into_iter().for_each(|_| board.undo());
        assert_eq!(board.hash(), hash);

        let mut threats = ThreatIndex::default();
        for point in game.points().filter(|&point| game.stone(point).is_none()) {
            let sights = Colour::BOTH.map(|colour| sight_from_scratch(game, point, colour));
            assert_eq!(board.sights[point.into()], sights);
            threats.refile(point.into(), &Default::default(), &sights);
        }
        assert_eq!(board.threats, threats);
    });
}

#[test]
fn an_evaluator_that_follows_the_moves_agrees_with_a_new_one() {
    let mut follower = Evaluator::new(Network::built_in());
    in_random_games(12, |game, board| {
        if game.moves().len() == 1 {
            follower = Evaluator::new(Network::built_in());
        }
        let detour = board.cells_from(game.turn(), Threat::Three);
        for cell in detour {
            board.play(cell);
            follower.opinion(board);
        }
        for _ in detour {
            follower.before_undo(board);
            board.undo();
        }
        // The fresh one has the plainest instructions, which must not matter either.
        let plainest = fearless_simd::Level::baseline();
        let mut fresh = Evaluator::with_instructions(Network::built_in(), plainest);
        let [followed, expected] = [&mut follower, &mut fresh].map(|evaluator| {
            let opinion = evaluator.opinion(board);
            (opinion.score, evaluator.live(), evaluator.priors(board, &opinion, board.empty()))
        });
        assert_eq!(followed, expected);
    });
}
