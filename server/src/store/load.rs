//! How long the writer lets writes gather before its next commit.

use std::time::{Duration, Instant};

/// A sync costs the same for one write as for many, so this gap nearly halves a move's CPU.
const GAP: Duration = Duration::from_millis(8);
/// Writes a second. A school stays far below it, and has CPU to spare, so its moves never wait.
const HEAVY: f64 = 1000.0;
/// Long enough that a class which acts all at once is no heavy load.
const MEMORY_SECONDS: f64 = 0.5;

pub struct Load {
    /// Writes a second, as a moving average.
    rate: f64,
    measured: Instant,
}

impl Load {
    pub fn new(now: Instant) -> Self {
        Self { rate: 0.0, measured: now }
    }

    /// Counts a commit of so many `writes`, and gives the time from it to the next.
    pub fn gap_after(&mut self, writes: usize, now: Instant) -> Duration {
        let age = (now - std::mem::replace(&mut self.measured, now)).as_secs_f64();
        self.rate = self.rate * (-age / MEMORY_SECONDS).exp() + writes as f64 / MEMORY_SECONDS;
        if self.rate > HEAVY { GAP } else { Duration::ZERO }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writes_wait_only_while_the_load_is_heavy() {
        let mut now = Instant::now();
        let mut load = Load::new(now);
        let mut last_gap = |commits: usize, writes: usize, every_ms: u64| {
            let commit = |_| {
                now += Duration::from_millis(every_ms);
                load.gap_after(writes, now)
            };
            *Vec::from_iter((0..commits).map(commit)).last().unwrap()
        };
        assert_eq!(last_gap(1000, 1, 5), Duration::ZERO, "a whole school");
        assert_eq!(last_gap(1, 200, 1), Duration::ZERO, "and 200 racers at once");
        assert_eq!(last_gap(1000, 2, 1), GAP);
        assert_eq!(last_gap(1000, 16, 8), GAP, "the same load, gathered");
        assert_eq!(last_gap(1, 1, 1000), Duration::ZERO);
    }
}
