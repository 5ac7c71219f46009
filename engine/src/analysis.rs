//! What the engine thinks of a position.

use gridhall_games::gomoku::Point;

use crate::score;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Analysis {
    pub best: Point,
    /// For the side to move: 0 is level, and 200 is a winning chance of 73%.
    pub score: i32,
    /// The plies up to and including the five, if the side to move has a proven win. A quicker
    /// one may exist.
    pub win_in: Option<u16>,
    /// The same, if the opponent has a proven win.
    pub loss_in: Option<u16>,
    pub depth: u16,
    pub nodes: u64,
    /// The play that the engine expects. It starts with `best`.
    pub line: Vec<Point>,
    /// Up to five moves that it weighed, best first.
    pub candidates: Vec<Candidate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate {
    pub point: Point,
    /// After the first candidate, this is only a score that the move is no better than.
    pub score: i32,
}

impl Analysis {
    pub(crate) const MAX_CANDIDATES: usize = 5;

    pub(crate) fn new(
        line: Vec<Point>,
        score: i32,
        depth: u16,
        nodes: u64,
        candidates: Vec<Candidate>,
    ) -> Self {
        let (win_in, loss_in) = (score::plies_to_win(score), score::plies_to_win(-score));
        Self { best: line[0], score, win_in, loss_in, depth, nodes, line, candidates }
    }

    /// From 0 to 1, for the side to move. A draw counts as half a win.
    pub fn winning_chance(&self) -> f32 {
        score::winning_chance(self.score)
    }
}
