//! How all three sliding-puzzle rooms come by their board, and by a solver.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering;

use gridhall_games::puzzle::{Board, Budget, Impossible, Moves, NoAnswer, Puzzle, Size, Solver};
use gridhall_protocol::puzzle::{NewPuzzle, TypedBoard};
use gridhall_protocol::{Code, puzzle_text, tr};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};

use crate::refusal::{Refusal, refusal, require};
use crate::room::{Damage, Work};

/// For one deal, hint or review on 4x4: a few seconds at most.
const NODES: u64 = 20_000_000;

/// The board that a room was asked for. This is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardRequest {
    pub goal: Board,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Typed(Board),
    Random { distance: u8, seed: u64 },
}

/// A random board, with a shortest solution. This is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dealt {
    pub start: Board,
    pub solution: Moves,
}

impl BoardRequest {
    pub fn new(new: &NewPuzzle, seed: u64) -> Result<Self, Refusal> {
        let start = read("puzzle.start", new.start.as_ref())?;
        let goal = read("puzzle.goal", new.goal.as_ref())?;
        let size = match new.size {
            Some(side) => Size::try_from(side)
                .map_err(|_| refusal!(BadSetting, "puzzle_room.refusal.size", size = side))?,
            None => start.or(goal).map_or(Size::Three, Board::size),
        };
        let fits = start.into_iter().chain(goal).all(|board| board.size() == size);
        require!(fits, BadSetting, "puzzle_room.refusal.other_size", side = size.side());
        let goal = goal.unwrap_or(Board::default_goal(size));
        let origin = match start {
            Some(start) => {
                Puzzle::new(start, goal).map_err(|error| refuse_puzzle(error, [start, goal]))?;
                require!(start != goal, BadSetting, "puzzle_room.refusal.solved_already");
                Origin::Typed(start)
            }
            None => Origin::Random { distance: checked_distance(new.distance, goal)?, seed },
        };
        Ok(Self { goal, origin })
    }

    /// Deals on the pool. The report is `None` if the budget ran out first.
    pub fn work<R: 'static>(self, report: fn(Option<Dealt>) -> R) -> Work<R> {
        with_solver(self.goal, move |solver, budget| {
            let Origin::Random { distance, seed } = self.origin else { return report(None) };
            let deal = |budget: &mut Budget| -> Result<Dealt, NoAnswer> {
                let start = solver.deal(distance, &mut StdRng::seed_from_u64(seed), budget)?;
                Ok(Dealt { start, solution: solver.solve(start, budget)? })
            };
            report(deal(budget).ok())
        })
    }
}

fn read(name: &str, typed: Option<&TypedBoard>) -> Result<Option<Board>, Refusal> {
    typed.map(|typed| typed.0.parse()).transpose().map_err(|error| {
        Refusal::new(Code::BadSetting, |lang| {
            let cause = puzzle_text::bad_board(lang, &error);
            tr!(lang, "puzzle_cli.bad_argument", name = tr!(lang, name), cause = cause)
        })
    })
}

fn refuse_puzzle(error: Impossible, boards: [Board; 2]) -> Refusal {
    let mut refusal = Refusal::new(Code::Unsolvable, |lang| {
        let mut sentences = vec![puzzle_text::impossible(lang, error)];
        if let Impossible::Unsolvable(parity) = error {
            sentences.extend(puzzle_text::parity_argument(lang, parity));
        }
        sentences.join(&tr!(lang, "puzzle.between_sentences"))
    });
    refusal.boards = boards.into();
    refusal
}

fn checked_distance(asked: Option<u32>, goal: Board) -> Result<u8, Refusal> {
    let Some(asked) = asked else { return Ok(Solver::usual_distance(goal.size())) };
    let range = Solver::deal_range(goal);
    let distance = u8::try_from(asked).ok().filter(|distance| range.contains(distance));
    distance.ok_or_else(|| refusal!(BadSetting, "puzzle.distance", greatest = range.end()))
}

/// Asks a solver one question on the pool.
pub fn with_solver<R: 'static>(
    goal: Board,
    ask: impl FnOnce(&Solver, &mut Budget) -> R + Send + 'static,
) -> Work<R> {
    // On 3x3 every answer is looked up in a table.
    let estimate = if goal.size() == Size::Three { 20 } else { 1000 };
    Work::new(estimate, move |tools, stop, report| {
        let is_stopped = || stop.load(Ordering::Relaxed);
        let progress =
            |_, _| if is_stopped() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        // Only a cancellation leaves us without a solver, and then nobody is listening.
        if let Ok(solver) = tools.tables.solver(goal, progress) {
            report(ask(&solver, &mut Budget::nodes(NODES).cancelled_by(&is_stopped)));
        }
    })
}

/// Takes a [`BoardRequest`] to the pool, and the dealt board into the room as a stored fact.
#[derive(Clone)]
pub struct Dealer {
    request: BoardRequest,
    /// Found by the pool, and not yet stored.
    found: Option<Dealt>,
    dealt: Option<Dealt>,
}

impl Dealer {
    pub fn new(request: BoardRequest) -> Self {
        Self { request, found: None, dealt: None }
    }

    pub fn goal(&self) -> Board {
        self.request.goal
    }

    pub fn start(&self) -> Option<Board> {
        match self.request.origin {
            Origin::Typed(start) => Some(start),
            Origin::Random { .. } => self.dealt.as_ref().map(|dealt| dealt.start),
        }
    }

    pub fn is_typed(&self) -> bool {
        matches!(self.request.origin, Origin::Typed(_))
    }

    pub fn solution(&self) -> Option<&Moves> {
        self.dealt.as_ref().map(|dealt| &dealt.solution)
    }

    pub fn job(&self) -> Option<BoardRequest> {
        (self.start().is_none() && self.found.is_none()).then_some(self.request)
    }

    /// A deal that ran out of nodes was unlucky. It goes to the back of the queue with a new seed.
    pub fn absorb(&mut self, found: Option<Dealt>) {
        if let (None, Origin::Random { seed, .. }) = (&found, &mut self.request.origin) {
            *seed = seed.wrapping_add(1);
        }
        self.found = found;
    }

    pub fn due(&self) -> Option<Dealt> {
        self.found.clone()
    }

    pub fn accept(&mut self, dealt: &Dealt) -> Result<(), Damage> {
        if dealt.start.play(&dealt.solution) != Ok(self.goal()) {
            return Err(Damage::of("a deal whose solution misses the goal"));
        }
        (self.found, self.dealt) = (None, Some(dealt.clone()));
        Ok(())
    }
}
