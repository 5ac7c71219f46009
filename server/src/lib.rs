//! The hall: rooms, the store, the AI pool, and the one port that serves them.

pub mod tables;
