//! The hall: rooms, the store, the AI pool, and the one port that serves them.
//!
//! A move's way is `net::session` → `room::task` → a kind's `decide` → `store` → `evolve` →
//! `view` → `outbox`.

mod class;
mod export;
mod hall;
mod kinds;
mod limits;
mod net;
mod outbox;
mod pool;
mod refusal;
mod room;
mod server;
mod store;
#[doc(hidden)]
pub mod tables;

pub use class::RosterEntry;
pub use export::{ExportError, Exported, export};
pub use server::{Config, Server};
pub use store::{
    OpenError, RestoreError, Restored, back_up, holds_hall, remove_own_drafts, restore,
};

/// Locks a mutex even if a thread panicked while holding it. What ours guard is never left
/// half-changed, and one failed room must not take the hall down with it.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
