//! The engine's tactics, against a search that tries every move and asks only the rulebook.

use crate::common::{choose, game};
use gridhall_engine::Engine;
use gridhall_games::gomoku::{BoardResult, Game, Point, Rule};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

/// Tries every move, beginning with whichever worked last time, which saves most of the work.
struct BruteForce {
    game: Game,
    /// The empty points, in an order of their own for each number of plies left.
    orders: [Vec<Point>; 6],
}

impl BruteForce {
    fn new(game: &Game) -> Self {
        let empty: Vec<_> = game.points().filter(|&point| game.stone(point).is_none()).collect();
        Self { game: game.clone(), orders: std::array::from_fn(|_| empty.clone()) }
    }

    fn any_move(&mut self, plies: usize, test: impl Fn(&mut Self) -> bool) -> bool {
        let count = self.game.moves().len();
        for index in 0..self.orders[plies].len() {
            if self.game.play(self.orders[plies][index]).is_ok() {
                let passed = test(self);
                self.game.truncate(count);
                if passed {
                    self.orders[plies][..=index].rotate_right(1);
                    return true;
                }
            }
        }
        false
    }

    fn wins_within(&mut self, plies: usize) -> bool {
        self.any_move(plies, |after| after.has_lost_within(plies - 1))
    }

    fn has_lost_within(&mut self, plies: usize) -> bool {
        match self.game.outcome() {
            Some(outcome) => matches!(outcome, BoardResult::Five { .. }),
            None => plies > 0 && !self.any_move(plies, |after| !after.wins_within(plies - 1)),
        }
    }
}

/// A crowded 9x9 board, where brute force is affordable and threats are everywhere.
fn crowded_position(seed: u64) -> Game {
    let mut random = SmallRng::seed_from_u64(seed);
    let mut game = game(9, Rule::ALL[seed as usize % 3], "");
    let points: Vec<_> = game.points().collect();
    let stones = random.random_range(34..48);
    while game.moves().len() < stones {
        let mut next = game.clone();
        if next.play(*points.choose(&mut random).unwrap()).is_ok()
            && next.outcome().is_none()
            && !BruteForce::new(&next).wins_within(1)
        {
            game = next;
        } else if random.random_ratio(1, 100) {
            game.truncate(game.moves().len() - 1);
        }
    }
    game
}

#[test]
fn level_five_misses_no_win_and_no_block_within_five_plies() {
    let mut engine = Engine::new();
    let (mut slow_wins, mut quiet) = (0, 0);
    for seed in 0..90 {
        let before = crowded_position(seed);
        let analysis = choose(&mut engine, &before, 5, seed);
        let mut after = before.clone();
        after.play(analysis.best).unwrap();
        let (mut before, mut after) = (BruteForce::new(&before), BruteForce::new(&after));

        let quickest = [1, 3, 5].into_iter().find(|&plies| before.wins_within(plies));
        let claimed = analysis.win_in.map(usize::from).filter(|&plies| plies <= 5);
        assert_eq!(claimed, quickest, "seed {seed}");
        if let Some(plies) = quickest {
            assert!(after.has_lost_within(plies - 1), "seed {seed}: the move does not win");
        } else if after.wins_within(5) {
            assert!(!before.any_move(0, |other| !other.wins_within(5)), "seed {seed}: no block");
        } else {
            quiet += 1;
        }
        slow_wins += usize::from(quickest == Some(5));
    }
    assert!(slow_wins >= 5 && quiet >= 15, "{slow_wins} wins in five, {quiet} held positions");
}

/// Too long for brute force, so each first defence is played out against a stronger defender.
#[test]
fn a_long_proven_win_survives_every_defence() {
    let (mut engine, mut checked) = (Engine::new(), 0);
    for seed in 0..200 {
        if checked == 9 {
            return;
        }
        let mut game = game(10, Rule::ALL[seed as usize % 3], "");
        let claim = loop {
            let level = if game.moves().len() < 8 { 4 } else { 6 };
            let analysis =
                choose(&mut engine, &game, level, 100 * seed + game.moves().len() as u64);
            game.play(analysis.best).unwrap();
            if analysis.win_in.is_some() || game.outcome().is_some() {
                break analysis.win_in;
            }
        };
        if claim < Some(9) {
            continue;
        }
        checked += 1;
        let attacker = game.turn().other();
        for defence in game.points().filter(|&point| game.check(point).is_ok()) {
            let mut rest = game.clone();
            rest.play(defence).unwrap();
            while rest.outcome().is_none() {
                rest.play(choose(&mut engine, &rest, 7, 0).best).unwrap();
            }
            let won = matches!(rest.outcome(), Some(&BoardResult::Five { winner, .. }) if winner == attacker);
            assert!(won, "{defence} holds after {:?}", game.moves());
        }
    }
    panic!("only {checked} long wins");
}

#[test]
fn black_answers_when_its_only_defence_is_forbidden() {
    let game = game(15, Rule::Renju, "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
    for level in 1..=8 {
        let analysis = choose(&mut Engine::new(), &game, level, 0);
        assert_eq!(game.check(analysis.best), Ok(()), "level {level}");
        assert!(level < 5 || analysis.loss_in == Some(2), "level {level}: {analysis:?}");
    }
}

#[test]
fn six_in_a_row_wins_only_where_the_rule_says_so() {
    let moves = "a8 a1 b8 c1 c8 e1 e8 h1 f8 k1";
    let wins_at_once = |rule| choose(&mut Engine::new(), &game(15, rule, moves), 5, 0).win_in;
    assert_eq!(wins_at_once(Rule::Freestyle), Some(1));
    assert_ne!(wins_at_once(Rule::Standard), Some(1));
    assert_ne!(wins_at_once(Rule::Renju), Some(1));
}
