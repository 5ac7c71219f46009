//! The top of the client: it holds the stack of screens, and decides which screen to show.
//! It does no I/O of its own.

mod banners;
mod header;
mod host_messages;
mod stack;

pub use stack::App;
