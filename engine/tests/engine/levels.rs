//! The lower levels. The higher ones take minutes: see `docs/engine.md`.

use crate::common::{choose, game};
use gridhall_engine::{Engine, opening};
use gridhall_games::gomoku::{BoardResult, Colour, Game, Point, Rule};

/// The percentage that `first` scores, over so many openings played with both colours.
fn score(
    openings: u64,
    mut first: impl FnMut(&Game, u64) -> Point,
    mut second: impl FnMut(&Game, u64) -> Point,
) -> u64 {
    let mut half_points = 0;
    for seed in 0..openings {
        let mut start = game(15, Rule::Freestyle, "");
        opening(15, Rule::Freestyle, seed).into_iter().for_each(|point| start.play(point).unwrap());
        for colour in Colour::BOTH {
            let mut game = start.clone();
            while game.outcome().is_none() {
                let move_seed = seed << 16 | (2 * game.moves().len() + colour.index()) as u64;
                let point = if game.turn() == colour {
                    first(&game, move_seed)
                } else {
                    second(&game, move_seed)
                };
                game.play(point).unwrap();
            }
            half_points += match game.outcome() {
                Some(&BoardResult::Five { winner, .. }) => 2 * u64::from(winner == colour),
                _ => 1,
            };
        }
    }
    100 * half_points / (4 * openings)
}

fn level(number: u8) -> impl FnMut(&Game, u64) -> Point {
    let mut engine = Engine::new();
    move |game, move_seed| choose(&mut engine, game, number, move_seed).best
}

/// Has just learned the rules: lengthens its longest row, and blocks only a row of four.
fn beginner(game: &Game, move_seed: u64) -> Point {
    let longest_row = |point: Point, colour| {
        let run = |columns: i8, rows: i8| {
            let stone = |n: i8| game.stone(point.shifted(columns * n, rows * n, game.size())?);
            (1..5).take_while(|&n| stone(n) == Some(colour)).count()
        };
        let lines = [(1, 0), (0, 1), (1, 1), (1, -1)];
        lines.map(|(c, r)| 1 + run(c, r) + run(-c, -r)).into_iter().max().unwrap()
    };
    let preference = |&point: &Point| {
        let [own, other] = [game.turn(), game.turn().other()].map(|side| longest_row(point, side));
        let noise = (u64::from(point.column()) * 31 + u64::from(point.row()) * 17 + move_seed) % 13;
        (own >= 5, other >= 5, own, noise)
    };
    game.points().filter(|&point| game.stone(point).is_none()).max_by_key(preference).unwrap()
}

#[test]
fn a_child_often_beats_level_one_and_not_level_three() {
    let [easy, harder] = [1, 3].map(|number| score(10, beginner, level(number)));
    assert!(easy >= 40 && harder <= 5, "{easy}% and {harder}%");
}

#[test]
fn each_level_up_to_five_beats_the_one_below() {
    let scores = [2, 3, 4, 5].map(|number| score(6, level(number), level(number - 1)));
    assert!(scores.iter().all(|&score| score >= 70), "{scores:?}");
}
