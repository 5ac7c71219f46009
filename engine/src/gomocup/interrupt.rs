//! The two commands that act on a search that is already running: `END` and `INFO timeout_turn`.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::command::Command;
use super::settings;

/// What the thread that reads commands knows, ahead of the thread that executes them.
#[derive(Default)]
pub struct Interrupt {
    has_ended: AtomicBool,
    /// The time for a search under each `timeout_turn` that was read and is not yet executed. All
    /// of them count, since a manager may send 0 and then at once the usual limit again.
    waiting_limits: Mutex<VecDeque<Duration>>,
}

impl Interrupt {
    pub fn on_read(&self, command: &Command) {
        self.has_ended.fetch_or(matches!(command, Command::End), Relaxed);
        self.waiting_limits().extend(search_limit(command));
    }

    pub fn on_execute(&self, command: &Command) {
        if search_limit(command).is_some() {
            self.waiting_limits().pop_front();
        }
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended.load(Relaxed)
    }

    /// Runs the search for a move that was asked for at `asked`. The flag that it is given is set
    /// on `END`, or when a time limit that came after the request is over.
    pub fn watch<T>(&self, asked: Instant, search: impl FnOnce(&AtomicBool) -> T) -> T {
        const CHECK_INTERVAL: Duration = Duration::from_millis(10);
        let is_late = || self.waiting_limits().iter().any(|&limit| asked.elapsed() >= limit);
        let stop = &AtomicBool::new(false);
        thread::scope(|scope| {
            // Dropping the sender ends the thread, also when the search panics.
            let (_searching, finished) = mpsc::channel::<()>();
            scope.spawn(move || {
                while !self.has_ended() && !is_late() {
                    if finished.recv_timeout(CHECK_INTERVAL) != Err(RecvTimeoutError::Timeout) {
                        return;
                    }
                }
                stop.store(true, Relaxed);
            });
            search(stop)
        })
    }

    fn waiting_limits(&self) -> MutexGuard<'_, VecDeque<Duration>> {
        self.waiting_limits.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn search_limit(command: &Command) -> Option<Duration> {
    let Command::Info { key, value } = command else { return None };
    let number = value.parse().ok().filter(|_| key == "timeout_turn")?;
    Some(settings::search_time(settings::milliseconds(number)))
}
