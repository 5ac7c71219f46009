//! The gomoku rulebook against answers found another way.

use std::collections::BTreeSet;

use gridhall_games::gomoku::{BoardResult, Colour, Forbidden, Game, Illegal, Point, Rule};
use rand::prelude::*;

fn played(size: u8, rule: Rule, moves: &str) -> Game {
    let mut game = Game::new(size, rule).unwrap();
    for name in moves.split_whitespace() {
        game.play(point(name)).unwrap();
    }
    game
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

/// Writes every line of the board as text, and looks for a winning stretch in it.
fn winner_by_scanning(game: &Game) -> Option<Colour> {
    let size = i32::from(game.size());
    let mut text = String::new();
    for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
        for offset in -size..2 * size {
            for step in 0..size {
                let (x, y) = if dx == 0 { (offset, step) } else { (step, offset + dy * step) };
                let inside = (0..size).contains(&x) && (0..size).contains(&y);
                text.push(match inside.then(|| game.stone(Point::new(x as u8, y as u8))) {
                    Some(Some(Colour::Black)) => 'X',
                    Some(Some(Colour::White)) => 'O',
                    _ => '.',
                });
            }
            text.push('.');
        }
    }
    let exact = |mark| game.rule() == Rule::Standard || (game.rule() == Rule::Renju && mark == 'X');
    let wins = |mark: char| {
        text.split(|c| c != mark).any(|run| run.len() == 5 || (run.len() > 5 && !exact(mark)))
    };
    [('X', Colour::Black), ('O', Colour::White)].into_iter().find(|w| wins(w.0)).map(|w| w.1)
}

#[test]
fn random_games_end_when_a_scan_of_the_board_says_so() {
    let mut rng = StdRng::seed_from_u64(1);
    for round in 0..90 {
        let mut game = Game::new(rng.random_range(9..=20), Rule::ALL[round % 3]).unwrap();
        let mut points: Vec<_> = game.points().collect();
        points.shuffle(&mut rng);
        for point in points {
            let before = game.clone();
            if game.play(point).is_err() {
                assert_eq!(game, before);
                continue;
            }
            let winner = match game.outcome() {
                Some(BoardResult::Five { winner, .. }) => Some(*winner),
                _ => None,
            };
            assert_eq!(winner, winner_by_scanning(&game), "{:?}", game.moves());
            let mut undone = game.clone();
            undone.truncate(before.moves().len());
            assert_eq!(undone, before);
        }
    }
}

#[test]
fn a_win_names_its_stones() {
    let game = played(15, Rule::Freestyle, "h8 a1 i8 a2 j8 a3 l8 a4 k8");
    let line = ["h8", "i8", "j8", "k8", "l8"].map(point).to_vec();
    assert_eq!(game.outcome(), Some(&BoardResult::Five { winner: Colour::Black, line }));
    assert_eq!(game.check(point("a5")), Err(Illegal::GameOver));
}

#[test]
fn a_full_board_is_a_draw() {
    let mut game = Game::new(10, Rule::Freestyle).unwrap();
    let (black, white): (Vec<_>, Vec<_>) =
        game.points().partition(|p| (p.column() / 2 + p.row()) % 2 == 0);
    for (black, white) in black.into_iter().zip(white) {
        assert_eq!(game.outcome(), None);
        game.play(black).unwrap();
        game.play(white).unwrap();
    }
    assert_eq!(game.outcome(), Some(&BoardResult::Draw));
}

#[test]
fn renju_says_which_rule_forbids_a_point_and_other_rules_allow_it() {
    for (moves, at, rule) in [
        ("h8 a1 i8 a3 j9 a5 j10 a7", "j8", Forbidden::DoubleThree),
        ("d8 a1 f8 a3 h8 a5 j8 a7", "g8", Forbidden::DoubleFour),
        ("c8 a1 d8 a3 e8 a5 g8 a7 h8 a9", "f8", Forbidden::Overline),
    ] {
        let point = point(at);
        let verdict = played(15, Rule::Renju, moves).check(point);
        assert_eq!(verdict, Err(Illegal::Forbidden { point, rule }));
        assert_eq!(played(15, Rule::Standard, moves).check(point), Ok(()));
    }
}

#[test]
fn renju_agrees_with_three_independent_programs() {
    for case in include_str!("data/renju_forbidden.tsv").lines().skip(1) {
        let (moves, expected) = case.split_once('\t').unwrap();
        let expected: BTreeSet<_> = expected.split(' ').filter(|&p| p != "-").map(point).collect();
        let found = played(15, Rule::Renju, moves).forbidden_points();
        assert_eq!(BTreeSet::from_iter(found), expected, "{moves}");
    }
}
