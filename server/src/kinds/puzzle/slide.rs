//! Judging a slide, in a race or alone.

use gridhall_games::puzzle::{Board, Move, Moves};
use gridhall_protocol::puzzle::Slide;
use gridhall_protocol::{Code, Command, RoomAction, RoomId, complete, puzzle_text};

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

/// A legal slide, for a player who has `made` some and is at `board`.
pub fn sample(room: &RoomId, made: usize, board: Board) -> (RoomAction, Command) {
    let step = if board.slide(Move::Up).is_some() { Move::Up } else { Move::Down };
    let moves = Moves::from_iter([step]).to_string();
    (
        RoomAction::Slide,
        Command::Slide(complete!(Slide { room: room.clone(), after: made as u32, moves })),
    )
}
