//! The gomoku rulebook. The server, the clients and the engine's tests all ask it what is legal.

mod classical;
mod game;
mod grid;
mod point;
pub mod record;
mod renju;
mod settings;
#[doc(hidden)]
pub mod threats;
mod variations;

#[doc(hidden)]
pub use classical::ClassicalOpening;
pub use game::{BadSize, BoardResult, Game, Illegal};
pub use point::{BadPoint, Point};
pub use renju::Forbidden;
pub use settings::{BadLevel, Colour, Level, Rule};
#[doc(hidden)]
pub use variations::Variations;

// The name in the first release, which programs may still use.
pub use BoardResult as Outcome;
