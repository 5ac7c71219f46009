//! Judging a slide, in a race or alone.

use gridhall_games::puzzle::{Board, Moves};
use gridhall_protocol::puzzle::Slide;
use gridhall_protocol::{Code, puzzle_text};

use crate::refusal::{Refusal, refusal, require};

/// The moves that count, for a player who has `made` some and is at `board`. Any that follow the
/// goal are dropped: the board was solved before they came.
pub fn judge(slide: &Slide, made: usize, board: Board, goal: Board) -> Result<Moves, Refusal> {
    require!(slide.after as usize == made, Stale, "puzzle_room.refusal.stale");
    let asked: Moves = slide.moves.parse().map_err(|error| {
        Refusal::new(Code::BadMessage, |lang| puzzle_text::bad_moves(lang, error))
    })?;
    let (mut counted, mut board) = (Moves::default(), board);
    for &step in asked.iter() {
        counted.push(step);
        board = board.slide(step).ok_or_else(|| {
            refusal!(OffBoard, "puzzle_room.refusal.off_board", number = counted.len(), step = step)
        })?;
        if board == goal {
            break;
        }
    }
    let fits = made + counted.len() <= Moves::MAX;
    require!(fits, TooMany, "puzzle_room.refusal.too_many_moves", most = Moves::MAX);
    Ok(counted)
}
