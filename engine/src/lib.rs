//! The gomoku AI. `docs/engine.md` explains how it works.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use gridhall_engine::Engine;
//! use gridhall_games::gomoku::{Game, Level, Rule};
//!
//! let mut game = Game::new(15, Rule::Freestyle)?;
//! for point in "h8 a1 i8 a2 j8 a3 k8 g8".split(' ') {
//!     game.play(point.parse()?)?;
//! }
//! let stop = AtomicBool::new(false);
//! let analysis = Engine::new().choose(&game, Level::nearest(5), 0, &stop, &mut |_| {}).unwrap();
//! assert_eq!((analysis.best.to_string(), analysis.win_in), ("l8".to_owned(), Some(1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod beginner;
mod bench;
mod board;
mod engine;
pub mod gomocup;
mod level;
mod network;
mod opening;
mod review;
mod score;
mod search;
mod study;
mod tactics;
#[doc(hidden)]
pub mod training;

pub use analysis::{Analysis, Candidate};
pub use bench::bench;
pub use engine::Engine;
#[doc(hidden)]
pub use opening::classical_opening;
pub use opening::{opening, swap2_opening};
pub use review::{Remark, RemarkKind};
