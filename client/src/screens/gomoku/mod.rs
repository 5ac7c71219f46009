//! The gomoku screens.

mod board;
mod keys;
pub mod miniature;
mod new_game;
mod panel;
mod screen;
mod table;
#[cfg(test)]
mod tests;
mod thinking;

use gridhall_games::gomoku::Colour;
use gridhall_protocol::gomoku::GameView;
use gridhall_protocol::{PlayerId, RoomId};

pub use new_game::{ACTIVITIES, Settings};
pub use screen::GameScreen;

use crate::context::Context;

/// Opens a game that was read from a file, at its first move.
pub fn replay(cx: &mut Context, game: GameView) {
    let mut screen = GameScreen::new(RoomId::default(), &game);
    screen.looking_at = Some(1);
    cx.record = Some(game);
    cx.open(screen);
}

pub fn takes_part(view: &GameView, me: PlayerId) -> bool {
    Colour::BOTH.into_iter().any(|colour| view.seats(me, colour))
}
