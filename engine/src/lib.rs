//! The gomoku AI.
