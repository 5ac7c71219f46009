//! Runs programs as players: engine matches, bots and simulated students.
//!
//! `engine_match` imports `gomocup`, which imports `process`. These three block, and open no socket.
//! `bot` and `rehearsal` connect to a hall through `hall_client`, and need the feature `client`.
//!
//! Everything here is for gridhall's own crates, and may change in any release.

#[cfg(feature = "client")]
#[doc(hidden)]
pub mod bot;
#[doc(hidden)]
pub mod engine_match;
#[doc(hidden)]
pub mod gomocup;
#[cfg(feature = "client")]
mod hall_client;
#[doc(hidden)]
pub mod process;
#[cfg(feature = "client")]
#[doc(hidden)]
pub mod rehearsal;
