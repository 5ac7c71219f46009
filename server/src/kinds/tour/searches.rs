//! What takes too long for a tour room's own task, and so runs on the pool.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Instant;

use gridhall_games::tour::{
    Algorithm, Budget, Hint, Order, Problem, SearchResult, Size, Stepper, Stuck, search,
    stuck_starts,
};
use gridhall_protocol::complete;
use gridhall_protocol::tour::{Event, Run};

use super::facts::Showing;
use super::state::{Knight, Tour};
use crate::room::Work;

const HINT_STEPS: u64 = 1_000_000;
/// A seek looks whether it is still wanted after this many steps.
const SEEK_STRETCH: u64 = 50_000;
const STEPS_PER_MS: u64 = 20_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Job {
    /// Each change of target or settings has a position of its own.
    Seek {
        position: u64,
    },
    Hint {
        position: u64,
    },
    Compare {
        problem: Problem,
        order: Order,
        budget: u64,
        algorithm: Algorithm,
    },
    Stuck {
        size: Size,
        order: Order,
    },
}

#[derive(Clone)]
pub enum Report {
    Sought(Arc<Stepper>),
    Hinted(Hint),
    Compared(Run),
    Mapped(Vec<Stuck>),
}

impl Tour {
    pub(super) fn needed_job(&self) -> Option<Job> {
        let Self { position, problem, settings, .. } = *self;
        let (order, budget) = (settings.order, settings.budget);
        match self.showing {
            _ if self.parked.is_some() => None,
            _ if self.is_seeking() => Some(Job::Seek { position }),
            _ if self.wants_hint => Some(Job::Hint { position }),
            Showing::Comparison => {
                // From the last, so that plain backtracking keeps none of the others waiting.
                let &algorithm = Algorithm::ALL.iter().rev().nth(self.comparison.len())?;
                Some(Job::Compare { problem, order, budget, algorithm })
            }
            Showing::Stuck if self.stuck().is_none() => {
                Some(Job::Stuck { size: problem.size(), order })
            }
            _ => None,
        }
    }

    pub(super) fn work_for(&self, job: Job) -> Work<Report> {
        let (knight, target) = (self.knight.clone(), self.target);
        let steps = match job {
            Job::Seek { .. } => self.stepper().map_or(0, |s| s.position().abs_diff(target)),
            Job::Hint { .. } => HINT_STEPS,
            Job::Compare { budget, .. } => budget,
            Job::Stuck { size, .. } => (size.area() as u64).pow(2),
        };
        Work::new(1 + steps / STEPS_PER_MS, move |_, stop, report| {
            let cancelled = || stop.load(Ordering::Relaxed);
            if let Some(result) = run(job, knight, target, &cancelled) {
                report(result);
            }
        })
    }

    pub(super) fn take_report(&mut self, report: Report) {
        match report {
            Report::Sought(stepper) => self.knight = Knight::Algorithm(stepper),
            Report::Hinted(hint) => (self.wants_hint, self.hint) = (false, Some(hint)),
            Report::Compared(run) => self.comparison.insert(0, run),
            Report::Mapped(stuck) => self.set_stuck(stuck),
        }
    }
}

fn run(
    job: Job,
    knight: Knight,
    target: u64,
    cancelled: &(dyn Fn() -> bool + Sync),
) -> Option<Report> {
    Some(match (job, knight) {
        (Job::Seek { .. }, Knight::Algorithm(shared)) => {
            let mut stepper = Arc::unwrap_or_clone(shared);
            while stepper.position() > target || (stepper.position() < target && !stepper.is_over())
            {
                if cancelled() {
                    return None;
                }
                let here = stepper.position();
                stepper.seek(target.clamp(here.saturating_sub(SEEK_STRETCH), here + SEEK_STRETCH));
            }
            Report::Sought(Arc::new(stepper))
        }
        (Job::Hint { .. }, Knight::Manual(manual)) => {
            Report::Hinted(manual.hint(Budget::steps(HINT_STEPS).or_until(cancelled)))
        }
        (Job::Compare { problem, order, budget, algorithm }, _) => {
            let (began, budget) = (Instant::now(), Budget::steps(budget).or_until(cancelled));
            let found = search(problem, algorithm, order, budget).ok()?;
            let outcome = match found.outcome {
                SearchResult::Found(_) => Event::Found,
                SearchResult::NoTour => Event::Exhausted,
                SearchResult::GaveUp(_) => Event::GaveUp,
            };
            let micros = began.elapsed().as_micros() as u64;
            Report::Compared(complete!(Run {
                algorithm,
                outcome,
                counters: found.counters,
                micros
            }))
        }
        (Job::Stuck { size, order }, _) => {
            Report::Mapped(stuck_starts(size, order, cancelled).ok()??)
        }
        _ => return None,
    })
}
