//! Where tours exist, and the construction, against reference answers and a verifier of our own.

use std::collections::HashSet;

use gridhall_games::tour::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn problem(rows: u16, columns: u16, row: u16, column: u16) -> Problem {
    Problem::new(Size::new(rows, columns).unwrap(), Square::new(row, column)).unwrap()
}

/// Says whether a tour was built, having verified any that was.
fn solved(problem: Problem) -> bool {
    let Ok(tour) = construct(problem) else { return false };
    let path: Vec<Square> = tour.squares().collect();
    let leap = |a: Square, b: Square| a.row.abs_diff(b.row) * a.column.abs_diff(b.column) == 2;
    assert_eq!(path[0], problem.start());
    assert!(path.iter().all(|&square| problem.size().contains(square)), "{problem:?}");
    assert!(path.windows(2).all(|pair| leap(pair[0], pair[1])), "{problem:?}");
    assert_eq!(path.iter().collect::<HashSet<_>>().len(), problem.size().area(), "{problem:?}");
    assert!(!problem.is_closed() || leap(path[0], path[path.len() - 1]), "{problem:?}");
    true
}

fn records(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect())
}

#[test]
fn every_start_on_small_boards_either_way_up() {
    for record in records(include_str!("data/tour_starts.tsv")) {
        let (rows, columns) = (record[0].parse().unwrap(), record[1].parse().unwrap());
        for (line, row) in record[3].split('/').zip(1..) {
            for (mark, column) in line.chars().zip(1..) {
                for case in
                    [problem(rows, columns, row, column), problem(columns, rows, column, row)]
                {
                    assert_eq!(solved(case), mark == '1', "{case:?}");
                    assert_eq!(solved(case.closed(true)), record[2] == "yes", "{case:?}");
                }
            }
        }
    }
}

#[test]
fn larger_boards() {
    for record in records(include_str!("data/tour_large.tsv")) {
        let number = |field: usize| record[field].parse().unwrap();
        let case = problem(number(0), number(1), number(2), number(3));
        assert_eq!(case.obstacle().is_none(), record[4] == "yes", "{case:?}");
        if let Ok(tour) = construct(case) {
            let pass = mark(case.size(), &tour.numbers(), Numbering::FromOne);
            assert_eq!(pass.map(|pass| pass.start), Ok(case.start()));
        }
    }
}

#[test]
fn the_longest_sides() {
    for breadth in [3, 4, 5, 14] {
        assert!(solved(problem(breadth, 5_000, 1, 2_500)));
        assert!(solved(problem(5_000, breadth, 5_000, breadth)));
    }
}

/// A stored room holds only a step count, so a later version must build the same tour.
#[test]
fn the_construction_does_not_change() {
    let numbers = construct(problem(6, 6, 3, 3)).unwrap().numbers();
    assert_eq!(numbers[..12], [29, 26, 3, 14, 23, 36, 2, 15, 28, 25, 4, 13]);
    let numbers = construct(problem(8, 14, 6, 3).closed(true)).unwrap().numbers();
    assert_eq!(numbers[..14], [96, 101, 16, 77, 106, 25, 14, 75, 72, 65, 28, 57, 40, 67]);
}

#[test]
fn each_reason_is_given_where_its_argument_holds() {
    for (case, reason) in [
        (problem(9, 1, 1, 1), NoTour::OneLine),
        (problem(2, 9, 1, 1), NoTour::TwoLines),
        (problem(3, 3, 1, 1), NoTour::LonelyCentre),
        (problem(5, 7, 1, 2), NoTour::Colouring { light: 18, dark: 17 }),
        (problem(5, 5, 1, 1).closed(true), NoTour::OddArea { light: 13, dark: 12 }),
        (problem(9, 4, 1, 2), NoTour::FourLines),
        (problem(4, 4, 1, 1), NoTour::SmallBoard),
        (problem(7, 3, 4, 2), NoTour::SmallCase),
    ] {
        assert_eq!(case.obstacle(), Some(reason));
    }
}

#[test]
fn the_next_start_skips_those_without_a_tour_and_wraps() {
    assert_eq!(problem(5, 5, 1, 1).next_start(), Some(problem(5, 5, 1, 3)));
    assert_eq!(problem(4, 6, 1, 6).next_start(), Some(problem(4, 6, 4, 1)));
    assert_eq!(problem(8, 8, 8, 8).next_start(), Some(problem(8, 8, 1, 1)));
    assert_eq!(problem(4, 4, 1, 1).next_start(), None);
    assert_eq!(problem(5, 5, 1, 1).closed(true).next_start(), None);
}

#[test]
fn marking_names_the_least_wrong_step() {
    let size = Size::new(3, 4).unwrap();
    let fault = |changes: &[(usize, u32)]| {
        let mut grid = [1, 4, 7, 10, 12, 9, 2, 5, 3, 6, 11, 8];
        changes.iter().for_each(|&(place, number)| grid[place] = number);
        mark(size, &grid, Numbering::of(size, &grid)).err().map(|fault| (fault.step, fault.mistake))
    };
    let (a, b) = (Square::new(1, 2), Square::new(2, 1));
    assert_eq!(fault(&[]), None);
    assert_eq!(fault(&[(4, 0)]), Some((12, Mistake::Missing)));
    assert_eq!(fault(&[(4, 4)]), Some((4, Mistake::Repeated { first: a, second: b })));
    let from = Square::new(3, 1);
    assert_eq!(fault(&[(4, 4), (1, 12)]), Some((4, Mistake::NotALeap { from, to: b })));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(400)
    })]

    #[test]
    fn random_rectangles_and_starts(
        rows in prop_oneof![1..7u16, 1..120u16],
        columns in prop_oneof![1..7u16, 1..120u16],
        (row, column, closed) in any::<(u16, u16, bool)>(),
    ) {
        let case = problem(rows, columns, 1 + row % rows, 1 + column % columns).closed(closed);
        prop_assert_eq!(solved(case), case.obstacle().is_none());
    }
}
