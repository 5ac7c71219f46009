//! gridhall's terminal client, and a plain connection to a hall for other programs.
//!
//! A key goes from `run` to `app`, which gives it to the top screen. The screen sends commands
//! through the `Context` in `state`, and draws only what the host has sent back.

// Each module imports only those above it.
mod net;

mod terminal;

mod ui;

mod state;

mod options;

mod screen;

mod rooms;

mod hall;

mod console;

mod app;

mod run;

#[cfg(test)]
mod testing;

#[doc(hidden)]
pub use net::discovery;
pub use net::link::{Ending, Link, LinkEvent};
pub use net::{Address, BadAddress, Connection, ConnectionError};
pub use options::{Options, Start};
pub use run::run;
pub use state::{Launcher, LocalHall, LocalKind, RosterReader};
#[doc(hidden)]
pub use state::{Profile, RosterFileReader, SavedLogin, SavedLogin as Visit};
