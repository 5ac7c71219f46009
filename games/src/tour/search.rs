//! Runs an algorithm to its end, and holds the two recursive searches.

use std::{panic, thread};

use super::{
    Algorithm, Budget, Counters, GaveUp, Order, PartialTour, Problem, Stepper, TooLarge, Tour,
    construct,
};

/// Call stack for each level of the recursion, with room for an unoptimised build.
const STACK_PER_SQUARE: usize = 1 << 10;
const STACK_BASE: usize = 1 << 18;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SearchResult {
    Found(Tour),
    /// It is certain that there is none. [`Problem::obstacle`] says why.
    NoTour,
    GaveUp(GaveUp),
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    pub algorithm: Algorithm,
    pub outcome: SearchResult,
    pub counters: Counters,
}

/// Runs one algorithm.
///
/// The searches do not ask [`Problem::obstacle`] first, so a class can see what it costs them to
/// learn the same. [`Algorithm::Linear`] takes any size, and needs neither order nor budget.
pub fn search(
    problem: Problem,
    algorithm: Algorithm,
    order: Order,
    budget: Budget,
) -> Result<Report, TooLarge> {
    let mut counters = Counters::default();
    if algorithm == Algorithm::Linear {
        let outcome = construct(problem).map_or(SearchResult::NoTour, |tour| {
            counters.moves = problem.size().area() as u64 - 1;
            SearchResult::Found(tour)
        });
        return Ok(Report { algorithm, outcome, counters });
    }
    let report = |ended: Result<bool, GaveUp>, trail: &PartialTour, counters| {
        let outcome = match ended {
            Ok(true) => SearchResult::Found(Tour::along(problem.size(), trail.path())),
            Ok(false) => SearchResult::NoTour,
            Err(why) => SearchResult::GaveUp(why),
        };
        Report { algorithm, outcome, counters }
    };
    let trail = PartialTour::new(problem, order)?;
    if algorithm == Algorithm::Stack {
        let mut stepper = Stepper::by_fewest_exits(trail);
        return Ok(report(stepper.run(budget), stepper.trail(), stepper.counters()));
    }
    let by_fewest_exits = algorithm == Algorithm::Warnsdorff;
    let mut recursion = Recursion { trail, by_fewest_exits, budget, counters };
    let ended = with_stack_for(problem.size().area(), || recursion.extend());
    Ok(report(ended, &recursion.trail, recursion.counters))
}

/// Runs every algorithm on one problem, each with the whole budget.
pub fn compare(problem: Problem, order: Order, budget: Budget) -> Result<Vec<Report>, TooLarge> {
    Algorithm::ALL.iter().map(|&algorithm| search(problem, algorithm, order, budget)).collect()
}

struct Recursion<'a> {
    trail: PartialTour,
    by_fewest_exits: bool,
    budget: Budget<'a>,
    counters: Counters,
}

impl Recursion<'_> {
    /// Extends the path to a tour, or else leaves it as it was and returns false.
    fn extend(&mut self) -> Result<bool, GaveUp> {
        if self.trail.is_tour() {
            return Ok(true);
        }
        let mut candidates = self.trail.candidates();
        if self.by_fewest_exits {
            candidates = candidates.fewest_exits_first();
        }
        if candidates.as_slice().is_empty() {
            self.counters.dead_ends += 1;
        }
        for candidate in candidates.as_slice() {
            self.budget.spend(1)?;
            self.trail.advance(candidate.square);
            self.counters.moves += 1;
            if self.extend()? {
                return Ok(true);
            }
            self.budget.spend(1)?;
            self.trail.retreat();
            self.counters.backtracks += 1;
        }
        Ok(false)
    }
}

/// Runs a recursion on a stack of its own: 10,000 levels overflow the megabyte that Windows gives.
fn with_stack_for<T: Send>(levels: usize, recursion: impl FnOnce() -> T + Send) -> T {
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(STACK_BASE + levels * STACK_PER_SQUARE);
        let thread = builder.spawn_scoped(scope, recursion).expect("room for one more thread");
        thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    })
}
