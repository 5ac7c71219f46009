//! One module for each subcommand.

pub mod analyse;
pub mod bench;
pub mod engine_match;
pub mod gomoku;
pub mod host;
pub mod play;
pub mod puzzle;
pub mod replay;
pub mod roster;
pub mod show;
pub mod tour;
