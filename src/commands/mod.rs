//! One module for each subcommand.

pub mod analyse;
pub mod backup;
pub mod bench;
pub mod bot;
pub mod engine_match;
pub mod export;
pub mod gomoku;
mod hall_args;
pub mod host;
mod interrupt;
pub mod play;
pub mod puzzle;
pub mod rehearse;
pub mod replay;
pub mod restore;
pub mod roster;
pub mod show;
pub mod tour;
