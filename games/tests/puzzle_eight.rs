//! The 3x3 table and the textbook searches, against independent answers.

use std::collections::{HashMap, HashSet, VecDeque};

use gridhall_games::puzzle::{
    Algorithm, Board, Budget, Distances, GaveUp, Mark, Moves, NoAnswer, Puzzle, Search, Size,
    Solver, Status, compare,
};
use rand::SeedableRng;
use rand::rngs::StdRng;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn goal() -> Board {
    Board::default_goal(Size::Three)
}

fn puzzle(start: &str) -> Puzzle {
    Puzzle::new(board(start), goal()).unwrap()
}

/// Start, goal, and the optimal length unless there is none.
fn reference() -> impl Iterator<Item = (Board, Board, Option<u8>)> {
    include_str!("data/eight.tsv").lines().filter(|line| !line.starts_with('#')).map(|line| {
        let fields: Vec<&str> = line.split('\t').collect();
        (board(fields[0]), board(fields[1]), fields[2].parse().ok())
    })
}

/// Breadth-first search that shares nothing with the library.
fn plain_distances(goal: [u8; 9]) -> HashMap<[u8; 9], u8> {
    let mut known = HashMap::from([(goal, 0)]);
    let mut queue = VecDeque::from([goal]);
    while let Some(tiles) = queue.pop_front() {
        let (blank, distance) = (tiles.iter().position(|&tile| tile == 0).unwrap(), known[&tiles]);
        for cell in 0..9_usize {
            if (cell / 3).abs_diff(blank / 3) + (cell % 3).abs_diff(blank % 3) == 1 {
                let mut next = tiles;
                next.swap(cell, blank);
                known.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    distance + 1
                });
            }
        }
    }
    known
}

#[test]
fn the_table_agrees_with_a_plain_search_on_every_board() {
    // Another goal fills the shared table first, so that the renaming is tested too.
    Distances::to(board("876501234")).unwrap();
    let distances = Distances::to(goal()).unwrap();
    let expected = plain_distances([1, 2, 3, 8, 0, 4, 7, 6, 5]);
    assert_eq!(expected.len(), 181_440);
    for (tiles, distance) in expected {
        assert_eq!(distances.of(Board::new(&tiles).unwrap()), Some(distance), "{tiles:?}");
    }
    assert_eq!((distances.greatest(), distances.count_at(30)), (30, 148));
    assert_eq!(distances.of(board("213804765")), None);
    assert_eq!(distances.of(Board::default_goal(Size::Four)), None);
}

#[test]
fn only_goals_with_the_blank_in_the_centre_stop_at_30() {
    for blank in 0..9 {
        let mut tiles: Vec<u8> = (0..9).collect();
        tiles.swap(0, blank);
        let greatest = if blank == 4 { 30 } else { 31 };
        let goal = Board::new(&tiles).unwrap();
        assert_eq!(Distances::to(goal).unwrap().greatest(), greatest);
        assert_eq!(Solver::deal_range(goal), 1..=greatest);
    }
}

#[test]
fn every_method_finds_the_reference_lengths() {
    assert_eq!(reference().count(), 155);
    for (case, (start, goal, length)) in reference().enumerate() {
        let looked_up = Solver::eight(goal).unwrap().solve(start, &mut Budget::nodes(0));
        let Some(length) = length else {
            assert!(matches!(looked_up, Err(NoAnswer::Impossible(_))), "{start} to {goal}");
            continue;
        };
        let mut solutions = vec![looked_up.unwrap()];
        // The two weak searches are slow, so they take only some of the cases.
        for &algorithm in &Algorithm::ALL[if case % 8 == 1 { 0 } else { 2 }..] {
            let mut search = Search::new(Puzzle::new(start, goal).unwrap(), algorithm);
            solutions.push(search.finish(&mut Budget::nodes(1_000_000)).unwrap());
        }
        for moves in solutions {
            assert_eq!((moves.len(), start.play(&moves)), (length.into(), Ok(goal)), "{start}");
        }
    }
}

#[test]
fn deals_are_uniform_among_the_boards_at_their_distance() {
    let goal = board("123456780");
    let (solver, distances) = (Solver::eight(goal).unwrap(), Distances::to(goal).unwrap());
    let mut rng = StdRng::seed_from_u64(1);
    let mut deal = |distance| solver.deal(distance, &mut rng, &mut Budget::nodes(0));
    for distance in 1..=31 {
        assert_eq!(distances.of(deal(distance).unwrap()), Some(distance));
    }
    assert_eq!([deal(0), deal(32)], [Err(NoAnswer::Distance { greatest: 31 }); 2]);

    let mut times = HashMap::new();
    for _ in 0..2000 {
        *times.entry(deal(5).unwrap()).or_insert(0.0) += 1.0;
    }
    assert_eq!((times.len(), distances.count_at(5)), (20, 20));
    let chi_squared: f64 = times.values().map(|seen| (seen - 100.0) * (seen - 100.0) / 100.0).sum();
    assert!(chi_squared < 43.8, "{chi_squared} is beyond the 0.1% point for 19 degrees of freedom");
}

#[test]
fn hints_lead_to_the_goal_and_then_stop() {
    let solver = Solver::eight(goal()).unwrap();
    let mut here = board("567408321");
    for _ in 0..30 {
        here = here.slide(solver.hint(here, &mut Budget::nodes(0)).unwrap().unwrap()).unwrap();
    }
    assert_eq!((here, solver.hint(here, &mut Budget::nodes(0))), (goal(), Ok(None)));
}

#[test]
fn a_review_marks_each_move_by_what_it_did_to_the_distance() {
    let (solver, distances) = (Solver::eight(goal()).unwrap(), Distances::to(goal()).unwrap());
    for (start, attempt, solved) in [
        ("283164705", "LRUULDR", true),
        ("283164705", "UULDRUD", true),
        ("283164705", "UULDRU", false),
        ("567408321", "RDLLUURRDDLULDRRUULD", false),
    ] {
        let (mut here, attempt) = (board(start), attempt.parse::<Moves>().unwrap());
        let review = solver.review(here, &attempt, &mut Budget::nodes(0)).unwrap();
        assert_eq!((review.solved, review.marks.len()), (solved, attempt.len()));
        for (&step, mark) in attempt.iter().zip(review.marks) {
            let before = distances.of(here);
            here = here.slide(step).unwrap();
            assert_eq!(mark, if distances.of(here) < before { Mark::Closer } else { Mark::Away });
        }
    }
}

#[test]
fn a_star_steps_as_in_the_textbook() {
    let mut search = Search::new(puzzle("283164705"), Algorithm::AStarManhattan);
    assert_eq!(search.snapshot(5).in_hand, None);
    search.step();
    let first = search.snapshot(5);
    let node = first.in_hand.unwrap();
    assert_eq!((node.board, node.g, node.h, node.f()), (board("283164705"), 0, 5, 5));
    let open: Vec<_> = first.open.iter().map(|node| (node.board, node.f())).collect();
    assert_eq!(open, [(board("283104765"), 5), (board("283164075"), 7), (board("283164750"), 7)]);

    assert_eq!(search.advance(100), Status::Solved);
    assert_eq!((search.snapshot(0).path.to_string(), search.cost().expanded), ("UULDR".into(), 6));
}

#[test]
fn every_step_takes_the_head_of_the_open_list_and_can_be_rebuilt() {
    let puzzle = puzzle("567408321");
    for &algorithm in Algorithm::ALL {
        let mut search = Search::new(puzzle, algorithm);
        let mut taken = HashSet::new();
        for _ in 0..300 {
            let before = search.snapshot(1);
            search.step();
            let after = search.snapshot(1);
            let node = after.in_hand.unwrap();
            assert_eq!(puzzle.start().play(&after.path), Ok(node.board));
            assert_eq!(after.path.len(), usize::from(node.g));
            match before.open.first() {
                Some(&head) => assert_eq!(head, node),
                None => assert_eq!((node.g, after.bound), (0, before.bound.map(|old| old + 2))),
            }
            match after.bound {
                Some(bound) => assert!(node.f() <= bound),
                None => assert!(taken.insert(node.board), "{algorithm:?} took a board twice"),
            }
        }
        let mut rebuilt = Search::new(puzzle, algorithm);
        rebuilt.advance(300);
        assert_eq!(rebuilt.snapshot(50), search.snapshot(50));
    }
}

#[test]
fn a_search_that_gave_up_can_go_on() {
    let mut search = Search::new(puzzle("283164705"), Algorithm::Bfs);
    assert_eq!(search.finish(&mut Budget::nodes(3)), Err(GaveUp::OutOfNodes));
    assert_eq!(
        search.finish(&mut Budget::nodes(99).cancelled_by(&|| true)),
        Err(GaveUp::Cancelled)
    );
    assert_eq!((search.status(), search.cost().expanded), (Status::Searching, 3));
    assert_eq!(search.finish(&mut Budget::nodes(99)).unwrap().len(), 5);
}

#[test]
fn better_heuristics_expand_less_and_ida_star_stores_least() {
    let results = compare(puzzle("567408321"), &Budget::nodes(1_000_000)).unwrap();
    assert!(results.iter().all(|result| result.path.len() == 30));
    let [bfs, misplaced, manhattan, ida] = [0, 1, 2, 3].map(|row| results[row].cost);
    assert!(bfs.expanded > misplaced.expanded && misplaced.expanded > manhattan.expanded);
    assert_eq!(bfs.stored, 181_440);
    assert!(ida.stored < 100 && ida.bytes < manhattan.bytes);
}
