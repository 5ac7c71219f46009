//! What the client's caller does for it on this computer: starting a hall, since the client never
//! imports the server, and reading a class list.

use std::any::Any;
use std::net::SocketAddr;

use gridhall_protocol::Lang;
use gridhall_protocol::class::Listed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LocalKind {
    /// On loopback, for this client alone.
    Solo,
    /// For a class to join.
    Host,
}

/// Starts a hall, or says in the given language why it cannot.
pub type Launcher = Box<dyn FnMut(LocalKind, Lang) -> Result<LocalHall, String>>;

/// Reads the file whose path the teacher typed or dragged in, or says why it cannot.
pub type RosterReader = fn(&str, Lang) -> Result<Vec<Listed>, String>;

#[non_exhaustive]
pub struct LocalHall {
    /// Where this computer reaches it.
    pub address: SocketAddr,
    pub teacher_key: String,

    _running: Box<dyn Any>,
}

impl LocalHall {
    /// The client drops `running` when it has no more use for the hall.
    pub fn new(address: SocketAddr, teacher_key: String, running: impl Any) -> Self {
        Self { address, teacher_key, _running: Box::new(running) }
    }
}
