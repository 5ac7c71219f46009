//! Slows the guessing of codes and keys, without ever locking an address out.
//!
//! A whole class may share one address. So its first hundred mistakes are free, and after that
//! each only makes the next try from there wait a moment.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::Mutex as Queue;
use tokio::time::{Instant, sleep, timeout};

use crate::refusal::{Refusal, refusal};
use crate::sync::lock;

const PER_MISTAKE: Duration = Duration::from_millis(250);
const FORGIVEN: Duration = PER_MISTAKE.saturating_mul(100);
const LONGEST_WAIT: Duration = Duration::from_secs(15);

/// For each address, when its mistakes will have been paid off.
#[derive(Default)]
pub struct LoginThrottle(Mutex<HashMap<IpAddr, Arc<Queue<Instant>>>>);

impl LoginThrottle {
    /// Runs `check` in the address's turn. Right guesses wait as wrong ones do: otherwise a
    /// guesser could tell them apart without waiting.
    pub async fn pass(
        &self,
        address: IpAddr,
        check: impl FnOnce() -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let queue = self.queue_of(address);
        let turn = timeout(LONGEST_WAIT, queue.lock()).await;
        let mut paid_off = turn.map_err(|_| refusal!(TooFast, "refusal.too_many_guesses"))?;
        if let Some(wait) = paid_off.duration_since(Instant::now()).checked_sub(FORGIVEN) {
            sleep(wait).await;
        }
        check().inspect_err(|_| *paid_off = (*paid_off).max(Instant::now()) + PER_MISTAKE)
    }

    fn queue_of(&self, address: IpAddr) -> Arc<Queue<Instant>> {
        let now = Instant::now();
        let mut queues = lock(&self.0);
        queues.retain(|_, queue| {
            Arc::strong_count(queue) > 1 || queue.try_lock().is_ok_and(|paid_off| *paid_off > now)
        });
        queues.entry(address).or_insert_with(|| Arc::new(Queue::new(now))).clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_guesser_is_slowed_but_a_class_with_typing_errors_is_not() {
        let throttle = LoginThrottle::default();
        let (school, elsewhere) = ([192, 0, 2, 1].into(), [192, 0, 2, 2].into());
        let wrong = || Err(refusal!(BadCode, "refusal.bad_code"));
        let began = Instant::now();
        for _ in 0..60 {
            throttle.pass(school, wrong).await.unwrap_err();
            throttle.pass(school, || Ok(())).await.unwrap();
        }
        assert_eq!(began.elapsed(), Duration::ZERO);

        for _ in 0..1000 {
            throttle.pass(school, wrong).await.unwrap_err();
        }
        assert!(began.elapsed() > Duration::from_secs(200));

        let later = Instant::now();
        throttle.pass(elsewhere, || Ok(())).await.unwrap();
        assert_eq!(later.elapsed(), Duration::ZERO);
        throttle.pass(school, || Ok(())).await.unwrap();
        assert!(later.elapsed() < Duration::from_secs(1));
    }
}
