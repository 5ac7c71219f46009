//! The commands that the host has not answered, and those that wait for such an answer.

use std::collections::{BTreeMap, VecDeque};
use std::time::Instant;

use gridhall_protocol::message::RoomUpdate;
use gridhall_protocol::{Command, RoomId};

/// A key that is held down on a slow link must not act for long after it is released.
const MOST_QUEUED: usize = 20;

/// Makes a command from its room's newest view.
pub type MakeCommand = Box<dyn FnOnce(&RoomUpdate) -> Option<Command>>;

/// The words of a `done`, or of a refusal.
type Reply = Result<String, String>;

#[derive(Default)]
pub struct Requests {
    unanswered: BTreeMap<u64, Sent>,
    queued: VecDeque<Queued>,
    /// The replies that a screen shows itself. Each is `None` until it has come.
    replies: BTreeMap<u64, Option<Reply>>,
}

struct Sent {
    room: Option<RoomId>,
    at: Instant,
    was_queued: bool,
    /// The client sends it again by itself after a lost connection.
    is_repeated: bool,
}

pub struct Queued {
    pub id: u64,
    pub room: RoomId,
    pub make: MakeCommand,
}

impl Requests {
    pub fn note_sent(&mut self, id: u64, command: &Command, at: Instant, was_queued: bool) {
        let is_repeated = matches!(
            command,
            Command::Look(_)
                | Command::Watch(_)
                | Command::Leave(_)
                | Command::History(_)
                | Command::PreviewRoster(_)
                | Command::SetLang(_)
                | Command::Slide(_)
        );
        let room = command.room().cloned();
        self.unanswered.insert(id, Sent { room, at, was_queued, is_repeated });
    }

    pub fn note_answer(&mut self, id: u64) {
        self.unanswered.remove(&id);
    }

    pub fn await_reply(&mut self, id: u64) {
        self.replies.insert(id, None);
    }

    /// Says whether a screen is waiting for it.
    pub fn keep_reply(&mut self, id: u64, reply: Reply) -> bool {
        self.replies.get_mut(&id).map(|kept| *kept = Some(reply)).is_some()
    }

    /// `None` if it will never come, and `Some(None)` if it has not yet.
    pub fn take_reply(&mut self, id: u64) -> Option<Option<Reply>> {
        match self.replies.get(&id)? {
            Some(_) => self.replies.remove(&id),
            None => Some(None),
        }
    }

    /// Says whether there was space for it.
    pub fn enqueue(&mut self, queued: Queued) -> bool {
        let has_space = self.queued.len() < MOST_QUEUED;
        self.queued.extend(has_space.then_some(queued));
        has_space
    }

    /// The first queued command whose room has answered all earlier ones.
    pub fn take_ready(&mut self) -> Option<Queued> {
        let is_busy = |room| self.unanswered.values().any(|sent| sent.room.as_ref() == Some(room));
        let index = self.queued.iter().position(|queued| !is_busy(&queued.room))?;
        self.queued.remove(index)
    }

    pub fn has_queue(&self, room: &RoomId) -> bool {
        self.queued.iter().any(|queued| queued.room == *room)
    }

    /// Whether the room's view does not yet show the effect of a command that was queued.
    pub fn is_behind(&self, room: &RoomId) -> bool {
        let is_from_queue = |sent: &Sent| sent.was_queued && sent.room.as_ref() == Some(room);
        self.has_queue(room) || self.unanswered.values().any(is_from_queue)
    }

    /// When the oldest unanswered command was sent.
    pub fn waiting_since(&self) -> Option<Instant> {
        self.unanswered.values().map(|sent| sent.at).min()
    }

    /// Forgets everything, and says whether something that the user did may have been lost.
    pub fn abandon(&mut self) -> bool {
        let Self { unanswered, queued, .. } = std::mem::take(self);
        !queued.is_empty() || unanswered.values().any(|sent| !sent.is_repeated)
    }
}
