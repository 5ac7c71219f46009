//! The searches, stepping, and play by manual.

use gridhall_games::tour::*;

fn problem(size: &str, start: &str) -> Problem {
    Problem::new(size.parse().unwrap(), start.parse().unwrap()).unwrap()
}

fn run(problem: Problem, algorithm: Algorithm, steps: u64) -> Report {
    search(problem, algorithm, Order::default(), Budget::steps(steps)).unwrap()
}

#[test]
fn trying_every_path_agrees_with_the_theory() {
    for size in ["1", "2x5", "3", "3x4", "3x5", "3x6", "3x7", "3x8", "4", "4x5"] {
        for start in size.parse::<Size>().unwrap().squares() {
            for closed in [false, true] {
                let case = problem(size, &start.to_string()).closed(closed);
                let outcome = run(case, Algorithm::Backtracking, u64::MAX).outcome;
                assert_eq!(outcome == SearchResult::NoTour, case.obstacle().is_some(), "{case:?}");
            }
        }
    }
}

#[test]
fn stepping_does_the_same_work_as_running() {
    let cases = [("5", "1,1"), ("7", "1,7"), ("8", "6,3"), ("3x7", "1,1"), ("100", "1,1")];
    for (size, start) in cases {
        let case = problem(size, start);
        for report in compare(case, Order::default(), Budget::steps(50_000)).unwrap() {
            let mut stepper = Stepper::new(case, report.algorithm, Order::default()).unwrap();
            stepper.seek(50_000);
            assert_eq!(stepper.counters(), report.counters, "{case:?} {}", report.algorithm);
            assert_eq!(
                stepper.event() == Event::Found,
                matches!(report.outcome, SearchResult::Found(_))
            );
            if let SearchResult::Found(tour) = report.outcome {
                assert_eq!(tour.squares().collect::<Vec<_>>(), stepper.trail().path());
                assert!(mark(case.size(), &tour.numbers(), Numbering::FromOne).is_ok());
            }
        }
    }
}

#[test]
fn stepping_back_restores_every_state_and_the_exits_are_true() {
    let case = problem("4", "1,1");
    let mut stepper = Stepper::new(case, Algorithm::Stack, "87654321".parse().unwrap()).unwrap();
    let mut history = vec![stepper.clone()];
    while stepper.step() {
        let trail = stepper.trail();
        let free = case.size().squares().filter(|square| !trail.path().contains(square));
        for square in free.clone() {
            let exits = free.clone().filter(|&other| square.leaps_to(other)).count();
            assert_eq!(trail.exits(square), Some(exits as u8));
        }
        history.push(stepper.clone());
    }
    assert_eq!((history[0].event(), stepper.event()), (Event::Started, Event::Exhausted));
    let dead_end = history.iter().position(|state| state.event() == Event::DeadEnd).unwrap();
    let from = history[dead_end].trail().current();
    assert_eq!(history[dead_end + 1].event(), Event::Backtracked { from });
    while let Some(earlier) = history.pop() {
        assert_eq!(stepper, earlier);
        assert_eq!(stepper.step_back(), !history.is_empty());
    }
}

#[test]
fn giving_up_is_not_no_tour() {
    let case = problem("5", "1,2");
    for algorithm in [Algorithm::Backtracking, Algorithm::Warnsdorff, Algorithm::Stack] {
        let spent = run(case, algorithm, 1_000);
        assert_eq!(spent.outcome, SearchResult::GaveUp(GaveUp::BudgetSpent));
        assert_eq!(spent.counters.steps(), 1_000);
        let budget = Budget::steps(u64::MAX).or_until(&|| true);
        let cancelled = search(case, algorithm, Order::default(), budget).unwrap();
        assert_eq!(cancelled.outcome, SearchResult::GaveUp(GaveUp::Cancelled));
    }
}

#[test]
fn the_map_shows_the_starts_where_the_search_meets_a_dead_end() {
    for size in ["7", "8", "12"] {
        let board: Size = size.parse().unwrap();
        let map = stuck_starts(board, Order::default(), || false).unwrap().unwrap();
        let stepped = board.squares().filter_map(|start| {
            let case = Problem::new(board, start).ok().filter(|case| case.obstacle().is_none())?;
            let mut stepper = Stepper::new(case, Algorithm::Stack, Order::default()).unwrap();
            while stepper.event() != Event::DeadEnd && stepper.step() {}
            (!stepper.is_over()).then(|| (start, stepper.trail().path().len() as u32))
        });
        let map: Vec<_> = map.iter().map(|stuck| (stuck.start, stuck.visited)).collect();
        assert_eq!(map, stepped.collect::<Vec<_>>());
        assert!(size != "8" || map.len() == 1);
        assert_eq!(stuck_starts(board, Order::default(), || true), Ok(None));
    }
}

#[test]
fn an_illegal_move_by_hand_changes_nothing() {
    let mut manual = ManualTour::new(problem("8", "1,1")).unwrap();
    let (fresh, corner, from) = (manual.clone(), Square::new(1, 1), Square::new(2, 3));
    manual.play(from).unwrap();
    let to = Square::new(8, 8);
    assert_eq!(manual.play(corner), Err(Illegal::Visited { square: corner, step: 1 }));
    assert_eq!(manual.play(to), Err(Illegal::NotALeap { from, to }));
    assert!(matches!(manual.play(Square::new(0, 2)), Err(Illegal::OffBoard(_))));
    assert!(manual.undo() && !manual.undo());
    assert_eq!(manual, fresh);
}

#[test]
fn hints_are_honest() {
    fn can_finish(manual: &mut ManualTour) -> bool {
        manual.trail().is_tour()
            || manual.moves().iter().any(|next| {
                manual.play(next.square).unwrap();
                let finished = can_finish(manual);
                manual.undo();
                finished
            })
    }
    /// Checks the hint in every position within `depth` moves, and counts each kind.
    fn check(manual: &ManualTour, depth: u8, budget: u64, kinds: &mut [u32; 3]) {
        let after = |square| {
            let mut next = manual.clone();
            next.play(square).unwrap();
            next
        };
        let (kind, is_true) = match manual.hint(Budget::steps(budget)) {
            Hint::Sure(square) => (0, can_finish(&mut after(square))),
            Hint::Guess(square) => (1, square == manual.moves()[0].square),
            other => (2, other == Hint::Hopeless && !can_finish(&mut manual.clone())),
        };
        assert!(is_true, "{:?}", manual.trail().path());
        kinds[kind] += 1;
        for next in manual.moves().iter().filter(|_| depth > 0) {
            check(&after(next.square), depth - 1, budget, kinds);
        }
    }
    let mut kinds = [0; 3];
    for budget in [0, 400, 100_000] {
        check(&ManualTour::new(problem("3x7", "1,1")).unwrap(), 5, budget, &mut kinds);
    }
    assert!(kinds.iter().all(|&seen| seen > 0), "{kinds:?}");
}
