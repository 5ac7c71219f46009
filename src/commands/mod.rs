//! One module for each subcommand.

pub mod puzzle;
pub mod tour;
