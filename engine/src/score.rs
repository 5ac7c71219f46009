//! Scores. Small ones are estimates, and those beyond [`PROVEN`] are proofs.

/// A five on the board. A five that is `n` plies away scores `WIN - n`, so sooner is better.
pub const WIN: i32 = 30_000;
pub const PROVEN: i32 = WIN - 1000;
pub const INFINITY: i32 = WIN + 1;
/// The greatest score that the evaluation gives.
pub const MAX_EVALUATION: i32 = 3000;
/// This many points multiply the odds of winning by e.
pub const PER_LOG_ODDS: f32 = 200.0;

pub fn win_at(ply: usize) -> i32 {
    WIN - ply as i32
}

pub fn loss_at(ply: usize) -> i32 {
    -win_at(ply)
}

pub fn is_win(score: i32) -> bool {
    score >= PROVEN
}

pub fn is_loss(score: i32) -> bool {
    score <= -PROVEN
}

pub fn is_proven(score: i32) -> bool {
    score.abs() >= PROVEN
}

/// How many plies away the five is, if `score` is a proven win.
pub fn plies_to_win(score: i32) -> Option<u16> {
    is_win(score).then(|| (WIN - score) as u16)
}

pub fn winning_chance(score: i32) -> f32 {
    1.0 / (1.0 + (-score as f32 / PER_LOG_ODDS).exp())
}
