//! Marking an attempt: which moves went away from the goal?

use serde::{Deserialize, Serialize};

use super::{Board, Budget, GaveUp, Impossible, Move, Moves, NoAnswer, OffBoard, Puzzle, Solver};

/// What one move did. Every move changes the distance to the goal by exactly one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Mark {
    Closer,
    Away,
    /// The search gave up before it came to this move.
    Unknown,
}

/// An attempt, marked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// Whether every move is legal and the last board is the goal.
    pub solved: bool,
    /// The first illegal move. Marking stops there.
    pub off_board: Option<OffBoard>,
    /// The board after the legal moves.
    pub end: Board,
    /// A mark for each legal move.
    pub marks: Vec<Mark>,
    /// A shortest solution from the start, unless there is none or the search gave up.
    pub optimal: Option<Moves>,
    /// Why `optimal` or some marks are missing, if a search is to blame.
    pub gave_up: Option<GaveUp>,
}

impl Review {
    /// As much as can be told with no solver: every mark is [`Mark::Unknown`].
    pub fn unmarked(start: Board, goal: Board, attempt: &[Move]) -> Self {
        let (end, off_board) = match start.play(attempt) {
            Ok(end) => (end, None),
            Err(off_board) => (off_board.board, Some(off_board)),
        };
        let legal = off_board.map_or(attempt.len(), |off_board| off_board.index);
        let solved = off_board.is_none() && end == goal;
        let marks = vec![Mark::Unknown; legal];
        Self { solved, off_board, end, marks, optimal: None, gave_up: None }
    }
}

impl Solver {
    /// Marks `attempt`, as far as the budget goes.
    pub fn review(
        &self,
        start: Board,
        attempt: &[Move],
        budget: &mut Budget,
    ) -> Result<Review, Impossible> {
        Puzzle::new(start, self.goal())?;
        let mut review = Review::unmarked(start, self.goal(), attempt);
        let marked = self.solve(start, budget).and_then(|optimal| {
            let optimal = review.optimal.insert(optimal);
            Ok(self.mark(start, optimal, attempt, &mut review.marks, budget)?)
        });
        if let Err(NoAnswer::GaveUp(why)) = marked {
            review.gave_up = Some(why);
        }
        Ok(review)
    }

    /// Follows a shortest solution beside the attempt, and searches only when a move leaves it.
    fn mark(
        &self,
        mut board: Board,
        optimal: &[Move],
        attempt: &[Move],
        marks: &mut [Mark],
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        // A stack, with the next move on top.
        let mut way_home: Vec<Move> = optimal.iter().rev().copied().collect();
        for (&step, mark) in attempt.iter().zip(marks) {
            board = board.slide(step).expect("only legal moves have marks");
            if way_home.pop_if(|next| *next == step).is_some() {
                *mark = Mark::Closer;
                continue;
            }
            let shorter = match (way_home.len() as u8).checked_sub(1) {
                Some(length) => self.solve_in(board, length, budget)?,
                None => None,
            };
            if let Some(shorter) = shorter {
                way_home = shorter.iter().rev().copied().collect();
                *mark = Mark::Closer;
            } else {
                way_home.push(step.opposite());
                *mark = Mark::Away;
            }
        }
        Ok(())
    }
}
