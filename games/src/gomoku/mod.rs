//! The gomoku rulebook. The server, the clients and the engine's tests all ask it what is legal.

mod game;
mod grid;
mod point;
pub mod record;
mod renju;
mod terms;

pub use game::{BadSize, Game, Illegal, Outcome};
pub use point::{BadPoint, Point};
pub use renju::Forbidden;
pub use terms::{BadLevel, Colour, Level, Rule};
