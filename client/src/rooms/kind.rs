//! What a kind of room must give the rest of the client.

use gridhall_protocol::{PlayerId, RoomId};

use crate::screen::{AnyScreen, Navigation};
use crate::state::Context;

/// Implemented for the view of each kind of room.
pub trait RoomKind {
    fn screen(&self, room: RoomId) -> Box<dyn AnyScreen>;
    /// Whether the player does more than watch, and so is brought back here after a restart.
    fn takes_part(&self, player: PlayerId) -> bool;
}

/// A heading in the lobby's menu, and a page of the instructions. The texts are translation keys.
pub struct GameInfo {
    pub name: &'static str,
    pub instructions: &'static str,
    pub activities: &'static [Activity],
}

/// A line in the lobby's menu.
#[derive(Clone, Copy)]
pub struct Activity {
    /// A translation key.
    pub label: &'static str,
    /// It is left out when nobody else can connect.
    pub needs_other_players: bool,
    pub begin: fn(&Context) -> Navigation,
}
