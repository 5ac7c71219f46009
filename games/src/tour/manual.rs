//! A tour played by hand.

use serde::{Deserialize, Serialize};

use super::{
    Budget, Candidate, OffBoard, Order, PartialTour, Problem, Square, Stepper, TooLarge, construct,
    rotation,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ManualTour {
    trail: PartialTour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    #[error(transparent)]
    OffBoard(#[from] OffBoard),
    #[error("{square} was visited at step {step}")]
    Visited { square: Square, step: u32 },
    #[error("{to} is no knight's move from {from}")]
    NotALeap { from: Square, to: Square },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Hint {
    /// A whole tour has been found that goes on with this move.
    Sure(Square),
    /// The search gave up. This move has the fewest exits, and may or may not lead to a tour.
    Guess(Square),
    /// It is certain that no tour goes on from here.
    Hopeless,
    /// The tour is complete.
    Finished,
}

impl ManualTour {
    pub fn new(problem: Problem) -> Result<Self, TooLarge> {
        Ok(Self { trail: PartialTour::new(problem, Order::default())? })
    }

    pub fn trail(&self) -> &PartialTour {
        &self.trail
    }

    /// The legal moves, fewest exits first.
    pub fn moves(&self) -> Vec<Candidate> {
        self.trail.candidates().fewest_exits_first().as_slice().to_vec()
    }

    /// Moves the knight. A refusal changes nothing.
    pub fn play(&mut self, to: Square) -> Result<(), Illegal> {
        let (size, from) = (self.trail.problem().size(), self.trail.current());
        if !size.contains(to) {
            return Err(OffBoard { square: to, size }.into());
        }
        if let Some(step) = self.trail.number(to) {
            return Err(Illegal::Visited { square: to, step });
        }
        if !from.leaps_to(to) {
            return Err(Illegal::NotALeap { from, to });
        }
        self.trail.advance(to);
        Ok(())
    }

    /// Takes the last move back. False on the start.
    pub fn undo(&mut self) -> bool {
        let moved = self.trail.previous().is_some();
        if moved {
            self.trail.retreat();
        }
        moved
    }

    /// Advice on the next move, which says how far it can be trusted.
    pub fn hint(&self, budget: Budget) -> Hint {
        let trail = &self.trail;
        let (problem, played) = (trail.problem(), trail.path().len());
        if trail.is_tour() {
            return Hint::Finished;
        }
        let (Ok(known), Some(&best)) = (construct(problem), self.moves().first()) else {
            return Hint::Hopeless;
        };
        let known: Vec<Square> = known.squares().collect();
        if known.starts_with(trail.path()) {
            return Hint::Sure(known[played]);
        }
        if self.has_stranded_squares() {
            return Hint::Hopeless;
        }
        // Backtracking can prove either answer, but only near the end of a tour. Rotation finds
        // tours from much further away, but proves nothing when it fails.
        let mut search = Stepper::by_fewest_exits(trail.clone());
        match search.run(budget.half()) {
            Ok(true) => Hint::Sure(search.trail().path()[played]),
            Ok(false) => Hint::Hopeless,
            Err(_) => {
                let may_end_on = |end| problem.may_end_on(end);
                let (table, from) = (trail.table(), trail.current());
                rotation::finish(table, from, trail.free(), may_end_on, budget.half())
                    .map_or(Hint::Guess(best.square), |rest| Hint::Sure(rest[1]))
            }
        }
    }

    /// Whether a free square has no way in, or has no way out and cannot be the last.
    fn has_stranded_squares(&self) -> bool {
        let (trail, problem) = (&self.trail, self.trail.problem());
        let mut last_squares = 0;
        for square in problem.size().squares() {
            let Some(exits) = trail.exits(square) else { continue };
            match exits + u8::from(trail.current().leaps_to(square)) {
                0 => return true,
                1 if !problem.may_end_on(square) => return true,
                1 => last_squares += 1,
                _ => {}
            }
        }
        last_squares > 1
    }
}
