//! The threads that searches run on, outside the runtime, so that no search stalls the hall.
//!
//! A running search is never interrupted. So besides a thread for each core, the teacher and short
//! searches have threads of their own, and never wait for a long search of a student's to end.

mod queue;

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;

use gridhall_engine::Engine;
use thread_priority::{ThreadPriority, ThreadPriorityValue};

pub use queue::{Owner, Priority};
use queue::{Queue, Waiting};

use crate::clock::{HallClock, Ms};
use crate::sync::lock;
use crate::tables::TableCache;

const TEACHER_THREADS: usize = 2;
/// The longest estimate that the thread for short searches takes.
const SHORT: Ms = 50;

/// What one thread keeps from search to search.
pub struct Tools {
    engine: Option<Engine>,
    pub tables: Arc<TableCache>,
    pub clock: Arc<HallClock>,
}

impl Tools {
    pub fn new(tables: Arc<TableCache>, clock: Arc<HallClock>) -> Self {
        Self { engine: None, tables, clock }
    }

    pub fn engine(&mut self) -> &mut Engine {
        self.engine.get_or_insert_with(Engine::new)
    }
}

type Run = Box<dyn FnOnce(&mut Tools, &AtomicBool) + Send>;

struct Task {
    stop: Arc<AtomicBool>,
    run: Run,
}

/// Cancels its search when dropped.
pub struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// Which searches a thread takes.
#[derive(Clone, Copy, PartialEq)]
enum Duty {
    Teacher,
    Short,
    Any,
}

struct State {
    queue: Queue<Task>,
    idle_teacher_threads: usize,
    closed: bool,
}

struct Shared {
    state: Mutex<State>,
    wake: Condvar,
}

pub struct Pool(Arc<Shared>);

impl Pool {
    pub fn for_this_machine(tables: TableCache, clock: Arc<HallClock>) -> Self {
        Self::new(thread::available_parallelism().map_or(2, usize::from).clamp(2, 8), tables, clock)
    }

    fn new(cores: usize, tables: TableCache, clock: Arc<HallClock>) -> Self {
        let tables = Arc::new(tables);
        let state =
            State { queue: Queue::new(), idle_teacher_threads: TEACHER_THREADS, closed: false };
        let shared = Arc::new(Shared { state: Mutex::new(state), wake: Condvar::new() });
        let duties =
            [vec![Duty::Teacher; TEACHER_THREADS], vec![Duty::Short], vec![Duty::Any; cores]];
        for duty in duties.concat() {
            let (shared, tools) = (shared.clone(), Tools::new(tables.clone(), clock.clone()));
            thread::Builder::new()
                .name("search".into())
                .stack_size(8 << 20)
                .spawn(move || shared.work(duty, tools))
                .expect("the system can start a thread");
        }
        Self(shared)
    }

    /// Queues `run`, which must return soon after the flag that it is given is set.
    pub fn submit(
        &self,
        owner: Owner,
        estimate: Ms,
        run: impl FnOnce(&mut Tools, &AtomicBool) + Send + 'static,
    ) -> CancelOnDrop {
        let stop = Arc::new(AtomicBool::new(false));
        let task = Task { stop: stop.clone(), run: Box::new(run) };
        let queue = &mut lock(&self.0.state).queue;
        queue.retain(Task::is_wanted);
        queue.push(Waiting { owner, estimate, task });
        self.0.wake.notify_all();
        CancelOnDrop(stop)
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        lock(&self.0.state).closed = true;
        self.0.wake.notify_all();
    }
}

impl Task {
    fn is_wanted(&self) -> bool {
        !self.stop.load(Ordering::Relaxed)
    }
}

/// Lets the threads that carry moves go first, yet leaves this one its share of a busy machine.
fn lower_thread_priority() {
    // Of 99: "nice 8" on Linux, and "below normal" on Windows and macOS.
    let value = ThreadPriorityValue::try_from(28).expect("a value in range");
    if let Err(error) = ThreadPriority::Crossplatform(value).set_for_current() {
        tracing::debug!(%error, "searches keep their priority");
    }
}

impl Shared {
    fn work(&self, duty: Duty, mut tools: Tools) {
        if duty != Duty::Teacher {
            lower_thread_priority();
        }
        while let Some(Waiting { owner, estimate, task: Task { stop, run } }) = self.next(duty) {
            let began = tools.clock.now();
            if panic::catch_unwind(AssertUnwindSafe(|| run(&mut tools, &stop))).is_err() {
                tracing::error!("a search panicked");
                tools.engine = None;
            }
            let mut state = lock(&self.state);
            state.queue.correct(owner.player, estimate, tools.clock.now().saturating_sub(began));
            state.idle_teacher_threads += usize::from(duty == Duty::Teacher);
        }
    }

    fn next(&self, duty: Duty) -> Option<Waiting<Task>> {
        let mut state = lock(&self.state);
        while !state.closed {
            let teacher_has_thread = state.idle_teacher_threads > 0;
            let suits = |search: &Waiting<Task>| match duty {
                _ if search.owner.priority == Priority::Teacher && teacher_has_thread => {
                    duty == Duty::Teacher
                }
                Duty::Teacher => false,
                Duty::Short => search.estimate <= SHORT,
                Duty::Any => true,
            };
            state.queue.retain(Task::is_wanted);
            if let Some(search) = state.queue.pop(suits) {
                if duty == Duty::Teacher {
                    state.idle_teacher_threads -= 1;
                    self.wake.notify_all();
                }
                return Some(search);
            }
            state = self.wake.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::time::Duration;

    use gridhall_protocol::PlayerId;

    use super::*;

    #[test]
    fn endless_searches_hold_up_neither_the_teacher_nor_a_short_one_and_can_be_cancelled() {
        let pool = Pool::new(1, TableCache::new(None), Arc::new(HallClock::new()));
        let (started, starts) = mpsc::channel();
        let endless = |priority, estimate, name: &'static str| {
            let started = started.clone();
            pool.submit(Owner { priority, player: PlayerId(1) }, estimate, move |_, stop| {
                started.send(name).unwrap();
                while !stop.load(Ordering::Relaxed) {
                    thread::sleep(Duration::from_millis(1));
                }
            })
        };
        let next = || starts.recv_timeout(Duration::from_secs(30)).unwrap();
        let first = endless(Priority::Student, 1000, "first");
        assert_eq!(next(), "first");
        let cancelled = endless(Priority::Student, 1000, "cancelled");
        let _last = endless(Priority::Student, 1000, "last");
        let _teacher = endless(Priority::Teacher, 5000, "teacher");
        assert_eq!(next(), "teacher");
        let _short = endless(Priority::Student, SHORT, "short");
        assert_eq!(next(), "short");
        drop((cancelled, first));
        assert_eq!(next(), "last");
    }
}
