//! Questions that have exact answers: fours, the defences to a threat, and short wins.
//!
//! Nothing here guesses, so a win that these functions report is a proof.

mod fours;
mod short;

use gridhall_games::gomoku::{Colour, Rule};

pub use fours::{answers_to_fours, win_by_fours};
pub use short::{short_win, wins_within};

use crate::board::{Board, Cell, CellSet, Threat};

/// What the stones demand of the side to move, before any search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// `first` wins, with the five so many plies from now.
    Win {
        first: Cell,
        plies: u16,
    },
    /// The opponent makes five next, whatever we do.
    Loss,
    /// The only move that stops a five.
    Block(Cell),
    Free,
}

#[inline]
pub fn urgency(board: &mut Board) -> Urgency {
    let (us, them) = (board.turn(), board.turn().other());
    if let Some(first) = first_allowed(board, us, Threat::Five) {
        return Urgency::Win { first, plies: 1 };
    }
    if let Some(block) = first_allowed(board, them, Threat::Five) {
        return if board.count(them, Threat::Five) == 1 && board.allows(us, block) {
            Urgency::Block(block)
        } else if board.can_move() {
            Urgency::Loss
        } else {
            Urgency::Free
        };
    }
    match first_allowed(board, us, Threat::OpenFour) {
        Some(first) => Urgency::Win { first, plies: 3 },
        None => Urgency::Free,
    }
}

#[inline]
fn first_allowed(board: &mut Board, colour: Colour, threat: Threat) -> Option<Cell> {
    if !board.has(colour, threat) {
        return None;
    }
    board.cells(colour, threat).into_iter().find(|&cell| board.allows(colour, cell))
}

/// If the opponent threatens an open four, the only moves that do not lose to it at once: the
/// points that spoil every such four, and fours of our own. Some may be forbidden.
pub fn answers_to_threes(board: &Board) -> Option<CellSet> {
    let (us, them) = (board.turn(), board.turn().other());
    if !board.has(them, Threat::OpenFour) {
        return None;
    }
    let mut answers: Option<CellSet> = None;
    for four in *board.cells(them, Threat::OpenFour) {
        // A stone far away can change whether such a point is forbidden.
        if board.neighbourhood(four, them).crossing.may_be_forbidden() {
            continue;
        }
        let mut spoilers: CellSet = board.completions(four, them).collect();
        if board.completions(four, them).count() > 2 {
            spoilers = CellSet::default();
        }
        spoilers.insert(four);
        *answers.get_or_insert(spoilers) &= spoilers;
    }
    answers.map(|answers| answers | board.cells_from(us, Threat::LoneFour))
}

/// A point that makes two open threes, where the opponent has neither a four nor one stone that
/// stops both. It wins in five plies.
pub fn win_by_double_three(board: &mut Board) -> Option<Cell> {
    let (us, them) = (board.turn(), board.turn().other());
    if !board.has(us, Threat::DoubleThree)
        || (board.rule() == Rule::Renju && us == Colour::Black)
        || !board.cells_from(them, Threat::LoneFour).is_empty()
    {
        return None;
    }
    board.cells(us, Threat::DoubleThree).into_iter().find(|&cell| {
        board.play(cell);
        let wins = answers_to_threes(board).is_some_and(|answers| answers.is_empty());
        board.undo();
        wins
    })
}
