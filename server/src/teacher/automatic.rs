//! What the hall does for the teacher by itself: it updates the standings, begins a round after
//! its break, and ends a lesson that was left open.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;

use super::{lessons, tournaments};
use crate::hall::Hall;
use crate::refusal::Refusal;

const INTERVAL: Duration = Duration::from_secs(1);
/// After the laptop has slept, connections that are still alive need a moment to show it.
const TICKS_LEFT_OPEN: u32 = 3;

/// Never returns.
pub async fn run(hall: &Arc<Hall>) {
    let mut ticks_left_open = 0;
    loop {
        timeout(INTERVAL, hall.lesson.next_result()).await.ok();
        let _turn = hall.lesson.turn.lock().await;
        // A failure has been logged, and the next time round tries again.
        advance_tournament(hall).await.ok();
        ticks_left_open = if lessons::was_left_open(hall) { ticks_left_open + 1 } else { 0 };
        if ticks_left_open >= TICKS_LEFT_OPEN {
            end_lesson(hall).await.ok();
        }
    }
}

async fn advance_tournament(hall: &Arc<Hall>) -> Result<(), Refusal> {
    tournaments::read_new_results(hall).await?;
    let Some(plan) = tournaments::round_after_break(hall) else { return Ok(()) };
    plan.carry_out(hall).await.map(drop)
}

async fn end_lesson(hall: &Arc<Hall>) -> Result<(), Refusal> {
    let _people_alone = hall.people_changing.write().await;
    lessons::next(hall).await?.carry_out(hall).await.map(drop)
}
