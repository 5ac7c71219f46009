//! The tests of this crate, linked as one binary.

mod gomoku;
mod minimax;
mod puzzle_eight;
mod puzzle_fifteen;
mod puzzle_rules;
mod puzzle_trace;
mod record;
mod released_names;
mod study;
mod tour;
mod tour_search;
