//! Talking to a hall.

mod address;
mod connection;
pub mod discovery;
pub mod link;

pub use address::{Address, BadAddress};
pub use connection::{Connection, ConnectionError};
