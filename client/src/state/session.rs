//! What the client knows of the hall that it is in.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use gridhall_protocol::class::{Class, Games, HallState};
use gridhall_protocol::hall::{History, Lobby};
use gridhall_protocol::message::{Backdrop, RoomUpdate, Welcome};
use gridhall_protocol::{PlayerId, RoomId};

use super::local_hall::LocalHall;
use super::profile::SavedLogin;
use crate::net::Address;

pub struct Session {
    pub role: Role,
    pub address: Address,
    pub status: Status,
    /// `None` until the first one.
    pub welcome: Option<Welcome>,
    pub round_trip: Option<Duration>,
    pub rooms: HashMap<RoomId, ReceivedRoom>,
    /// Each room's newest backdrop, which goes with the views that come after it.
    pub backdrops: HashMap<RoomId, Rc<Backdrop>>,
    pub hall: HallState,
    /// The settings that the teacher last gave the class's games.
    pub class_games: Games,
    pub lobby: Option<Lobby>,
    pub class: Option<Class>,
    pub history: Option<History>,
}

pub enum Role {
    /// In someone else's hall.
    Student(SavedLogin),
    /// Alone, in a hall that stops when this is dropped.
    Solo(#[expect(dead_code, reason = "held only to keep the hall running")] LocalHall),
    Host(#[expect(dead_code, reason = "held only to keep the hall running")] LocalHall),
    /// The teacher, on another computer than the host.
    Teacher,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Connecting,
    Connected,
    Reconnecting,
}

/// A room's newest view, and when it came: clocks count down from then.
pub struct ReceivedRoom {
    pub update: RoomUpdate,
    pub at: Instant,
    pub backdrop: Option<Rc<Backdrop>>,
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
            backdrops: HashMap::new(),
            hall: HallState::default(),
            class_games: Games::default(),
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
