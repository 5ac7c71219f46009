//! How long the writer waits between commits, so that more writes share each one.

use std::time::{Duration, Instant};

/// A sync costs the same for one write as for many, so this delay nearly halves a move's CPU.
const DELAY: Duration = Duration::from_millis(8);
/// Writes a second. A school stays far below it, and has CPU to spare, so its moves never wait.
const BUSY_RATE: f64 = 1000.0;
/// Long enough that a class which acts all at once is no heavy load.
const AVERAGE_SECONDS: f64 = 0.5;

pub struct CommitDelay {
    /// Writes a second, as a moving average.
    rate: f64,
    measured: Instant,
}

impl CommitDelay {
    pub fn new(now: Instant) -> Self {
        Self { rate: 0.0, measured: now }
    }

    /// Counts a commit of so many `writes`, and gives the time from it to the next.
    pub fn after_commit(&mut self, writes: usize, now: Instant) -> Duration {
        let age = (now - std::mem::replace(&mut self.measured, now)).as_secs_f64();
        self.rate = self.rate * (-age / AVERAGE_SECONDS).exp() + writes as f64 / AVERAGE_SECONDS;
        if self.rate > BUSY_RATE { DELAY } else { Duration::ZERO }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writes_wait_only_while_the_load_is_heavy() {
        let mut now = Instant::now();
        let mut delay = CommitDelay::new(now);
        let mut last_delay = |commits: usize, writes: usize, every_ms: u64| {
            let commit = |_| {
                now += Duration::from_millis(every_ms);
                delay.after_commit(writes, now)
            };
            *Vec::from_iter((0..commits).map(commit)).last().unwrap()
        };
        assert_eq!(last_delay(1000, 1, 5), Duration::ZERO, "a whole school");
        assert_eq!(last_delay(1, 200, 1), Duration::ZERO, "and 200 racers at once");
        assert_eq!(last_delay(1000, 2, 1), DELAY);
        assert_eq!(last_delay(1000, 16, 8), DELAY, "the same rate, in larger commits");
        assert_eq!(last_delay(1, 1, 1000), Duration::ZERO);
    }
}
