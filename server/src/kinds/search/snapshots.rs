//! What the pool works out for a search room.
//!
//! A search can hold tens of megabytes, so no room keeps one. The pool runs it again from its
//! first step and hands back a section of snapshots, which serves for the next few hundred steps.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use gridhall_games::puzzle::{self, Algorithm, Budget, Puzzle, Search, Size, Snapshot, Status};
use gridhall_protocol::complete;
use gridhall_protocol::puzzle::ComparisonRow;

use super::Report;
use crate::room::Work;

/// Enough for breadth-first search on any 3x3 board. On 4x4 it keeps a search to about 25 MiB.
pub const MOST_STEPS: u64 = 200_000;
const SECTION_STEPS: u64 = 256;
/// How much of the open list a view shows.
const HEAD: usize = 12;
const STEPS_PER_MS: u64 = 2000;

/// Some steps in a row of one algorithm.
#[derive(Clone, Copy, PartialEq)]
pub struct Section {
    algorithm: Algorithm,
    first_step: u64,
}

impl Section {
    /// The section that holds this step.
    pub fn of(algorithm: Algorithm, step: u64) -> Self {
        Self { algorithm, first_step: step - step % SECTION_STEPS }
    }
}

#[derive(Clone)]
pub struct Snapshots {
    section: Section,
    snapshots: Arc<[Snapshot]>,
}

impl Snapshots {
    pub fn at(&self, algorithm: Algorithm, step: u64) -> Option<&Snapshot> {
        let holds = self.section == Section::of(algorithm, step);
        self.snapshots.get((step % SECTION_STEPS) as usize).filter(|_| holds)
    }
}

pub fn record(puzzle: Puzzle, section: Section) -> Work<Report> {
    Work::new(1 + section.first_step / STEPS_PER_MS, move |_, stop, report| {
        let is_stopped = || stop.load(Ordering::Relaxed);
        let mut search = Search::new(puzzle, section.algorithm);
        search.finish(&mut Budget::nodes(section.first_step).cancelled_by(&is_stopped)).ok();
        let snapshot = |_| {
            let snapshot = search.snapshot(HEAD);
            search.step();
            snapshot
        };
        report(Report::Recorded(Snapshots {
            section,
            snapshots: (0..SECTION_STEPS).map(snapshot).collect(),
        }));
    })
}

pub fn compare(puzzle: Puzzle) -> Work<Report> {
    let outcome = |last: Snapshot| {
        let moves = (last.status == Status::Solved).then_some(last.path.len() as u32);
        complete!(ComparisonRow { algorithm: last.algorithm, moves, cost: last.cost })
    };
    let estimate = if puzzle.goal().size() == Size::Three { 50 } else { 500 };
    Work::new(estimate, move |_, stop, report| {
        let is_stopped = || stop.load(Ordering::Relaxed);
        let budget = Budget::nodes(MOST_STEPS).cancelled_by(&is_stopped);
        if let Ok(ends) = puzzle::compare(puzzle, &budget) {
            report(Report::Compared(ends.into_iter().map(outcome).collect()));
        }
    })
}
