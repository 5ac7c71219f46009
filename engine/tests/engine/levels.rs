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
fn a_child_can_beat_level_one_and_not_level_four() {
    let [easy, harder] = [1, 4].map(|number| score(20, beginner, level(number)));
    assert!(easy >= 20 && harder <= 5, "{easy}% and {harder}%");
}

#[test]
fn each_level_up_to_six_beats_the_one_below() {
    let openings = |number| if number <= 4 { 40 } else { 6 };
    let scores =
        [2, 3, 4, 5, 6].map(|number| score(openings(number), level(number), level(number - 1)));
    assert!(scores.iter().all(|&score| score >= 65), "{scores:?}");
}

/// How many of 200 times White, at this level, plays one of `points`.
fn count(number: u8, moves: &str, points: &str) -> usize {
    let (position, mut play) = (game(15, Rule::Freestyle, moves), level(number));
    let is_one = |point: Point| points.split(' ').any(|it| it == point.to_string());
    (0..200).filter(|&seed| is_one(play(&position, seed))).count()
}

#[test]
fn a_weak_level_misses_a_three_on_a_diagonal_or_away_from_the_last_stone() {
    let row = |level| count(level, "h8 e11 i8 e12 j8", "g8 k8");
    let diagonal = |level| count(level, "h8 e11 i9 e12 j10", "g7 k11");
    let elsewhere = |level| count(level, "h8 e11 i8 a1 j8 e12 m2", "g8 k8");
    assert!(row(2) > diagonal(2) + 30 && row(2) > elsewhere(2) + 15);
    assert!(diagonal(1) < diagonal(2) && diagonal(2) < diagonal(3) && diagonal(3) < 200);
    assert_eq!([row(4), diagonal(4), elsewhere(4)], [200; 3]);
    assert_eq!(count(1, "h8 g7 i9 e12 j10 e11 k11", "l12"), 200, "a four is never missed");
}

#[test]
fn a_weak_level_begins_near_the_centre_and_stays_near_the_stones() {
    let distance =
        |a: Point, b: Point| a.column().abs_diff(b.column()).max(a.row().abs_diff(b.row()));
    for (seed, number) in (0..40).zip([1, 2, 3, 4].into_iter().cycle()) {
        let (mut position, mut play) = (game(15, Rule::Freestyle, "a1"), level(number));
        assert!(distance(play(&position, seed), Point::new(7, 7)) <= 2);
        position.truncate(0);
        while position.outcome().is_none() && position.moves().len() < 40 {
            let point = play(&position, seed << 8 | position.moves().len() as u64);
            let nearest = position.moves().iter().map(|&stone| distance(stone, point)).min();
            assert!(
                nearest.is_none_or(|steps| steps <= 3),
                "level {number}: {point} in {:?}",
                position.moves()
            );
            position.play(point).unwrap();
        }
    }
}
