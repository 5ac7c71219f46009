//! Backtracking with an explicit stack, which can stop after any step and run in reverse.
//!
//! Going back needs no history. A square's candidates depend only on the path to it, and it is left
//! only when all of them have been tried, so a popped frame can be made again.

use std::sync::Arc;

use super::partial::Candidates;
use super::{
    Algorithm, Budget, Candidate, Counters, GaveUp, NoTour, Order, PartialTour, Problem, Square,
    TooLarge, construct,
};

/// Any algorithm, one step at a time. The recursive ones make the same moves as they do in
/// [`search`](super::search), and their frames are the calls in progress.
///
/// Its state depends only on what it was made with and on [`Stepper::position`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stepper {
    trail: PartialTour,
    choice: Choice,
    stack: Vec<Frame>,
    counters: Counters,
}

/// One level of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    square: Square,
    candidates: Candidates,
    tried: usize,
}

/// What the last step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// No step has been taken.
    Started,
    Advanced,
    /// The knight arrived on a square with no way on.
    DeadEnd,
    /// The move to `from` was taken back.
    Backtracked {
        from: Square,
    },
    /// The tour is complete, and the search is over.
    Found,
    /// Every path has been tried, and the search is over.
    Exhausted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CannotStep {
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error(transparent)]
    NoTour(#[from] NoTour),
}

/// How a frame's candidates are chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Choice {
    InOrder,
    FewestExitsFirst,
    Following(Arc<[Square]>),
}

impl Frame {
    pub fn square(&self) -> Square {
        self.square
    }

    /// The moves from here in the order they are tried, with the exits they had on arrival here.
    /// The construction has only one.
    pub fn candidates(&self) -> &[Candidate] {
        self.candidates.as_slice()
    }

    /// How many candidates have been taken. Below the top frame, the last of them is on the path.
    pub fn tried(&self) -> usize {
        self.tried
    }

    fn untried(&self) -> Option<Square> {
        self.candidates().get(self.tried).map(|candidate| candidate.square)
    }

    fn last_tried(&self) -> Option<Square> {
        self.tried.checked_sub(1).map(|last| self.candidates()[last].square)
    }
}

impl Stepper {
    /// Puts the knight on the start. A search may be stepped where there is no tour, to watch it
    /// fail; only [`Algorithm::Linear`] refuses that.
    pub fn new(problem: Problem, algorithm: Algorithm, order: Order) -> Result<Self, CannotStep> {
        let trail = PartialTour::new(problem, order)?;
        let choice = match algorithm {
            Algorithm::Backtracking => Choice::InOrder,
            Algorithm::Warnsdorff | Algorithm::Stack => Choice::FewestExitsFirst,
            Algorithm::Linear => Choice::Following(construct(problem)?.squares().collect()),
        };
        Ok(Self::from_trail(trail, choice))
    }

    /// Searches on from the end of `trail`, and never takes its moves back.
    pub(super) fn by_fewest_exits(trail: PartialTour) -> Self {
        Self::from_trail(trail, Choice::FewestExitsFirst)
    }

    fn from_trail(trail: PartialTour, choice: Choice) -> Self {
        let mut stepper = Self { trail, choice, stack: Vec::new(), counters: Counters::default() };
        stepper.stack.push(stepper.frame_here());
        stepper.counters.dead_ends = stepper.at_dead_end().into();
        stepper
    }

    /// The board: the path, the step numbers and the table of exits.
    pub fn trail(&self) -> &PartialTour {
        &self.trail
    }

    /// A frame for each square of the path, from the start up.
    pub fn stack(&self) -> &[Frame] {
        &self.stack
    }

    /// The frame of the knight's square.
    pub fn top(&self) -> &Frame {
        &self.stack[self.stack.len() - 1]
    }

    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// How many steps it is from the start.
    pub fn position(&self) -> u64 {
        self.counters.steps()
    }

    pub fn event(&self) -> Event {
        match self.top().last_tried() {
            _ if self.trail.is_tour() => Event::Found,
            _ if self.is_over() => Event::Exhausted,
            Some(from) => Event::Backtracked { from },
            None if self.at_dead_end() => Event::DeadEnd,
            None if self.stack.len() == 1 => Event::Started,
            None => Event::Advanced,
        }
    }

    /// Whether there is no next step.
    pub fn is_over(&self) -> bool {
        self.trail.is_tour() || (self.stack.len() == 1 && self.top().untried().is_none())
    }

    /// Makes the next move, or takes one back if none is left to try. False if the search is over.
    pub fn step(&mut self) -> bool {
        if self.is_over() {
            return false;
        }
        if let Some(next) = self.top().untried() {
            self.top_mut().tried += 1;
            self.push(next);
            self.counters.moves += 1;
            self.counters.dead_ends += u64::from(self.at_dead_end());
        } else {
            self.pop();
            self.counters.backtracks += 1;
        }
        true
    }

    /// Undoes the last [`step`](Self::step). False at the start.
    pub fn step_back(&mut self) -> bool {
        if let Some(left) = self.top().last_tried() {
            self.push(left);
            self.top_mut().tried = self.top().candidates().len();
            self.counters.backtracks -= 1;
        } else if self.stack.len() > 1 {
            self.counters.dead_ends -= u64::from(self.at_dead_end());
            self.counters.moves -= 1;
            self.pop();
            self.top_mut().tried -= 1;
        } else {
            return false;
        }
        true
    }

    /// Steps to `position`, or to the end if that comes first. The time is in proportion to the
    /// distance, so a caller's budget is the largest position that it allows.
    pub fn seek(&mut self, position: u64) {
        while self.position() > position && self.step_back() {}
        while self.position() < position && self.step() {}
    }

    /// Steps to the end, and says whether that is a tour.
    pub fn run(&mut self, mut budget: Budget) -> Result<bool, GaveUp> {
        while !self.is_over() {
            budget.spend(1)?;
            self.step();
        }
        Ok(self.trail.is_tour())
    }

    fn at_dead_end(&self) -> bool {
        self.top().candidates().is_empty() && !self.trail.is_tour()
    }

    fn top_mut(&mut self) -> &mut Frame {
        self.stack.last_mut().expect("the first frame is never popped")
    }

    fn push(&mut self, square: Square) {
        self.trail.advance(square);
        self.stack.push(self.frame_here());
    }

    fn pop(&mut self) {
        self.trail.retreat();
        self.stack.pop();
    }

    fn frame_here(&self) -> Frame {
        let legal = self.trail.candidates();
        let candidates = match &self.choice {
            Choice::InOrder => legal,
            Choice::FewestExitsFirst => legal.fewest_exits_first(),
            Choice::Following(tour) => {
                let next = tour.get(self.trail.path().len());
                legal.as_slice().iter().copied().filter(|way| Some(&way.square) == next).collect()
            }
        };
        Frame { square: self.trail.current(), candidates, tried: 0 }
    }
}
