//! The best few moves, the judgement of one move, and the openings of two AIs.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use crate::common::game;
use gridhall_engine::{Analysis, Engine, classical_opening};
use gridhall_games::gomoku::{BoardResult, ClassicalOpening, Colour, Game, Rule};

fn best(moves: &str) -> Vec<Analysis> {
    Engine::new().best_moves(&game(15, Rule::Freestyle, moves), 3, 5000, &AtomicBool::new(false))
}

fn names(found: &[Analysis]) -> HashSet<String> {
    found.iter().map(|analysis| analysis.best.to_string()).collect()
}

#[test]
fn the_best_moves_differ_and_never_ignore_a_threat() {
    let quiet = best("h8 i9 j10 g10");
    assert_eq!(names(&quiet).len(), 3);
    assert!(quiet.iter().all(|analysis| analysis.line.len() >= 5));
    assert!(quiet.is_sorted_by_key(|analysis| -analysis.score));
    assert_eq!(names(&best("h8 a1 i8 a15 j8")), ["g8", "k8"].map(String::from).into());
    assert_eq!(names(&best("h8 g8 i8 a1 j8 a15 k8")), ["l8".to_owned()].into());

    let wins = best("h8 a1 i8 a15 j8 o1");
    assert_eq!(names(&wins[..2]), ["g8", "k8"].map(String::from).into());
    assert_eq!([wins[0].win_in, wins[1].win_in], [Some(3); 2]);
    assert_eq!(names(&best("")), ["h8".to_owned()].into());
}

#[test]
fn a_judged_move_that_wins_or_loses_has_a_line_to_the_five() {
    let stop = AtomicBool::new(false);
    for (moves, point, win_in, loss_in) in [
        ("h8 a1 i8 a15 j9 o1 j10 o15", "j8", Some(5), None),
        ("h8 a1 i8 a15 j8", "o1", None, Some(4)),
        ("h8 a1 i8 a15 j8 o1 k8 g8", "l8", Some(1), None),
    ] {
        let mut position = game(15, Rule::Freestyle, moves);
        let found =
            Engine::new().judge_move(&position, point.parse().unwrap(), 5000, &stop).unwrap();
        assert_eq!((found.win_in, found.loss_in), (win_in, loss_in));
        assert_eq!(Some(found.line.len() as u16), win_in.or(loss_in));
        found.line.iter().for_each(|&point| position.play(point).unwrap());
        assert!(matches!(
            position.outcome(),
            Some(BoardResult::Five { winner: Colour::Black, .. })
        ));
    }
}

#[test]
fn two_ais_begin_with_many_classical_openings_on_every_board() {
    let mut seen = HashSet::new();
    for (seed, size) in (0..36).zip(Game::SIZES.cycle()) {
        let rule = Rule::ALL[seed as usize / 12];
        let game = Game::of_moves(size, rule, &classical_opening(size, rule, seed)).unwrap();
        seen.insert(ClassicalOpening::of(&game).map(|it| (it.is_direct, it.number)).unwrap());
    }
    assert!(seen.len() >= 8, "{seen:?}");
}
