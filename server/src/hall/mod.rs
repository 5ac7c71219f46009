//! What all sessions and rooms share. Its locks are never held across an `await`.

mod door;
mod history;
mod people;
mod rooms;
mod sights;
mod turnstile;

use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use gridhall_protocol::{PlayerId, RoomId};
use tokio::time::Instant;
use tokio_util::task::TaskTracker;

pub use door::{Door, new_code, new_secret, read_code};
pub use people::{People, REHEARSAL};
pub use rooms::Card;

use crate::class::Lesson;
use crate::lock;
use crate::pool::Pool;
use crate::room::Ms;
use crate::store::Store;

pub struct Hall {
    pub store: Store,
    pub pool: Pool,
    pub door: Door,
    pub lesson: Lesson,
    pub rooms: rooms::Rooms,
    pub sights: sights::Sights,
    /// Every task that holds the hall, so that stopping can wait for them all.
    pub tasks: TaskTracker,
    people: Mutex<People>,
    opened: Instant,
}

impl Hall {
    pub fn new(store: Store, pool: Pool, door: Door, lesson: Lesson, people: People) -> Self {
        Self {
            store,
            pool,
            door,
            lesson,
            rooms: rooms::Rooms::default(),
            sights: sights::Sights::default(),
            tasks: TaskTracker::new(),
            people: Mutex::new(people),
            opened: Instant::now(),
        }
    }

    pub fn people(&self) -> MutexGuard<'_, People> {
        lock(&self.people)
    }

    pub fn now(&self) -> Ms {
        self.opened.elapsed().as_millis() as Ms
    }

    /// Sleeps for ever if there is no time.
    pub fn sleep_until(&self, time: Option<Ms>) -> impl Future<Output = ()> + use<> {
        let deadline = time.map(|ms| self.opened + Duration::from_millis(ms));
        async move {
            match deadline {
                Some(deadline) => tokio::time::sleep_until(deadline).await,
                None => std::future::pending().await,
            }
        }
    }

    pub fn start_watching(&self, player: PlayerId, room: &RoomId) {
        let dropped = self.people().start_watching(player, room);
        self.recheck(player, &dropped);
    }
}
