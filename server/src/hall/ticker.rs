//! What the hall looks after once a second: gaps in time, a failed disk, and sleep.

use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::time::sleep;

use super::Hall;
use crate::clock::TICK;
use crate::stay_awake::StayAwake;
use crate::store::Change;

/// More than a move needs, so that clocks do not start for a disk with room for one more move.
const TRIAL_BYTES: usize = 64 << 10;
const TRIAL_GAP: Duration = Duration::from_secs(1);

/// Never returns.
pub async fn run(hall: &Hall) {
    tokio::join!(watch_time(hall), watch_store(hall));
}

async fn watch_time(hall: &Hall) {
    let (mut gaps, mut awake) = (0, None);
    loop {
        sleep(TICK).await;
        hall.clock.tick();
        if std::mem::replace(&mut gaps, hall.clock.gaps()) != gaps {
            tracing::warn!("the host did not run for a while, so the clocks wait for the players");
            hall.rooms.refresh_all();
            hall.people().outboxes().for_each(|outbox| outbox.wake_session());
        }
        let has_students = hall.people().connected_students().next().is_some();
        awake = has_students.then(|| awake.take().unwrap_or_else(StayAwake::begin));
    }
}

async fn watch_store(hall: &Hall) {
    let write = |value| hall.store.write(vec![Change::Set { key: "trial", value }]);
    loop {
        sleep(TRIAL_GAP).await;
        if hall.store_failed.load(Ordering::SeqCst)
            && write(" ".repeat(TRIAL_BYTES)).await.is_ok()
            && write(String::new()).await.is_ok()
        {
            hall.set_store_failed(false);
        }
    }
}
