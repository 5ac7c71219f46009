//! What the hall knows about a room of any kind.

use gridhall_protocol::{PlayerId, RoomId, Text};

#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub position: u64,
    /// They get the room's views whenever they are connected, until it finishes.
    pub members: Vec<Member>,
    /// Whose history shows the room once it has finished. `None` keeps it out of every history.
    pub history_of: Option<Vec<PlayerId>>,
    /// The teacher made it for the class.
    pub assigned: bool,
    pub joinable: bool,
    /// Once true, always true. A finished room leaves the lobby, and in time the memory.
    pub finished: bool,
    pub next_room: Option<RoomId>,
    /// It has an AI or a search that would help in a contest elsewhere.
    pub gives_help: bool,
    /// A student cannot open it while the teacher has hints off.
    pub needs_hints: bool,
    /// It is taking steps by itself, which count towards the hall's limit on those.
    pub stepping: bool,
    /// For every viewer.
    pub notice: Option<Text>,
}

impl Status {
    /// A room that one person runs, and that nobody else joins.
    pub fn led_by(player: PlayerId, position: u64, finished: bool) -> Self {
        Self {
            position,
            members: vec![Member { player, part: Part::Plays(Contest::None) }],
            history_of: None,
            assigned: false,
            joinable: false,
            finished,
            next_room: None,
            gives_help: false,
            needs_hints: false,
            stepping: false,
            notice: None,
        }
    }

    /// Whether the room counts towards the player's limit on rooms.
    pub fn counts_for(&self, player: PlayerId) -> bool {
        self.current_members().iter().any(|m| m.player == player && m.part != Part::Invited)
    }

    /// A finished room belongs to nobody.
    pub fn current_members(&self) -> &[Member] {
        if self.finished { &[] } else { &self.members }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Member {
    pub player: PlayerId,
    pub part: Part,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Plays(Contest),
    /// Made the room, and does not play in it.
    Created,
    /// Has been asked to play. The room does not count as theirs.
    Invited,
}

/// Whether playing here keeps a student from getting help in other rooms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contest {
    #[default]
    None,
    /// Only while the teacher has hints off: a game against a person, a set game, a race.
    WhileHintsAreOff,
    /// A tournament's game, or the class's race.
    Always,
}

impl Contest {
    pub fn denies_help(self, no_hints: bool) -> bool {
        self == Self::Always || (self == Self::WhileHintsAreOff && no_hints)
    }
}
