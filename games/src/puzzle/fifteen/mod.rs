//! Shortest 4x4 solutions, by IDA* with additive pattern tables.
//!
//! The 15 tiles are split into groups of 6, 6 and 3. For each group, a table tells how many moves
//! *of its own tiles* bring it to the goal, when all other tiles look alike and move for free. No move is
//! counted twice, so the three numbers add up to a lower bound on the distance.
//!
//! Read the files in this order: `numbering` gives each state of a group a place in a table,
//! `pattern` fills and reads one table, `tables` chooses the groups, `estimate` adds them up for a
//! real board, and `search` is IDA*, with `visited` to spare it repeated work.

mod estimate;
mod numbering;
mod pattern;
mod search;
mod tables;
mod visited;

pub(super) use search::{solve, solve_in};
pub use tables::{BlankPosition, PatternTables};
