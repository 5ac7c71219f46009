//! The 4x4 solver, against the textbook searches, which use no tables.

use std::cell::Cell;
use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use gridhall_games::puzzle::{
    Algorithm, BlankPosition, Board, Budget, GaveUp, Mark, Move, Moves, NoAnswer, PatternTables,
    Puzzle, Search, Size, Solver,
};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

/// 80 moves from the default goal.
const HARD: &str = "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1";

fn solver(goal: Board) -> Solver {
    static TABLES: [OnceLock<Arc<PatternTables>>; 3] = [const { OnceLock::new() }; 3];
    let home = BlankPosition::of(goal).unwrap();
    let tables = TABLES[home as usize].get_or_init(|| {
        let mut last = (0, 1);
        let tables = PatternTables::build(home, |done, total| {
            last = (done, total);
            ControlFlow::Continue(())
        });
        assert_eq!(last.0, last.1, "the build reaches every state");
        Arc::new(tables.unwrap())
    });
    Solver::fifteen(goal, Arc::clone(tables)).unwrap()
}

fn goal() -> Board {
    Board::default_goal(Size::Four)
}

fn ample() -> Budget<'static> {
    Budget::nodes(100_000_000)
}

fn textbook_distance(start: Board, goal: Board) -> usize {
    let mut search = Search::new(Puzzle::new(start, goal).unwrap(), Algorithm::IdaStar);
    search.finish(&mut ample()).unwrap().len()
}

/// A walk that never turns straight back.
fn wander(mut board: Board, length: usize, rng: &mut StdRng) -> Moves {
    let mut walk = Moves::default();
    for _ in 0..length {
        let back = walk.last().map(|step| step.opposite());
        let onward: Vec<(Move, Board)> =
            board.successors().filter(|&(step, _)| Some(step) != back).collect();
        let (step, next) = onward[rng.random_range(0..onward.len())];
        walk.push(step);
        board = next;
    }
    walk
}

fn shuffle_with_blank_in(cell: usize, rng: &mut StdRng) -> Board {
    let shuffle = Board::shuffled(Size::Four, rng);
    let mut tiles: Vec<u8> = shuffle.into();
    tiles.swap(cell, shuffle.blank().into());
    Board::new(&tiles).unwrap()
}

#[test]
fn solutions_are_shortest_wherever_the_goal_has_its_blank() {
    let mut rng = StdRng::seed_from_u64(1);
    for cell in 0..16 {
        let goal = shuffle_with_blank_in(cell, &mut rng);
        for length in [0, 1, 15, 30, 35, 40] {
            let start = goal.play(&wander(goal, length, &mut rng)).unwrap();
            let moves = solver(goal).solve(start, &mut ample()).unwrap();
            assert_eq!(start.play(&moves), Ok(goal));
            assert_eq!(moves.len(), textbook_distance(start, goal), "{start} to {goal}");
        }
    }
}

/// Full shuffles are beyond the textbook searches, but the way back uses other tables.
#[test]
fn the_way_there_is_as_long_as_the_way_back() {
    let mut rng = StdRng::seed_from_u64(2);
    let pairs = (0..40).map(|_| [(); 2].map(|()| Board::shuffled(Size::Four, &mut rng)));
    let pairs: Vec<_> = pairs.filter(|&[a, b]| Puzzle::new(a, b).is_ok()).collect();
    assert!(pairs.len() > 10);
    for [a, b] in pairs {
        let there = solver(b).solve(a, &mut ample()).unwrap();
        let back = solver(a).solve(b, &mut ample()).unwrap();
        assert_eq!((a.play(&there), there.len()), (Ok(b), back.len()), "{a} to {b}");
    }
}

#[test]
fn deals_lie_at_their_distance() {
    let (solver, mut rng) = (solver(goal()), StdRng::seed_from_u64(3));
    let mut deal = |distance| solver.deal(distance, &mut rng, &mut ample());
    for distance in [1, 2, 17, 30] {
        assert_eq!(textbook_distance(deal(distance).unwrap(), goal()), distance.into());
    }
    assert_eq!(solver.solve(deal(60).unwrap(), &mut ample()).unwrap().len(), 60);
    assert_eq!((0..5).map(|_| deal(25).unwrap()).collect::<HashSet<_>>().len(), 5);
    assert_eq!([deal(0), deal(61)], [Err(NoAnswer::Distance { greatest: 60 }); 2]);
    let starved = solver.deal(60, &mut rng, &mut Budget::nodes(100));
    assert_eq!(starved, Err(GaveUp::OutOfNodes.into()));
}

#[test]
fn a_review_marks_each_move_by_what_it_did_to_the_distance() {
    let mut rng = StdRng::seed_from_u64(4);
    // Out from the goal and back by the same way, which is seldom a shortest one.
    let mut attempt = wander(goal(), 36, &mut rng);
    attempt.extend(attempt.clone().iter().rev().map(|step| step.opposite()));
    let review = solver(goal()).review(goal(), &attempt, &mut ample()).unwrap();
    assert_eq!((review.solved, review.gave_up, review.marks.len()), (true, None, 72));

    let (mut here, mut distance) = (goal(), 0);
    for (&step, mark) in attempt.iter().zip(review.marks) {
        here = here.slide(step).unwrap();
        let before = std::mem::replace(&mut distance, textbook_distance(here, goal()));
        assert_eq!(mark, if distance < before { Mark::Closer } else { Mark::Away });
    }
}

#[test]
fn a_hard_board_is_given_up_and_never_called_unsolvable() {
    let (solver, hard) = (solver(goal()), HARD.parse().unwrap());
    let mut budget = Budget::nodes(10_000);
    assert_eq!(solver.solve(hard, &mut budget), Err(GaveUp::OutOfNodes.into()));
    assert_eq!(budget.spent(), 10_000);

    let polls = Cell::new(0);
    let at_the_third_poll = || polls.replace(polls.get() + 1) == 2;
    let mut budget = ample().cancelled_by(&at_the_third_poll);
    assert_eq!(solver.hint(hard, &mut budget), Err(GaveUp::Cancelled.into()));
    assert!((1..20_000).contains(&budget.spent()));

    let review = solver.review(hard, &[Move::Down, Move::Left], &mut Budget::nodes(100)).unwrap();
    assert_eq!((review.optimal, review.gave_up), (None, Some(GaveUp::OutOfNodes)));
    assert_eq!((review.marks, review.off_board.unwrap().index), (vec![Mark::Unknown], 1));
}

#[test]
fn breadth_first_search_stops_at_its_memory_limit() {
    let mut search =
        Search::new(Puzzle::new(HARD.parse().unwrap(), goal()).unwrap(), Algorithm::Bfs);
    assert_eq!(search.finish(&mut ample()), Err(GaveUp::OutOfMemory));
    assert!(search.cost().stored < Search::MAX_STORED + 4);
}

#[test]
fn tables_are_taken_only_for_their_own_home_and_length() {
    assert!(PatternTables::from_bytes(BlankPosition::Corner, [0; 10]).is_none());
    let bytes = vec![0; PatternTables::byte_count(BlankPosition::Centre)];
    let tables = PatternTables::from_bytes(BlankPosition::Centre, bytes).unwrap();
    assert!(Solver::fifteen(goal(), Arc::new(tables)).is_none());
}
