//! A hall on this computer. The client never imports the server: its caller starts one for it.

use std::any::Any;
use std::net::SocketAddr;

use gridhall_protocol::Lang;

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
