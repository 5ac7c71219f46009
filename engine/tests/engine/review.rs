//! Reviews of games, and Swap2.

use std::sync::atomic::AtomicBool;

use crate::common::{choose, game};
use gridhall_engine::{Engine, RemarkKind, opening, swap2_opening};
use gridhall_games::gomoku::{BoardResult, Colour, Game, Level, Rule};

/// Whether the side that moved last wins when level 6 plays both sides from here.
fn last_mover_wins(engine: &mut Engine, mut game: Game) -> bool {
    let mover = game.turn().other();
    while game.outcome().is_none() {
        game.play(choose(engine, &game, 7, 0).best).unwrap();
    }
    matches!(game.outcome(), Some(&BoardResult::Five { winner, .. }) if winner == mover)
}

#[test]
fn what_a_review_says_of_beginners_games_holds_when_played_out() {
    let (mut engine, mut kinds) = (Engine::new(), Vec::new());
    for (seed, &rule) in (0..).zip(Rule::ALL) {
        let mut played = game(15, rule, "");
        opening(15, rule, seed).into_iter().for_each(|point| played.play(point).unwrap());
        while played.outcome().is_none() {
            let move_seed = 100 * seed + played.moves().len() as u64;
            played.play(choose(&mut engine, &played, 3, move_seed).best).unwrap();
        }
        let remarks = engine.review(&played, &AtomicBool::new(false));
        assert!(remarks.is_sorted_by_key(|remark| remark.index));
        for remark in remarks.iter().rev().take(4) {
            let mut position = played.clone();
            position.truncate(remark.index + 1);
            let mut improved = played.clone();
            improved.truncate(remark.index);
            improved.play(remark.better).unwrap();
            assert_ne!(improved, position);
            match remark.kind {
                RemarkKind::MissedWin => assert!(last_mover_wins(&mut engine, improved)),
                _ => assert!(!last_mover_wins(&mut engine, position)),
            }
            kinds.push(remark.kind);
        }
    }
    assert!(kinds.contains(&RemarkKind::MissedWin) && kinds.contains(&RemarkKind::LosingMove));
}

#[test]
fn a_stopped_review_and_an_empty_game_have_no_remarks() {
    let blunders = game(15, Rule::Freestyle, "a1 h8 b1 e12 c1 k4 d1 l13 o15 e1");
    assert!(!Engine::new().review(&blunders, &AtomicBool::new(false)).is_empty());
    assert_eq!(Engine::new().review(&blunders, &AtomicBool::new(true)), []);
    assert_eq!(Engine::new().review(&game(9, Rule::Renju, ""), &AtomicBool::new(false)), []);
}

#[test]
fn swap2_takes_the_side_whose_stones_work_together() {
    let (mut engine, stop) = (Engine::new(), AtomicBool::new(false));
    for (moves, better) in [("h8 a1 i9", Colour::Black), ("a1 h8 o1 i9 a15", Colour::White)] {
        for level in [1, 5].map(Level::nearest) {
            let position = game(15, Rule::Freestyle, moves);
            assert_eq!(engine.swap2_colour(&position, level, &stop), better, "{moves}");
        }
    }
}

#[test]
fn a_swap2_opening_is_legal_and_near_level() {
    for (size, &rule) in [15, 9, 20].into_iter().zip(Rule::ALL) {
        let mut position = game(size, rule, "");
        swap2_opening(size, rule, 3).into_iter().for_each(|point| position.play(point).unwrap());
        let chance = choose(&mut Engine::new(), &position, 6, 0).winning_chance();
        assert!((0.3..0.7).contains(&chance), "{chance} after {:?}", position.moves());
    }
}
