//! The manager's side of the Gomocup protocol: it runs a gomoku program and asks it for moves.

mod connection;
mod failure;
mod player;
mod reply;

pub use failure::Failure;
pub use player::{GameSettings, Player, Program};
