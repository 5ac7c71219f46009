//! What the pool works out for a search room.
//!
//! A search can hold tens of megabytes, so no room keeps one. The pool runs it again from its
//! first step and hands back a reel of snapshots, which serves for the next few hundred steps.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use gridhall_games::puzzle::{self, Algorithm, Budget, Puzzle, Search, Snapshot, Status};
use gridhall_protocol::make;
use gridhall_protocol::puzzle::Outcome;

use super::Report;
use crate::room::Work;

/// Enough for breadth-first search on any 3x3 board. On 4x4 it keeps a search to about 25 MiB.
pub const MOST_STEPS: u64 = 200_000;
const REEL_STEPS: u64 = 256;
/// How much of the open list a view shows.
const HEAD: usize = 12;

/// Names a reel.
#[derive(Clone, Copy, PartialEq)]
pub struct Label {
    algorithm: Algorithm,
    first_step: u64,
}

impl Label {
    /// The reel that holds this step.
    pub fn of(algorithm: Algorithm, step: u64) -> Self {
        Self { algorithm, first_step: step - step % REEL_STEPS }
    }
}

#[derive(Clone)]
pub struct Reel {
    label: Label,
    snapshots: Arc<[Snapshot]>,
}

impl Reel {
    pub fn at(&self, algorithm: Algorithm, step: u64) -> Option<&Snapshot> {
        let holds = self.label == Label::of(algorithm, step);
        self.snapshots.get((step % REEL_STEPS) as usize).filter(|_| holds)
    }
}

pub fn record(puzzle: Puzzle, label: Label) -> Work<Report> {
    Box::new(move |_, stop, report| {
        let is_stopped = || stop.load(Ordering::Relaxed);
        let mut search = Search::new(puzzle, label.algorithm);
        search.finish(&mut Budget::nodes(label.first_step).cancelled_by(&is_stopped)).ok();
        let snapshot = |_| {
            let snapshot = search.snapshot(HEAD);
            search.step();
            snapshot
        };
        report(Report::Recorded(Reel {
            label,
            snapshots: (0..REEL_STEPS).map(snapshot).collect(),
        }));
    })
}

pub fn compare(puzzle: Puzzle) -> Work<Report> {
    let outcome = |last: Snapshot| {
        let moves = (last.status == Status::Solved).then_some(last.path.len() as u32);
        make!(Outcome { algorithm: last.algorithm, moves, cost: last.cost })
    };
    Box::new(move |_, stop, report| {
        let is_stopped = || stop.load(Ordering::Relaxed);
        let budget = Budget::nodes(MOST_STEPS).cancelled_by(&is_stopped);
        if let Ok(ends) = puzzle::compare(puzzle, &budget) {
            report(Report::Compared(ends.into_iter().map(outcome).collect()));
        }
    })
}
