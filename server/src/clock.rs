//! The hall's time. It leaves out any gap in which the host did not run, as when a laptop's lid
//! was shut, so that such a gap costs nobody a game.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::time::{Duration, SystemTime};

use tokio::time::Instant;

use crate::sync::lock;

/// Milliseconds since the hall was opened. Unlike the system clock, it never jumps.
pub type Ms = u64;

/// [`HallClock::tick`] must be called this often.
pub const TICK: Duration = Duration::from_secs(1);
/// With no reading for longer than this, the host was not running.
const LONGEST_SILENCE: Ms = 5000;

pub struct HallClock {
    opened: Instant,
    /// Since `opened`, with the gaps.
    last_reading: AtomicU64,
    skipped: AtomicU64,
    gaps: AtomicU64,
    /// The system's time at the last tick. Its lock also lets only one thread count a gap.
    last_tick: Mutex<SystemTime>,
}

impl HallClock {
    pub fn new() -> Self {
        Self {
            opened: Instant::now(),
            last_reading: 0.into(),
            skipped: 0.into(),
            gaps: 0.into(),
            last_tick: Mutex::new(SystemTime::now()),
        }
    }

    pub fn now(&self) -> Ms {
        let reading = self.opened.elapsed().as_millis() as Ms;
        let silence = || reading.saturating_sub(self.last_reading.load(SeqCst));
        if silence() > LONGEST_SILENCE {
            let mut last_tick = lock(&self.last_tick);
            if silence() > LONGEST_SILENCE {
                *last_tick = SystemTime::now();
                self.skipped.fetch_add(silence(), SeqCst);
                self.gaps.fetch_add(1, SeqCst);
                self.last_reading.fetch_max(reading, SeqCst);
            }
        }
        self.last_reading.fetch_max(reading, SeqCst);
        reading.saturating_sub(self.skipped.load(SeqCst))
    }

    /// How many gaps there have been.
    pub fn gaps(&self) -> u64 {
        self.gaps.load(SeqCst)
    }

    /// On Linux and macOS the monotonic clock stands while the computer sleeps, so only the
    /// system's clock shows that gap.
    pub fn tick(&self) {
        self.now();
        let before = std::mem::replace(&mut *lock(&self.last_tick), SystemTime::now());
        if before.elapsed().is_ok_and(|gap| gap > Duration::from_millis(LONGEST_SILENCE)) {
            self.gaps.fetch_add(1, SeqCst);
        }
    }

    /// Sleeps for ever if there is no time. After a gap it may wake early.
    pub fn sleep_until(&self, time: Option<Ms>) -> impl Future<Output = ()> + use<> {
        let skipped = self.skipped.load(SeqCst);
        let deadline = time.map(|ms| self.opened + Duration::from_millis(ms + skipped));
        async move {
            match deadline {
                Some(deadline) => tokio::time::sleep_until(deadline).await,
                None => std::future::pending().await,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_gap_of_over_five_seconds_is_counted_and_takes_no_time() {
        let clock = HallClock::new();
        for (passes, now, gaps) in [(5000, 5000, 0), (5001, 5000, 1), (300, 5300, 1)] {
            tokio::time::advance(Duration::from_millis(passes)).await;
            assert_eq!((clock.now(), clock.gaps()), (now, gaps));
        }
        clock.sleep_until(Some(6000)).await;
        assert_eq!(clock.now(), 6000);
    }
}
