//! Reading the stone that a `place` asks for.

use gridhall_games::gomoku::{Game, Illegal, Point};
use gridhall_protocol::{Code, gomoku_text, printable};

use crate::refusal::{Refusal, refusal};

/// The point as it was typed, if the side to move may play there.
pub fn legal_point(game: &Game, typed: &str) -> Result<Point, Refusal> {
    let at: Point = typed.parse().map_err(|_| {
        let (point, size) = (printable(typed, 8), game.size());
        refusal!(OffBoard, "gomoku.illegal.off_board", point = point, size = size)
    })?;
    game.check(at).map(|()| at).map_err(|illegal| {
        let code = match illegal {
            Illegal::GameOver => Code::GameOver,
            Illegal::OffBoard { .. } => Code::OffBoard,
            Illegal::Occupied { .. } => Code::Occupied,
            Illegal::Forbidden { .. } => Code::Forbidden,
        };
        Refusal::new(code, |lang| gomoku_text::illegal(lang, illegal))
    })
}

/// For a sample command. It is empty if there is none.
pub fn any_legal_point(game: &Game) -> String {
    let found = game.points().find(|&point| game.check(point).is_ok());
    found.map(|point| point.to_string()).unwrap_or_default()
}
