//! The one search that a room has on the pool.

use tokio::sync::watch;

use super::Kind;
use crate::pool::{Pool, Ticket};

struct Running<K: Kind> {
    job: K::Job,
    reports: watch::Receiver<Option<K::Report>>,
    _ticket: Ticket,
}

pub struct Search<K: Kind>(Option<Running<K>>);

impl<K: Kind> Search<K> {
    pub fn none() -> Self {
        Self(None)
    }

    /// Makes `wanted` the running job. Replacing a job drops its channel, and that is why a
    /// result for a position that is gone can never reach the room.
    pub fn follow(&mut self, wanted: Option<K::Job>, state: &K, pool: &Pool) {
        if self.0.as_ref().map(|running| &running.job) == wanted.as_ref() {
            return;
        }
        self.0 = wanted.map(|job| {
            let (priority, work) = state.work(&job);
            let (sender, reports) = watch::channel(None);
            let ticket = pool.submit(priority, move |tools, stop| {
                work(tools, stop, &mut |report| drop(sender.send(Some(report))));
            });
            Running { job, reports, _ticket: ticket }
        });
    }

    /// Waits for the next report: for ever, if there is no search or it has ended.
    pub async fn report(&mut self) -> K::Report {
        if let Some(Running { reports, .. }) = &mut self.0
            && reports.changed().await.is_ok()
            && let Some(report) = reports.borrow_and_update().clone()
        {
            return report;
        }
        std::future::pending().await
    }
}
