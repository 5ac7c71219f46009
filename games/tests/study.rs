//! Classical openings, threats and variations.

use std::collections::HashSet;

use gridhall_games::gomoku::record::{self, Assumed, Record};
use gridhall_games::gomoku::threats::{self, Effect, Shape};
use gridhall_games::gomoku::{ClassicalOpening, Colour, Game, Point, Rule, Variations};
use rand::prelude::*;

fn points(moves: &str) -> Vec<Point> {
    moves.split_whitespace().map(|point| point.parse().unwrap()).collect()
}

fn game(rule: Rule, moves: &str) -> Game {
    Game::of_moves(15, rule, &points(moves)).unwrap()
}

#[test]
fn every_start_beside_the_centre_is_one_of_the_26_openings() {
    let centre = Point::new(7, 7);
    let near = |reach: i8| {
        (-reach..=reach)
            .flat_map(move |x| (-reach..=reach).map(move |y| centre.shifted(x, y, 15).unwrap()))
    };
    let starts = near(1).flat_map(|second| near(2).map(move |third| [centre, second, third]));
    let games = starts.filter_map(|moves| Game::of_moves(15, Rule::Freestyle, &moves));
    let found = Vec::from_iter(games.map(|game| ClassicalOpening::of(&game).unwrap()));
    assert_eq!(found.len(), 8 * 23);
    assert_eq!(HashSet::<_>::from_iter(found.iter().map(|it| (it.is_direct, it.number))).len(), 26);

    let named =
        |moves| ClassicalOpening::of(&game(Rule::Renju, moves)).map(|it| (it.is_direct, it.number));
    assert_eq!(
        ["h8 h9 i9", "h8 g7 g9", "h8 h10 i9"].map(named),
        [Some((true, 4)), Some((false, 7)), None]
    );
}

#[test]
fn a_move_is_described_as_a_player_would() {
    use Shape::*;
    let cases = [
        ("h8 a1 i8", Some(OpenTwo), None, None),
        ("h8 a1 i8 g8", None, Some(OpenTwo), None),
        ("h8 a1 i8 a15 k8", Some(OpenThree), None, None),
        ("h8 a1 i8 a15 k8 j8", None, Some(OpenThree), None),
        ("h8 a1 i8 a15 j8 o1", None, None, Some(OpenThree)),
        // One point further away, the three can still become an open four.
        ("h8 a1 i8 a15 j8 l8", None, None, Some(OpenThree)),
        ("h8 a1 i8 a15 j8 g8 k8", Some(Four), None, None),
        ("h8 a1 i8 a15 j8 o1 k8", Some(OpenFour), None, None),
        ("h8 a1 i8 a15 j8 o1 k8 l8", None, Some(OpenFour), Some(Four)),
        ("h8 a1 i8 a15 j9 o1 j10 o15 j8", Some(DoubleThree), None, None),
        ("h8 g8 i8 a1 j8 a15 k9 o1 k10 o15 k8", Some(FourThree), None, None),
        ("h8 g8 i8 a1 j8 a15 k9 o1 k10 o15 k11 k12 k8", Some(DoubleFour), None, None),
        // A four of one's own comes before the opponent's three.
        ("h8 a1 o1 a2 i8 a3 j8 a4", Some(Four), None, None),
    ];
    for (moves, made, blocked, left) in cases {
        assert_eq!(
            threats::of_last_move(&game(Rule::Freestyle, moves)),
            Some(Effect { made, blocked, left }),
            "{moves}"
        );
    }
}

/// By the rulebook alone: the points where `colour` wins, if it were to move.
fn winning_points(game: &Game, colour: Colour) -> HashSet<Point> {
    let wins = |&point: &Point| {
        let row = |(x, y): (i8, i8)| {
            let own = |n: &i8| {
                point.shifted(x * n, y * n, game.size()).and_then(|it| game.stone(it))
                    == Some(colour)
            };
            1 + (1..9).take_while(own).count() + (1..9).map(|n| -n).take_while(own).count()
        };
        [(1, 0), (0, 1), (1, 1), (1, -1)]
            .map(row)
            .iter()
            .any(|&length| game.rule().wins(colour, length))
    };
    game.points().filter(|&point| game.stone(point).is_none()).filter(wins).collect()
}

#[test]
fn the_fours_are_where_the_rulebook_gives_a_five_and_a_three_becomes_an_open_four() {
    let (mut random, mut threes) = (StdRng::seed_from_u64(1), 0);
    for round in 0..60 {
        let mut game = Game::new(9, Rule::ALL[round % 3]).unwrap();
        while game.outcome().is_none() {
            let found = threats::on_board(&game);
            for colour in Colour::BOTH {
                let fours = found.iter().filter(|it| it.colour == colour && it.stones.len() == 4);
                let marked = HashSet::from_iter(fours.flat_map(|four| four.points.clone()));
                assert_eq!(marked, winning_points(&game, colour), "{game:?}");
            }
            for three in found.iter().filter(|it| it.colour == game.turn() && it.stones.len() == 3)
            {
                let mut next = game.clone();
                next.play(three.points[0]).unwrap();
                assert!(
                    winning_points(&next, three.colour).len() >= 2 || next.outcome().is_some(),
                    "{game:?}"
                );
                threes += 1;
            }
            game.play(Point::new(random.random_range(0..9), random.random_range(0..9))).ok();
        }
    }
    assert!(threes > 100, "{threes}");
}

fn reread(sgf: &str) -> (Variations, usize) {
    record::variations(sgf, &record::read(sgf, Assumed::default()).next().unwrap().unwrap().game)
}

#[test]
fn variations_are_written_as_a_tree_and_read_back() {
    let mut variations = Variations::new(points("h8 i9 j10"));
    assert_eq!(
        ["h8 g9", "h8 i9 a1", "h8 g9 o15", "h8"].map(|line| variations.add(&points(line))),
        [1, 2, 1, 0]
    );
    assert_eq!([0, 1, 2].map(|line| variations.fork(line)), [0, 1, 2]);
    let sgf = Record::new(game(Rule::Freestyle, "")).to_sgf_with(&variations);
    assert!(
        sgf.replace('\n', "").ends_with(";B[hh](;W[ig](;B[jf])(;B[ao]))(;W[gg];B[oa]))"),
        "{sgf}"
    );
    assert_eq!(reread(&sgf).0.lines(), ["h8 i9 j10", "h8 i9 a1", "h8 g9 o15"].map(points));

    variations.remove(&points("h8 g9 o15"));
    variations.remove(&points("h8 i9"));
    assert_eq!(variations.lines(), [points("h8 g9")]);
    variations.remove(&points("h8"));
    assert_eq!(variations.lines(), [[]]);
}

#[test]
fn variations_that_are_illegal_or_too_many_are_counted() {
    assert_eq!(reread("(;B[hh](;W[aa])(;W[hh])(;B[bb])(;W[cc]))").1, 2);
    let branches = ('a'..='f').flat_map(|x| ('a'..='j').map(move |y| format!("(;W[{x}{y}])")));
    let (variations, left_out) = reread(&format!("(;B[hh]{})", String::from_iter(branches)));
    assert_eq!((variations.lines().len(), left_out), (50, 10));
}
