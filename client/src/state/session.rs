//! What the client knows of the hall that it is in.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use gridhall_protocol::class::{Class, Games, HallState};
use gridhall_protocol::hall::{History, Lobby};
use gridhall_protocol::message::{Backdrop, RoomUpdate, Welcome};
use gridhall_protocol::{PlayerId, RoomAction, RoomId};

use super::local_hall::LocalHall;
use super::profile::SavedLogin;
use super::requests::Requests;
use crate::net::Address;

pub struct Session {
    pub role: Role,
    pub address: Address,
    pub status: Status,
    /// `None` until the first one.
    pub welcome: Option<Welcome>,
    pub round_trip: Option<Duration>,
    pub requests: Requests,
    /// The connection was lost while something that the user did had no answer.
    pub lost_an_answer: bool,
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
    Student {
        /// What was typed, with the token for a new player.
        login: SavedLogin,
        /// No saved token has been sent as the hello's own `token` yet.
        may_retry: bool,
    },
    /// Alone, in a hall that stops when this is dropped.
    Solo(#[expect(dead_code, reason = "held only to keep the hall running")] LocalHall),
    Host(LocalHall),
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
    /// False from leaving the room, or losing the connection, until the next view. The host may
    /// send no more of them.
    pub is_current: bool,
}

impl ReceivedRoom {
    /// Whether the host would accept this action from the user now. A host of the first release
    /// does not say, so every action that it has is offered, and it refuses what it must.
    pub fn allows(&self, action: RoomAction) -> bool {
        match &self.update.actions {
            Some(actions) => actions.contains(&action),
            None if self.update.finished => {
                matches!(
                    action,
                    RoomAction::Rematch
                        | RoomAction::Review
                        | RoomAction::Replay
                        | RoomAction::Accept
                        | RoomAction::Decline
                )
            }
            None => !matches!(
                action,
                RoomAction::Claim
                    | RoomAction::Threats
                    | RoomAction::Overrule
                    | RoomAction::Ask
                    | RoomAction::Reveal
                    | RoomAction::Practise
                    | RoomAction::EndQuestion
            ),
        }
    }
}

impl Session {
    pub fn new(role: Role, address: Address) -> Self {
        Self {
            role,
            address,
            status: Status::Connecting,
            welcome: None,
            round_trip: None,
            requests: Requests::default(),
            lost_an_answer: false,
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
