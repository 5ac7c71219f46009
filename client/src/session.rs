//! What the client knows of the hall that it is in.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use gridhall_protocol::class::Class;
use gridhall_protocol::hall::{History, Lobby};
use gridhall_protocol::message::{RoomUpdate, Welcome};
use gridhall_protocol::{PlayerId, RoomId};

use crate::local::LocalHall;
use crate::net::Address;
use crate::profile::Visit;

pub struct Session {
    pub role: Role,
    pub address: Address,
    pub status: Status,
    /// `None` until the first one.
    pub welcome: Option<Welcome>,
    pub round_trip: Option<Duration>,
    pub rooms: HashMap<RoomId, Seen>,
    pub lobby: Option<Lobby>,
    pub class: Option<Class>,
    pub history: Option<History>,
}

pub enum Role {
    /// In someone else's hall.
    Guest(Visit),
    /// Alone, in a hall that stops when this is dropped.
    Solo(#[expect(dead_code, reason = "held only to keep the hall running")] LocalHall),
    Host(LocalHall),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Connecting,
    Connected,
    Reconnecting,
}

/// A room's newest view, and when it came: clocks count down from then.
pub struct Seen {
    pub update: RoomUpdate,
    pub at: Instant,
}

impl Session {
    pub fn new(role: Role, address: Address) -> Self {
        Self {
            role,
            address,
            status: Status::Connecting,
            welcome: None,
            round_trip: None,
            rooms: HashMap::new(),
            lobby: None,
            class: None,
            history: None,
        }
    }

    pub fn me(&self) -> Option<PlayerId> {
        self.welcome.as_ref().map(|welcome| welcome.player)
    }

    pub fn is_solo(&self) -> bool {
        matches!(self.role, Role::Solo(_))
    }
}
