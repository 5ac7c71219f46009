//! The gomoku screens.

mod board;
mod keys;
mod new_game;
mod panel;
mod screen;
#[cfg(test)]
mod tests;
mod thinking;

use gridhall_games::gomoku::Colour;
use gridhall_protocol::PlayerId;
use gridhall_protocol::gomoku::GameView;

pub use new_game::ACTIVITIES;
pub use screen::GameScreen;

pub fn takes_part(view: &GameView, me: PlayerId) -> bool {
    Colour::BOTH.into_iter().any(|colour| view.seats(me, colour))
}
