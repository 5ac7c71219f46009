//! The one search that a room has on the pool.

use tokio::sync::watch;

use super::Work;
use crate::pool::{CancelOnDrop, Owner, Pool, Priority};

/// After so many panics in a row, a search is not tried again until the room is next asked.
const MOST_TRIES: u8 = 3;

#[derive(Clone)]
enum Progress<R> {
    Waiting,
    Reported(R),
    Panicked,
}

struct Reporter<R>(watch::Sender<Progress<R>>);

impl<R> Drop for Reporter<R> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.send(Progress::Panicked).ok();
        }
    }
}

struct Running<J, R> {
    job: J,
    priority: Priority,
    progress: watch::Receiver<Progress<R>>,
    _cancel: CancelOnDrop,
}

pub struct Search<J, R> {
    running: Option<Running<J, R>>,
    panics: u8,
}

impl<J: PartialEq, R: Clone + Send + Sync + 'static> Search<J, R> {
    pub fn none() -> Self {
        Self { running: None, panics: 0 }
    }

    /// Makes `wanted` the running job. Replacing a job drops its channel, so a result for an
    /// earlier position cannot reach the room. A job that has become more urgent starts again.
    pub fn follow(
        &mut self,
        wanted: Option<(J, Owner)>,
        work: impl FnOnce(&J) -> Work<R>,
        pool: &Pool,
    ) {
        let Some((job, owner)) = wanted.filter(|_| !self.has_failed()) else {
            return self.running = None;
        };
        if self.running.as_ref().is_some_and(|r| r.job == job && r.priority <= owner.priority) {
            return;
        }
        let Work { estimate, run } = work(&job);
        let (sender, progress) = watch::channel(Progress::Waiting);
        let reporter = Reporter(sender);
        let cancel = pool.submit(owner, estimate, move |tools, stop| {
            let reporter = reporter;
            run(tools, stop, &mut |report| drop(reporter.0.send(Progress::Reported(report))));
        });
        self.running = Some(Running { job, priority: owner.priority, progress, _cancel: cancel });
    }

    pub fn has_failed(&self) -> bool {
        self.panics >= MOST_TRIES
    }

    pub fn try_again(&mut self) {
        self.panics = 0;
    }

    /// Waits for the next report: for ever, if there is no search or it has ended. `None` means
    /// that the search panicked.
    pub async fn report(&mut self) -> Option<R> {
        if let Some(Running { progress, .. }) = &mut self.running
            && progress.changed().await.is_ok()
        {
            let newest = progress.borrow_and_update().clone();
            let Progress::Reported(report) = newest else {
                self.panics += 1;
                self.running = None;
                return None;
            };
            return Some(report);
        }
        std::future::pending().await
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use gridhall_protocol::PlayerId;

    use super::*;
    use crate::clock::HallClock;
    use crate::tables::TableCache;

    #[tokio::test]
    async fn a_search_that_panics_is_tried_three_times_and_again_when_asked() {
        let pool = Pool::for_this_machine(TableCache::new(None), Arc::new(HallClock::new()));
        let wanted = Some(((), Owner { priority: Priority::Student, player: PlayerId(1) }));
        let mut search = Search::none();
        for _ in 0..3 {
            assert!(!search.has_failed());
            search.follow(wanted, |()| Work::new(1, |_, _, _| panic!("on purpose")), &pool);
            assert_eq!(search.report().await, None);
        }
        assert!(search.has_failed());
        search.follow(wanted, |()| unreachable!("it is not tried a fourth time"), &pool);

        search.try_again();
        search.follow(wanted, |()| Work::new(1, |_, _, report| report(7)), &pool);
        assert_eq!(search.report().await, Some(7));
    }
}
