//! gridhall's terminal client, and a plain connection to a hall for other programs.
//!
//! A key's way is `input` → `app` → the top screen's table of keys → its `act` → `net::link`.
//! A screen draws only what the host has sent, which `session` keeps.

mod app;
mod chrome;
mod context;
mod input;
mod local;
mod net;
mod profile;
mod run;
mod screen;
mod screens;
mod session;
mod terminal;
#[cfg(test)]
mod testing;
mod ui;

pub use local::{Launcher, LocalHall, LocalKind, RosterReader};
#[doc(hidden)]
pub use net::discovery;
pub use net::link::{Ending, Link, LinkEvent};
pub use net::{Address, BadAddress, Connection, ConnectionError};
#[doc(hidden)]
pub use profile::{Profile, Visit};
pub use run::{Options, Start, run};
