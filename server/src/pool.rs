//! The threads that searches run on, outside the runtime, so that no search stalls the hall.

use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;

use gridhall_engine::Engine;
use thread_priority::{ThreadPriority, ThreadPriorityValue};

use crate::lock;
use crate::tables::TableCache;

/// What one thread keeps from task to task.
pub struct Tools {
    engine: Option<Engine>,
    /// Shared by all threads.
    pub tables: Arc<TableCache>,
}

impl Tools {
    pub fn new(tables: Arc<TableCache>) -> Self {
        Self { engine: None, tables }
    }

    pub fn engine(&mut self) -> &mut Engine {
        self.engine.get_or_insert_with(Engine::new)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Priority {
    /// A short search that a person is waiting for.
    Waiting,
    /// An exhibition, or a search that may be long. These never take the last thread.
    Background,
}

type Run = Box<dyn FnOnce(&mut Tools, &AtomicBool) + Send>;

struct Task {
    stop: Arc<AtomicBool>,
    run: Run,
}

/// Cancels its task when dropped.
pub struct Ticket(Arc<AtomicBool>);

impl Drop for Ticket {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// A room has one task at a time, so the limit on rooms bounds these queues.
struct Queues {
    waiting: VecDeque<Task>,
    background: VecDeque<Task>,
    background_slots: usize,
    closed: bool,
}

struct Shared {
    queues: Mutex<Queues>,
    wake: Condvar,
}

pub struct Pool(Arc<Shared>);

impl Pool {
    /// A thread for each core, within reason.
    pub fn for_this_machine(tables: TableCache) -> Self {
        Self::new(thread::available_parallelism().map_or(2, usize::from).clamp(2, 8), tables)
    }

    fn new(threads: usize, tables: TableCache) -> Self {
        let tables = Arc::new(tables);
        let queues = Queues {
            waiting: VecDeque::new(),
            background: VecDeque::new(),
            background_slots: threads - 1,
            closed: false,
        };
        let shared = Arc::new(Shared { queues: Mutex::new(queues), wake: Condvar::new() });
        for _ in 0..threads {
            let (shared, tools) = (shared.clone(), Tools::new(tables.clone()));
            thread::Builder::new()
                .name("search".into())
                .stack_size(8 << 20)
                .spawn(move || shared.work(tools))
                .expect("the system can start a thread");
        }
        Self(shared)
    }

    /// Queues `run`, which must return soon after the flag that it is given is set.
    pub fn submit(
        &self,
        priority: Priority,
        run: impl FnOnce(&mut Tools, &AtomicBool) + Send + 'static,
    ) -> Ticket {
        let stop = Arc::new(AtomicBool::new(false));
        let mut queues = lock(&self.0.queues);
        let queue = match priority {
            Priority::Waiting => &mut queues.waiting,
            Priority::Background => &mut queues.background,
        };
        queue.retain(|task| !task.stop.load(Ordering::Relaxed));
        queue.push_back(Task { stop: stop.clone(), run: Box::new(run) });
        self.0.wake.notify_one();
        Ticket(stop)
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        lock(&self.0.queues).closed = true;
        self.0.wake.notify_all();
    }
}

/// Lets the threads that carry moves go first, yet leaves a search its share of a busy machine.
fn give_way() {
    // Of 99: "nice 8" on Linux, and "below normal" on Windows and macOS.
    let value = ThreadPriorityValue::try_from(28).expect("a value in range");
    if let Err(error) = ThreadPriority::Crossplatform(value).set_for_current() {
        tracing::debug!(%error, "searches keep their priority");
    }
}

impl Shared {
    fn work(&self, mut tools: Tools) {
        give_way();
        while let Some((Task { stop, run }, priority)) = self.next_task() {
            if !stop.load(Ordering::Relaxed)
                && panic::catch_unwind(AssertUnwindSafe(|| run(&mut tools, &stop))).is_err()
            {
                tracing::error!("a search panicked");
                tools.engine = None;
            }
            if priority == Priority::Background {
                lock(&self.queues).background_slots += 1;
                self.wake.notify_one();
            }
        }
    }

    fn next_task(&self) -> Option<(Task, Priority)> {
        let mut queues = lock(&self.queues);
        while !queues.closed {
            if let Some(task) = queues.waiting.pop_front() {
                return Some((task, Priority::Waiting));
            }
            if queues.background_slots > 0
                && let Some(task) = queues.background.pop_front()
            {
                queues.background_slots -= 1;
                return Some((task, Priority::Background));
            }
            queues = self.wake.wait(queues).unwrap_or_else(PoisonError::into_inner);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::time::Duration;

    use super::*;

    #[test]
    fn endless_background_searches_leave_a_thread_for_people_and_can_be_cancelled() {
        let pool = Pool::new(2, TableCache::new(None));
        let (started, starts) = mpsc::channel();
        let submit = |priority, name: &'static str| {
            let started = started.clone();
            pool.submit(priority, move |_, stop| {
                started.send(name).unwrap();
                while priority == Priority::Background && !stop.load(Ordering::Relaxed) {
                    thread::sleep(Duration::from_millis(1));
                }
            })
        };
        let next = || starts.recv_timeout(Duration::from_secs(30)).unwrap();
        let first = submit(Priority::Background, "first");
        assert_eq!(next(), "first");
        let cancelled = submit(Priority::Background, "cancelled");
        let _last = submit(Priority::Background, "last");
        let _person = submit(Priority::Waiting, "person");
        assert_eq!(next(), "person");
        drop((cancelled, first));
        assert_eq!(next(), "last");
    }
}
