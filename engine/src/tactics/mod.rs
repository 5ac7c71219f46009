//! Questions that have exact answers: fours, the defences to a threat, and short wins.
//!
//! Nothing here guesses, so a win that these functions report is a proof.

mod fours;
mod short;
mod threes;
mod urgency;

pub use fours::{answers_to_fours, win_by_fours};
pub use short::{short_win, wins_within};
pub use threes::{answers_to_threes, win_by_double_three};
pub use urgency::{Urgency, urgency};
