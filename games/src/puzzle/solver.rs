//! Shortest solutions, hints and deals, with one interface for both sizes.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rand::Rng;

use super::{
    BlankPosition, Board, Budget, Distances, GaveUp, Impossible, Move, Moves, PatternTables,
    Puzzle, Size, fifteen,
};

/// A deal drops a shuffle that costs more than this: the next one is likely to cost far less.
const NODES_PER_SHUFFLE: u64 = 500_000;

/// Answers questions about the way to one goal. It is cheap to clone.
///
/// On 3x3 every answer is looked up and spends no budget. On 4x4 every answer is a search.
#[derive(Clone)]
pub struct Solver {
    goal: Board,
    method: Method,
}

#[derive(Clone)]
enum Method {
    LookUp(Distances),
    Search(Arc<PatternTables>),
}

/// Why a [`Solver`] has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoAnswer {
    #[error(transparent)]
    Impossible(#[from] Impossible),
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
    #[error("a board is dealt at a distance from 1 to {greatest}")]
    Distance { greatest: u8 },
}

impl Solver {
    /// The farthest 4x4 deal. Boards lie up to 80 moves out, but beyond 60 they are slow to find.
    pub const GREATEST_4X4_DEAL: u8 = 60;

    /// `None` unless the goal is 3x3.
    pub fn eight(goal: Board) -> Option<Self> {
        Some(Self { goal, method: Method::LookUp(Distances::to(goal)?) })
    }

    /// `None` unless the goal is 4x4 and the tables are those for its [`BlankPosition`].
    pub fn fifteen(goal: Board, tables: Arc<PatternTables>) -> Option<Self> {
        (BlankPosition::of(goal) == Some(tables.home()))
            .then_some(Self { goal, method: Method::Search(tables) })
    }

    pub fn goal(&self) -> Board {
        self.goal
    }

    /// A shortest solution, always the same one. Its length is the board's distance.
    pub fn solve(&self, board: Board, budget: &mut Budget) -> Result<Moves, NoAnswer> {
        let puzzle = Puzzle::new(board, self.goal)?;
        Ok(match &self.method {
            Method::LookUp(distances) => distances.solve(board),
            Method::Search(tables) => fifteen::solve(tables, puzzle, budget)?,
        })
    }

    /// The first move of a shortest solution, or `None` at the goal.
    pub fn hint(&self, board: Board, budget: &mut Budget) -> Result<Option<Move>, NoAnswer> {
        Ok(self.solve(board, budget)?.first().copied())
    }

    /// A solution of exactly `length` moves, for a board that is known to have no shorter one.
    pub(super) fn solve_in(
        &self,
        board: Board,
        length: u8,
        budget: &mut Budget,
    ) -> Result<Option<Moves>, GaveUp> {
        match &self.method {
            Method::LookUp(distances) => {
                Ok((distances.of(board) == Some(length)).then(|| distances.solve(board)))
            }
            Method::Search(tables) => fifteen::solve_in(tables, board, self.goal, length, budget),
        }
    }

    /// The distances at which [`deal`](Self::deal) deals boards for `goal`. It fills no table.
    pub fn deal_range(goal: Board) -> RangeInclusive<u8> {
        1..=match goal.size() {
            Size::Three if goal.blank() == 4 => 30,
            Size::Three => 31,
            Size::Four => Self::GREATEST_4X4_DEAL,
        }
    }

    /// A distance that takes a beginner a minute or two on 3x3, and a few on 4x4.
    pub fn usual_distance(size: Size) -> u8 {
        match size {
            Size::Three => 14,
            Size::Four => 24,
        }
    }

    /// A random board whose shortest solution has exactly `distance` moves.
    ///
    /// On 3x3 all such boards are equally likely.
    pub fn deal(
        &self,
        distance: u8,
        rng: &mut impl Rng,
        budget: &mut Budget,
    ) -> Result<Board, NoAnswer> {
        let range = Self::deal_range(self.goal);
        let out_of_range = NoAnswer::Distance { greatest: *range.end() };
        if !range.contains(&distance) {
            return Err(out_of_range);
        }
        match &self.method {
            Method::LookUp(distances) => distances.pick(distance, rng).ok_or(out_of_range),
            Method::Search(tables) => Ok(self.deal_by_search(tables, distance, rng, budget)?),
        }
    }

    /// The end of a shortest path is a shortest path. So solve shuffles until one is far enough
    /// out, and follow its solution until `distance` moves are left. The budget ends the loop.
    fn deal_by_search(
        &self,
        tables: &PatternTables,
        distance: u8,
        rng: &mut impl Rng,
        budget: &mut Budget,
    ) -> Result<Board, GaveUp> {
        loop {
            budget.spend()?;
            let shuffle = Board::shuffled(Size::Four, rng);
            let Ok(puzzle) = Puzzle::new(shuffle, self.goal) else { continue };
            let solve = |budget: &mut Budget| fifteen::solve(tables, puzzle, budget);
            let solution = match budget.capped(NODES_PER_SHUFFLE, solve) {
                Err(GaveUp::OutOfNodes) => continue,
                outcome => outcome?,
            };
            if let Some(surplus) = solution.len().checked_sub(distance.into()) {
                return Ok(shuffle.play(&solution[..surplus]).expect("a solution is legal"));
            }
        }
    }
}
