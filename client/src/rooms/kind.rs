//! What a kind of room must give the rest of the client.

use gridhall_protocol::{Lang, PlayerId, RoomId};

use crate::screen::{AnyScreen, Navigation};
use crate::state::Context;

/// Implemented for the view of each kind of room.
pub trait RoomKind {
    fn screen(&self, room: RoomId) -> Box<dyn AnyScreen>;
    /// Whether the player does more than watch, and so is brought back here after a restart.
    fn takes_part(&self, player: PlayerId) -> bool;
    /// Why the user should come to this room from another screen.
    fn reminder(&self, _cx: &Context) -> Option<Reminder> {
        None
    }
    /// How it ended, for a player who is on another screen.
    fn result(&self, _lang: Lang) -> Option<String> {
        None
    }
}

pub struct Reminder {
    pub text: String,
    /// The user loses time by staying away.
    pub is_urgent: bool,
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
